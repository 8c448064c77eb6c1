import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Link } from '../parts/link.js';
import type { AlertList } from './use-alerts.js';

const SHOWN = 3;
/** Time counts only while someone may be looking. */
const LIFE_SECONDS = 15;

export function Alerts({ list, dismiss }: AlertList): VNode {
  const region = useRef<HTMLElement>(null);
  useEffect(() => {
    if (list.length === 0) return;
    let seconds = 0;
    const timer = setInterval(() => {
      const held = !document.hasFocus() || region.current!.matches(':hover, :focus-within');
      if (!held && ++seconds >= LIFE_SECONDS) dismiss();
    }, 1000);
    return () => clearInterval(timer);
  }, [list.map(({ key }) => key).join()]);
  return (
    <section ref={region} class="alerts" aria-label="Alerts" aria-live="polite">
      {list.slice(0, SHOWN).map((alert) => (
        <div key={alert.key} class="alert">
          <Link to={alert.to} onClickCapture={() => dismiss(alert)}>
            <strong>{alert.title}</strong>
            <span class="mono">{alert.text}</span>
          </Link>
          <button class="icon" aria-label="Dismiss" onClick={() => dismiss(alert)}>
            ×
          </button>
        </div>
      ))}
      {list.length > 1 && (
        <button class="button" onClick={() => dismiss()}>
          Dismiss all {list.length}
        </button>
      )}
    </section>
  );
}

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

/** The years 0002, 0020 and 0202 pass by on the way to 2026. */
const TYPING_MS = 400;

interface Props {
  label: string;
  value?: string;
  onChange(value?: string): void;
}

/** A local time, exactly as the filter has it. The browser's field is left alone while it is being edited. */
export function TimeInput({ label, value, onChange }: Props): VNode {
  const element = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  useLayoutEffect(() => {
    const input = element.current!;
    if (input === document.activeElement) return;
    const time = new Date(value ?? NaN);
    const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON() ?? '';
    input.step = time.getMilliseconds() > 0 ? '0.001' : '1';
    input.value = local.slice(0, time.getMilliseconds() > 0 ? 23 : 19);
  }, [value]);

  const apply = (evenIfEmpty: boolean) => {
    clearTimeout(timer.current);
    const typed = new Date(element.current?.value ?? '').toJSON() ?? undefined;
    const isSame = typed === (new Date(value ?? NaN).toJSON() ?? undefined);
    if (element.current?.isConnected && !isSame && (typed || evenIfEmpty)) onChange(typed);
  };
  return (
    <input
      ref={element}
      type="datetime-local"
      max="9999-12-31T23:59:59"
      aria-label={label}
      title={label}
      // A half-typed time has no value.
      onInput={() => {
        clearTimeout(timer.current);
        timer.current = setTimeout(() => apply(false), TYPING_MS);
      }}
      onBlur={() => apply(true)}
    />
  );
}

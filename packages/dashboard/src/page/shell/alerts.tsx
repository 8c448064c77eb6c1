import type { ErrorGroup, Run } from '@console-mcp/core';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../data/address.js';
import { keyOf } from '../errors/error-item.js';
import { Link } from '../parts/link.js';
import { statusWords } from '../parts/run-status.js';

const SHOWN = 3;
const MAX_KEPT = 99;
const MAX_REMEMBERED = 5000;
/** Time counts only while someone may be looking. */
const LIFE_SECONDS = 15;

interface Alert {
  key: string;
  runId: number;
  title: string;
  text: string;
  to: Place;
}

interface AlertList {
  /** Newest first. */
  list: Alert[];
  dismiss(alert?: Alert): void;
}

/** Raises an alert for each error that is new in its run, and each failed exit, since the page was opened. */
export function useAlerts(errors: ErrorGroup[] | undefined, runs: Run[] | undefined): AlertList {
  const [list, setList] = useState<Alert[]>([]);
  const known = useRef<Set<string>>();
  useEffect(() => {
    if (!errors || !runs) return;
    const isRecent = (time: string | null) => Date.parse(time ?? '') >= performance.timeOrigin;
    const failures = runs.filter(({ status, end_time }) => status === 'failed' && isRecent(end_time));
    const groups = errors.filter(({ last_seen }) => !known.current || isRecent(last_seen));
    const current = [...failures.map(failureAlert), ...groups.map(errorAlert)];
    const fresh = new Map(
      current.filter(({ key }) => known.current?.has(key) === false).map((one) => [one.key, one]),
    );
    if (known.current && fresh.size === 0) return;
    known.current = new Set(
      [...(known.current ?? []), ...current.map(({ key }) => key)].slice(-MAX_REMEMBERED),
    );
    setList((earlier) => mergeFailures([...fresh.values(), ...earlier]).slice(0, MAX_KEPT));
  });
  return {
    list,
    dismiss: (alert) => setList((all) => (alert ? all.filter(({ key }) => key !== alert.key) : [])),
  };
}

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
  }, [list]);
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
      {list.length > SHOWN && (
        <button class="button" onClick={() => dismiss()}>
          {list.length - SHOWN} more · Dismiss all
        </button>
      )}
    </section>
  );
}

function errorAlert(group: ErrorGroup): Alert {
  return {
    key: `error ${group.process_id} ${group.fingerprint}`,
    runId: group.process_id,
    title: `New error in ${group.process_name}`,
    text: group.message,
    to: { view: 'errors', process: group.process_name, error: keyOf(group) },
  };
}

function failureAlert(run: Run): Alert {
  return {
    key: `exit ${run.id}`,
    runId: run.id,
    title: `${run.name} ${statusWords(run)}`,
    text: run.command,
    to: { view: 'logs', process: run.name, run: run.id },
  };
}

/** A run that fails with an error is one piece of news: the exit's title over the error's text. */
function mergeFailures(alerts: Alert[]): Alert[] {
  const isExit = ({ key }: Alert) => key.startsWith('exit');
  const failed = new Set(alerts.filter(isExit).map(({ runId }) => runId));
  return alerts.flatMap((alert) => {
    if (!isExit(alert)) return failed.has(alert.runId) ? [] : alert;
    const cause = alerts.find((other) => other.runId === alert.runId && !isExit(other));
    return cause ? { ...alert, text: cause.text, to: cause.to } : alert;
  });
}

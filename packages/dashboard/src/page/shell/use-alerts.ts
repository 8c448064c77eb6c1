import type { ErrorGroup, Run } from '@console-mcp/core';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../data/address.js';
import { causeOf, keyOf } from '../data/recall.js';
import { statusWords } from '../parts/run-status.js';

const MAX_KEPT = 99;
const MAX_REMEMBERED = 5000;
/** An error and the exit that it causes reach the page at most this far apart. */
const SAME_NEWS_MS = 10_000;

export interface Alert {
  key: string;
  runId: number;
  title: string;
  text: string;
  to: Place;
}

export interface AlertList {
  /** Newest first. */
  list: Alert[];
  dismiss(alert?: Alert): void;
}

/**
 * Raises an alert for each failed exit since the page was opened, and for each error that is new in its run or has
 * come back. The errors are in the tool's order, in which the one that ended a run leads.
 */
export function useAlerts(errors: ErrorGroup[] | undefined, runs: Run[] | undefined): AlertList {
  const [list, setList] = useState<Alert[]>([]);
  const known = useRef<Set<string>>();
  const dismissed = useRef<(Alert & { time: number })[]>([]);
  useEffect(() => {
    if (!errors || !runs) return;
    const isRecent = (time: string | null) => Date.parse(time ?? '') >= performance.timeOrigin;
    const failures = runs.filter(({ status, end_time }) => status === 'failed' && isRecent(end_time));
    const standing = errors.filter(
      ({ status, last_seen }) => status !== 'not_seen' && (!known.current || isRecent(last_seen)),
    );
    const current = new Map(
      [...failures.map(failureAlert), ...standing.map(errorAlert)].map((one) => [one.key, one]),
    );
    dismissed.current = dismissed.current.filter(({ time }) => Date.now() - time < SAME_NEWS_MS);
    const wasTold = (alert: Alert) =>
      dismissed.current.some((one) => one.runId === alert.runId && isExit(one) !== isExit(alert));
    const fresh = [...current.values()].filter(
      (one) => known.current?.has(one.key) === false && !wasTold(one),
    );
    const gone = new Set(
      errors.filter(({ status }) => status === 'not_seen').map((group) => errorAlert(group).key),
    );
    const remembered = [...(known.current ?? []), ...current.keys()].filter((key) => !gone.has(key));
    known.current = new Set([...new Set(remembered)].slice(-MAX_REMEMBERED));
    if (fresh.length > 0)
      setList((earlier) =>
        [...fresh, ...earlier.filter(({ key }) => !fresh.some((one) => one.key === key))].slice(0, MAX_KEPT),
      );
  });
  return {
    list: mergeFailures(list, errors ?? []),
    dismiss(alert) {
      dismissed.current.push(...(alert ? [alert] : list).map((one) => ({ ...one, time: Date.now() })));
      setList((all) =>
        all.filter(
          ({ key, runId }) => alert && key !== alert.key && !(isExit(alert) && runId === alert.runId),
        ),
      );
    },
  };
}

function errorAlert(group: ErrorGroup): Alert {
  return {
    key: `error ${group.process_id} ${group.part} ${group.fingerprint}`,
    runId: group.process_id,
    title: `New error in ${group.process_name}${group.part ? ` (${group.part})` : ''}`,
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
    to: { view: 'errors', process: run.name, run: run.id },
  };
}

function isExit({ key }: Alert): boolean {
  return key.startsWith('exit');
}

/** A run that fails with an error is one piece of news: the exit's title over the text of the error that ended it. */
function mergeFailures(alerts: Alert[], errors: ErrorGroup[]): Alert[] {
  const failed = new Set(alerts.filter(isExit).map(({ runId }) => runId));
  return alerts.flatMap((alert) => {
    if (!isExit(alert)) return failed.has(alert.runId) ? [] : alert;
    const cause = causeOf(alert.runId, errors);
    return cause ? { ...alert, text: cause.message, to: errorAlert(cause).to } : alert;
  });
}

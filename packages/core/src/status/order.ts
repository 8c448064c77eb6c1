import type { Sighting } from '../log-store.js';
import type { ErrorStatus, Run } from '../records.js';

/** Errors this close together are one report, such as a compiler's, and keep the order of printing. */
const REPORT_MS = 5000;

interface Ranked {
  error: Sighting;
  status: ErrorStatus;
  own: Run;
  latest: Run;
  fatal: boolean;
  stale: boolean;
}

/**
 * What still occurs comes before what is not seen, and the current runs before the others. Then the error that
 * ended a run leads, followed by the new and the recurring ones, with the newest report on top.
 */
export function inReportOrder<T extends Ranked>(verdicts: T[]): (T & { old: boolean })[] {
  const current = currentRuns(verdicts.map(({ latest }) => latest));
  const rank = ({ status, own, latest, fatal, stale }: T): number => {
    const isCurrent = own.status === 'running' || current.has(latest.id);
    if (status === 'not_seen') return isCurrent && !stale ? 6 : 7;
    return (isCurrent ? 0 : 3) + (fatal ? 0 : status === 'new' ? 1 : 2);
  };
  const reports: T[][] = [];
  for (const verdict of verdicts.sort(
    (a, b) => rank(a) - rank(b) || b.error.last.position - a.error.last.position,
  )) {
    const newest = reports.at(-1)?.[0];
    const joins =
      newest?.error.runId === verdict.error.runId &&
      rank(newest) === rank(verdict) &&
      newest.error.last.time - verdict.error.last.time < REPORT_MS &&
      // A flood of logged errors is no report: there the newest matters most.
      (verdict.error.kind !== 'runtime' || reports.at(-1)!.length < 5);
    if (joins) reports.at(-1)!.push(verdict);
    else reports.push([verdict]);
  }
  return reports.flatMap((report) => report.reverse()).map((one) => ({ ...one, old: rank(one) === 7 }));
}

/** The live runs, and the one that ended last unless they have all started since. */
function currentRuns(runs: readonly Run[]): Set<number> {
  const live = runs.filter(({ status }) => status === 'running');
  const ended = runs
    .filter(({ end_time }) => end_time !== null)
    .reduce<Run | undefined>((last, run) => (last && last.end_time! > run.end_time! ? last : run), undefined);
  const isOvertaken = live.length > 0 && live.every(({ start_time }) => start_time > (ended?.end_time ?? ''));
  return new Set([...live, ...(ended && !isOvertaken ? [ended] : [])].map(({ id }) => id));
}

import type { ErrorStatus, Run } from '../records.js';
import type { Group } from './group.js';

/** Errors this close together are one report, such as a compiler's, and keep the order of printing. */
const REPORT_MS = 5000;

interface Sortable {
  error: Group;
  status: ErrorStatus;
  own: Run;
  latest: Run;
  fatal: boolean;
  stale: boolean;
}

/**
 * What still occurs comes before what is not seen, and the current runs before the others. Then what may
 * explain a failed exit leads, by its rank. The new and the recurring errors follow, with the newest report on top,
 * and last those that the last passing run printed too.
 */
export function inReportOrder<T extends Sortable>(verdicts: T[]): (T & { old: boolean })[] {
  const current = currentRuns(verdicts.map(({ latest }) => latest));
  const rank = ({ error, status, own, latest, fatal, stale }: T): number => {
    const isCurrent = own.status === 'running' || current.has(latest.id);
    if (status === 'not_seen') return isCurrent && !stale ? 8 : 9;
    const tier = error.inPassingRun && !fatal ? 3 : fatal || error.rank ? 0 : status === 'new' ? 1 : 2;
    return (isCurrent ? 0 : 4) + tier;
  };
  const reports: T[][] = [];
  for (const verdict of verdicts.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      positionOf(b) - positionOf(a) ||
      (a.error.rank?.place ?? 0) - (b.error.rank?.place ?? 0),
  )) {
    const newest = reports.at(-1)?.[0];
    const joins =
      !verdict.error.rank &&
      newest?.error.runId === verdict.error.runId &&
      rank(newest) === rank(verdict) &&
      newest.error.last.time - verdict.error.last.time < REPORT_MS &&
      // Only five logged errors are kept together, since among many the newest matters most.
      (verdict.error.kind !== 'runtime' || reports.at(-1)!.length < 5);
    if (joins) reports.at(-1)!.push(verdict);
    else reports.push([verdict]);
  }
  return reports.flatMap((report) => report.reverse()).map((one) => ({ ...one, old: rank(one) === 9 }));
}

function positionOf({ error }: Sortable): number {
  return (error.rank?.exit ?? error).last.position;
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

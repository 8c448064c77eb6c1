import {
  FAILURE_PREFILTER,
  looksLikeFailure,
  REPEATS,
  type LogStore,
  type Run,
  type Scope,
  type Verdict,
} from '@console-mcp/core';

const RUNS_SEARCHED = 5;
const LINES_READ = 500;

/** Lines that are stack frames or read like failures, although no error was recognised in them. */
export interface Unrecognised {
  lines: number;
  first_id: number;
  /** There may be more, as the search stopped at its limit. */
  at_least?: true;
}

/**
 * Searches some runs since their latest rebuilds. `since` is ignored for an imported log, whose times are its own.
 * A run whose exit is unknown may have failed, so its hints among `setAside` count too.
 */
export async function findUnrecognised(
  store: LogStore,
  runs: readonly Run[],
  { part, since }: Pick<Scope, 'part'> & { since: number | undefined },
  setAside: readonly Verdict[] = [],
): Promise<Unrecognised | undefined> {
  const hints = setAside.filter(
    ({ error, own }) =>
      own.status === 'ended' && error.setAside === 'weak' && runs.some(({ id }) => id === own.id),
  );
  const ids = new Set(
    hints.flatMap(({ error }) => (error.traits.role === 'exit' ? [] : (error.logId ?? []))),
  );
  let hasMore = false;
  for (const { id: runId, rebuild_time, pid } of runs.slice(0, RUNS_SEARCHED)) {
    const from = Math.max((pid !== null && since) || 0, rebuild_time ? Date.parse(rebuild_time) : 0);
    const request = { runId, part, since: from, limit: LINES_READ };
    const { entries, next } = await store.search({ ...request, query: FAILURE_PREFILTER, mode: 'regex' });
    hasMore ||= next !== null;
    for (const { id, level, message, part: own, source } of entries)
      if (id !== null && level !== 'error' && source !== REPEATS && looksLikeFailure(message, own))
        ids.add(id);
  }
  if (ids.size === 0) return undefined;
  return { lines: ids.size, first_id: Math.min(...ids), ...(hasMore && { at_least: true }) };
}

export function describeUnrecognised({ lines, first_id, at_least }: Unrecognised): string {
  const count = `${at_least ? 'at least ' : ''}${lines}`;
  return lines === 1
    ? `${count} line looks like a failure: log ${first_id}`
    : `${count} lines look like failures, from log ${first_id}`;
}

import { FAILURE_HINT, looksLikeFailure, type LogStore, type Run, type Scope } from '@console-mcp/core';

const RUNS_SEARCHED = 5;
const LINES_READ = 500;

/** Lines that are stack frames or read like failures, although no error was recognised in them. */
export interface Unrecognised {
  lines: number;
  first_id: number;
  /** There may be more, as the search stopped at its limit. */
  at_least?: true;
}

/** Looks through the current builds of some runs. `since` is left open for a log that bears its own times. */
export async function findUnrecognised(
  store: LogStore,
  runs: readonly Run[],
  { part, since }: Pick<Scope, 'part'> & { since: number | undefined },
): Promise<Unrecognised | undefined> {
  const ids: number[] = [];
  let isCut = false;
  for (const { id: runId, rebuild_time, pid } of runs.slice(0, RUNS_SEARCHED)) {
    const from = Math.max((pid !== null && since) || 0, rebuild_time ? Date.parse(rebuild_time) : 0);
    const request = { runId, part, since: from, limit: LINES_READ };
    const { entries, next } = await store.search({ ...request, query: FAILURE_HINT, mode: 'regex' });
    isCut ||= next !== null;
    for (const { id, level, message, part: own } of entries)
      if (id !== null && level !== 'error' && looksLikeFailure(message, own)) ids.push(id);
  }
  if (ids.length === 0) return undefined;
  return { lines: ids.length, first_id: Math.min(...ids), ...(isCut && { at_least: true }) };
}

export function describeUnrecognised({ lines, first_id, at_least }: Unrecognised): string {
  const count = `${at_least ? 'at least ' : ''}${lines}`;
  return lines === 1
    ? `${count} line looks like a failure: log ${first_id}`
    : `${count} lines look like failures, from log ${first_id}`;
}

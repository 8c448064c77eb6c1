import type { Entry, Level, LogStore, Scope, Tail } from '@console-mcp/core';
import { mergeByTime } from './merge.js';

/** Lines are stored in the order of arrival, so an import of old ones would hide what these runs printed. */
const RUNS_CONSULTED = 20;

/** Whose lines to show: a scope for each named process, or a single one for all. */
export interface Selection {
  scopes: readonly Scope[];
  level?: Level;
}

/** The last lines of the named processes' latest runs or, with no name, of all runs. */
export async function lastLines(
  store: LogStore,
  { scopes, level }: Selection,
  lines: number,
): Promise<Pick<Tail, 'entries' | 'cursor'>> {
  const all =
    scopes[0]!.process === undefined ? [...scopes, ...(await recentRuns(store, scopes[0]!))] : scopes;
  // Whatever is stored between these reads is left for the caller to follow.
  const cursor = await store.cursorNow(scopes[0]!);
  const distinct = new Map<number | string, Entry>();
  for (const scope of all) {
    const { entries } = await store.tail({ ...scope, level, upTo: cursor, lines: Math.max(1, lines) });
    for (const entry of entries) distinct.set(entry.id ?? `${entry.process_id} ${entry.message}`, entry);
  }
  const order = ({ id }: Entry) => id ?? Number.MAX_SAFE_INTEGER;
  const stored = [...distinct.values()].sort((a, b) => order(a) - order(b));
  return { entries: lines === 0 ? [] : mergeByTime(stored).slice(-lines), cursor };
}

async function recentRuns(store: LogStore, scope: Scope): Promise<Scope[]> {
  const pages = [false, true].map((activeOnly) =>
    store.listRuns({ ...scope, activeOnly, limit: RUNS_CONSULTED }),
  );
  const ids = (await Promise.all(pages)).flatMap(({ runs }) => runs.map(({ id }) => id));
  return [...new Set(ids)].map((runId) => ({ runId, part: scope.part }));
}

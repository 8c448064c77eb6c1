import type { Entry, Level } from '@console-mcp/core';
import type { Store, Tail } from '@console-mcp/storage';
import { mergeByTime } from './merge.js';

/** Lines are stored in the order of arrival, so an import of old ones would hide what these runs printed. */
const RUNS_CONSULTED = 20;

/** Whose lines to show. No names means every process. */
export interface Selection {
  names: readonly string[];
  project?: string;
  runId?: number;
  level?: Level;
}

/** The last lines of the named processes' latest runs or, with no name, of all runs. */
export function lastLines(
  store: Store,
  { names, ...filter }: Selection,
  lines: number,
): Pick<Tail, 'entries' | 'position'> {
  const scopes =
    names.length > 0 ? names.map((process) => ({ process })) : [{}, ...recentRuns(store, filter)];
  const tails = scopes.map((scope) => store.tail({ ...filter, ...scope, lines: Math.max(1, lines) }));
  // Whatever was stored between these reads is left for the caller to follow.
  const { position } = tails[0]!;
  const distinct = new Map<number | string, Entry>();
  for (const entry of tails.flatMap(({ entries }) => entries)) {
    if ((entry.id ?? 0) <= position) distinct.set(entry.id ?? `${entry.process_id} ${entry.message}`, entry);
  }
  const stored = [...distinct.values()].sort((a, b) => (a.id ?? position + 1) - (b.id ?? position + 1));
  return { entries: lines === 0 ? [] : mergeByTime(stored).slice(-lines), position };
}

function recentRuns(store: Store, { project, runId }: Omit<Selection, 'names'>): { runId: number }[] {
  const runs = [false, true].flatMap(
    (activeOnly) => store.listRuns({ project, runId, activeOnly, limit: RUNS_CONSULTED }).runs,
  );
  return [...new Set(runs.map(({ id }) => id))].map((id) => ({ runId: id }));
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Scope } from '@console-mcp/core';
import { patiently } from '../database/retry.js';
import type { Access } from '../read/access.js';
import { inScope, selectRuns, toRun } from '../read/runs.js';
import { closeLostRuns } from './lost-runs.js';
import { mergeIndex, reclaimSpace, removeRun } from './prune.js';

export interface DeletedRuns {
  lines: number;
  runs: number;
  traces: number;
  /** The ids of the runs that were left because they are still being recorded. */
  live: number[];
}

/** Deletes whole runs, and gives the space back. With `before`, only those that stored nothing after that time. */
export async function deleteRuns(
  access: Access,
  { before = Infinity, dryRun, ...scope }: Scope & { before?: number; dryRun?: boolean },
): Promise<DeletedRuns> {
  const connection = dryRun ? undefined : access.writable().connection;
  if (connection) await patiently(() => closeLostRuns(connection));
  const rows = access
    .read((session) => selectRuns(session, inScope(scope)))
    .filter((it) => it.storedAt < before);
  const ended = rows.filter(({ status }) => status !== 'running');
  const traces = access.read((session) =>
    session.connection
      .statement<number>(
        `SELECT count(*) FROM traces WHERE shape_id IN
           (SELECT id FROM trace_shapes WHERE run_id IN (SELECT value FROM json_each(?)))`,
      )
      .pluck()
      .get(JSON.stringify(ended.map(({ id }) => id)))!,
  );
  if (connection) {
    // Writers that wait for the lock get their turn between these.
    for (const { id } of ended) await patiently(() => connection.write(() => removeRun(connection, id)));
    for (const step of [() => connection.write(() => mergeIndex(connection)), () => reclaimSpace(connection)])
      while (await patiently(step)) await sleep(5);
  }
  return {
    lines: ended.reduce((sum, row) => sum + toRun(row).lines, 0),
    runs: ended.length,
    traces,
    live: rows.filter(({ status }) => status === 'running').map(({ id }) => id),
  };
}

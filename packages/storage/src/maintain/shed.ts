import type { Connection } from '../database/connection.js';
import { deleteOldestTraces } from '../traces/prune.js';
import { IS_HINT } from '../write/errors.js';
import { OWN_RUNS, OWN_SHAPES, type Consumer, type Owner } from './consumers.js';
import { deleteChunks, deleteErrors } from './prunables.js';
import { removeRun } from './prune.js';
import { thinLines } from './thin-lines.js';

/** A run keeps this many of its first error groups, and as many of its last. */
const KEPT_GROUPS = 20;
const TRACE_BYTES = 500;
const ROWS_PER_STEP = 200;

/** Drops about `bytes` of what a consumer can best do without. False if it has only the ends of its runs left. */
export function thinOut(connection: Connection, consumer: Consumer, bytes: number): boolean {
  const owner = { name: consumer.name, root: consumer.root };
  const traces = (): boolean => deleteOwnTraces(connection, owner, Math.ceil(bytes / TRACE_BYTES), Infinity);
  return (
    (consumer.traceBytes > consumer.lineBytes && traces()) ||
    thinLines(connection, owner, bytes, true) ||
    traces() ||
    thinLines(connection, owner, bytes, false) ||
    thinErrors(connection, owner, true) ||
    thinErrors(connection, owner, false)
  );
}

/** Deletes an owner's oldest runs that have ended, about one in fifty, and never its latest or the `spared`. */
export function dropOldestRuns(
  connection: Connection,
  { name, root }: Owner,
  spared: readonly number[],
): boolean {
  const earlier = connection
    .statement<number>(
      `${OWN_RUNS} AND status <> 'running' AND id < (SELECT max(id) FROM (${OWN_RUNS})) ORDER BY id`,
    )
    .pluck()
    .all({ name, root })
    .filter((id) => !spared.includes(id));
  for (const id of earlier.slice(0, Math.ceil(earlier.length / 50))) removeRun(connection, id);
  return earlier.length > 0;
}

/** Deletes some of what an owner stored before a time. False if there is nothing. */
export function dropOlder(connection: Connection, owner: Owner, cutoff: number): boolean {
  const values = { ...owner, cutoff };
  const old = () => ({
    chunks: connection
      .statement<{ id: number }>(
        `SELECT id FROM chunks WHERE run_id IN (${OWN_RUNS}) AND +stored_at < :cutoff
         ORDER BY run_id, last_position LIMIT ${ROWS_PER_STEP}`,
      )
      .all(values),
    runs: connection
      .statement<{ id: number }>(
        `${OWN_RUNS} AND status <> 'running' AND stored_at < :cutoff LIMIT ${ROWS_PER_STEP}`,
      )
      .all(values),
    trace: connection
      .statement(
        `SELECT 1 FROM (${OWN_SHAPES}) AS shapes
         WHERE (SELECT stored_at FROM traces WHERE shape_id = shapes.id ORDER BY id LIMIT 1) < :cutoff`,
      )
      .get(values),
  });
  const found = old();
  if (found.chunks.length + found.runs.length === 0 && !found.trace) return false;
  connection.write(() => {
    const { chunks, runs, trace } = old();
    deleteErrors(connection, deleteChunks(connection, chunks).ends);
    if (trace && deleteOwnTraces(connection, owner, 10 * ROWS_PER_STEP, cutoff)) return;
    if (chunks.length < ROWS_PER_STEP) for (const { id } of runs) removeRun(connection, id);
  });
  return true;
}

function deleteOwnTraces(connection: Connection, owner: Owner, limit: number, cutoff: number): boolean {
  const ids = `SELECT id FROM traces WHERE shape_id IN (${OWN_SHAPES}) ORDER BY id LIMIT :limit`;
  return deleteOldestTraces(connection, ids, { ...owner, limit, until: cutoff }) > 0;
}

/** Hints are thinned apart, as those at a run's end would otherwise take the places of its last errors. */
function thinErrors(connection: Connection, owner: Owner, areHints: boolean): boolean {
  const rows = `error_groups WHERE ${areHints ? '' : 'NOT'} ${IS_HINT}`;
  const runId = connection
    .statement<number>(
      `SELECT run_id FROM ${rows} AND run_id IN (${OWN_RUNS})
       GROUP BY run_id HAVING count(*) > ${2 * KEPT_GROUPS} ORDER BY count(*) DESC LIMIT 1`,
    )
    .pluck()
    .get(owner);
  if (runId === undefined) return false;
  const groups = connection
    .statement<number>(`SELECT id FROM ${rows} AND run_id = ? ORDER BY last_position`)
    .pluck()
    .all(runId)
    .slice(KEPT_GROUPS, -KEPT_GROUPS)
    .slice(0, ROWS_PER_STEP);
  for (const id of groups) connection.statement('DELETE FROM error_groups WHERE id = ?').run(id);
  connection
    .statement('UPDATE runs SET dropped_errors = dropped_errors + ? WHERE id = ?')
    .run(groups.length, runId);
  return true;
}

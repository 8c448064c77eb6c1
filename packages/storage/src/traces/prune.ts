import type { Connection } from '../database/connection.js';
import { isLockHeld } from '../database/live-lock.js';
import type { Prunable } from '../maintain/prunable.js';

const TRACES_PER_STEP = 1000;

const IS_EMPTY = 'NOT EXISTS (SELECT 1 FROM traces WHERE shape_id = trace_shapes.id)';

export const prunableTraces: Prunable = {
  oldest: (connection) =>
    connection.statement<{ time: number }>('SELECT stored_at AS time FROM traces ORDER BY id LIMIT 1').get()
      ?.time,
  deleteSome(connection, until) {
    const ids = `SELECT id FROM traces ORDER BY id LIMIT ${TRACES_PER_STEP}`;
    return { traces: deleteOldestTraces(connection, ids, { until }) };
  },
};

/** Of the traces that the query `ids` gives, deletes those stored up to `until`. Gives their number. */
export function deleteOldestTraces(
  connection: Connection,
  ids: string,
  values: { until: number; [name: string]: unknown },
): number {
  const shapeIds = connection
    .statement<number>(`DELETE FROM traces WHERE id IN (${ids}) AND stored_at <= :until RETURNING shape_id`)
    .pluck()
    .all(values);
  // A run's other shapes too: one is left empty when an open call is replaced.
  connection
    .statement(
      `WITH touched AS (SELECT id, run_id FROM trace_shapes WHERE id IN (SELECT value FROM json_each(?)))
         DELETE FROM trace_shapes
         WHERE (id IN (SELECT id FROM touched) OR run_id IN (SELECT run_id FROM touched)) AND ${IS_EMPTY}`,
    )
    .run(JSON.stringify([...new Set(shapeIds)]));
  return shapeIds.length;
}

export function deleteRunTraces(connection: Connection, runId: number): void {
  connection
    .statement('DELETE FROM traces WHERE shape_id IN (SELECT id FROM trace_shapes WHERE run_id = ?)')
    .run(runId);
  connection.statement('DELETE FROM trace_shapes WHERE run_id = ?').run(runId);
}

/** The locks of the imports that have not ended. */
export function importLocks(connection: Connection): string[] {
  return connection
    .statement<string>('SELECT DISTINCT lock FROM trace_shapes WHERE lock IS NOT NULL')
    .pluck()
    .all();
}

/** Deletes a little of an import that failed or was killed. False if there is none. */
export function pruneAbandonedImport(connection: Connection): boolean {
  const lock = importLocks(connection).find((name) => !isLockHeld(connection.dir, name));
  if (lock === undefined) return false;
  connection.write(() => {
    const { changes } = connection
      .statement(
        `DELETE FROM traces WHERE id IN (SELECT id FROM traces
           WHERE shape_id IN (SELECT id FROM trace_shapes WHERE lock = ?) LIMIT ${TRACES_PER_STEP})`,
      )
      .run(lock);
    if (changes === 0) connection.statement('DELETE FROM trace_shapes WHERE lock = ?').run(lock);
  });
  return true;
}

/** Makes an import's traces visible. */
export function releaseImport(connection: Connection, lock: string): void {
  connection.statement(`DELETE FROM trace_shapes WHERE lock = ? AND ${IS_EMPTY}`).run(lock);
  connection.statement('UPDATE trace_shapes SET lock = NULL WHERE lock = ?').run(lock);
}

import type { Connection } from '../database/connection.js';
import { prunableTraces } from '../traces/prune.js';
import { isUpgrading } from '../upgrade/index.js';
import type { Prunable } from './prunable.js';

const CHUNKS_PER_STEP = 8;

const chunks: Prunable = {
  oldest: (connection) =>
    firstTime(connection, 'SELECT stored_at AS time FROM chunks ORDER BY stored_at LIMIT 1'),
  deleteSome(connection, until) {
    const oldest = connection
      .statement<{ id: number }>(
        `SELECT id FROM chunks WHERE stored_at <= ? ORDER BY stored_at LIMIT ${CHUNKS_PER_STEP}`,
      )
      .all(until);
    const { lines, ends } = deleteChunks(connection, oldest);
    deleteErrors(connection, ends);
    return { lines };
  },
};

const samples: Prunable = {
  oldest: (connection) => firstTime(connection, 'SELECT time FROM samples ORDER BY time LIMIT 1'),
  deleteSome(connection, until) {
    connection
      .statement(
        'DELETE FROM samples WHERE rowid IN (SELECT rowid FROM samples WHERE time <= ? ORDER BY time LIMIT 1000)',
      )
      .run(until);
    return {};
  },
};

const EMPTIED_RUNS = `FROM runs WHERE status <> 'running' AND chunks = 0
  AND NOT EXISTS (SELECT 1 FROM trace_shapes WHERE run_id = runs.id)`;

const runs: Prunable = {
  oldest(connection) {
    // A first-generation run is empty until its lines are copied, and they would then have no name.
    if (isUpgrading(connection)) return undefined;
    return firstTime(connection, `SELECT stored_at AS time ${EMPTIED_RUNS} ORDER BY stored_at LIMIT 1`);
  },
  deleteSome(connection, until) {
    const { changes } = connection
      .statement(
        `DELETE FROM runs WHERE id IN (SELECT id ${EMPTIED_RUNS} AND stored_at <= ? ORDER BY stored_at LIMIT 20)`,
      )
      .run(until);
    return { runs: changes };
  },
};

/** Of two that are equally old, the earlier here goes first, so a run outlasts what it holds. */
export const PRUNABLES: readonly Prunable[] = [chunks, prunableTraces, samples, runs];

function firstTime(connection: Connection, sql: string): number | undefined {
  return connection.statement<{ time: number }>(sql).get()?.time;
}

type End = { runId: number; position: number };

/** Gives the number of lines, and where they ended in each run. */
export function deleteChunks(
  connection: Connection,
  ids: readonly { id: number }[],
): { lines: number; ends: End[] } {
  type Deleted = Record<'id' | 'runId' | 'position' | 'debug' | 'info' | 'warn' | 'error', number> & {
    state: string;
  };
  const deleted = ids.map(({ id }) =>
    connection
      .statement<Deleted>(
        `DELETE FROM chunks WHERE id = ? RETURNING id, state, run_id AS runId, last_position AS position,
             debug_lines AS debug, info_lines AS info, warn_lines AS warn, error_lines AS error,
             ifnull(dropped_lines, 0) AS dropped`,
      )
      .get(id)!,
  );
  for (const chunk of deleted) {
    connection
      .statement(
        `UPDATE runs SET chunks = chunks - 1, debug_lines = debug_lines - :debug, info_lines = info_lines - :info,
           warn_lines = warn_lines - :warn, error_lines = error_lines - :error, dropped_lines = dropped_lines - :dropped
         WHERE id = :runId`,
      )
      .run(chunk);
  }
  for (const { id } of deleted.filter(({ state }) => state === 'indexed')) {
    connection.statement('DELETE FROM chunk_index WHERE rowid = ?').run(id);
  }
  return {
    lines: deleted.reduce((lines, { debug, info, warn, error }) => lines + debug + info + warn + error, 0),
    ends: [...new Map(deleted.map((last) => [last.runId, last])).values()],
  };
}

/** Errors go with the oldest lines of their runs. */
export function deleteErrors(connection: Connection, ends: readonly End[]): void {
  for (const end of ends) deleteErrorsUpTo(connection, end);
}

function deleteErrorsUpTo(connection: Connection, upTo: End): void {
  connection
    .statement('DELETE FROM error_groups WHERE run_id = :runId AND last_position <= :position')
    .run(upTo);
  const thinned = connection
    .statement<{ id: number }>(
      `DELETE FROM error_occurrences WHERE first_position <= :position AND last_position <= :position
         AND group_id IN (SELECT id FROM error_groups WHERE run_id = :runId AND first_position <= :position)
       RETURNING group_id AS id`,
    )
    .all(upTo);
  // The first position stays, since it tells a recurring error from a new one.
  for (const id of new Set(thinned.map((group) => group.id))) {
    connection
      .statement(
        `UPDATE error_groups SET (count, first_time) =
           (SELECT sum(count), min(first_time) FROM error_occurrences WHERE group_id = :id)
         WHERE id = :id`,
      )
      .run({ id });
  }
}

import type { Connection } from '../database/connection.js';

/** A process in one root, whose runs share what they are allowed. */
export interface Owner {
  name: string | null;
  root: string | null;
}

/** What an owner takes up, roughly, in bytes. */
export interface Consumer extends Owner {
  lineBytes: number;
  traceBytes: number;
  bytes: number;
}

/** The ids of the runs of `:name` and `:root`. */
export const OWN_RUNS = 'SELECT id FROM runs WHERE name = :name AND root IS :root';
/** The shapes of its traces. Those that were imported have no run. */
export const OWN_SHAPES = `SELECT id FROM trace_shapes WHERE run_id IN (${OWN_RUNS})
  OR (:root IS NULL AND run_id IS NULL AND lock IS NULL AND process_name IS :name)`;

/** With its details, its row and its share of the index. An earlier format did not note a chunk's bytes. */
export const CHUNK_BYTES =
  'ifnull(chunks.bytes, 20 * (chunks.debug_lines + chunks.info_lines + chunks.warn_lines + chunks.error_lines)) * 1.3 + 300';
const ROW_BYTES = 250;

/** The largest first. With `only`, just that one. */
export function listConsumers(connection: Connection, only?: Owner): Consumer[] {
  return connection
    .statement<Consumer>(
      `WITH shapes AS (
         SELECT run_id, process_name, (SELECT count(*) FROM traces WHERE shape_id = trace_shapes.id) * (SELECT
           ifnull(avg(size), 0) + ${ROW_BYTES} FROM (
             SELECT octet_length(rest) AS size FROM traces WHERE shape_id = trace_shapes.id ORDER BY id DESC LIMIT 20)
         ) AS size FROM trace_shapes WHERE lock IS NULL AND (:all OR id IN (${OWN_SHAPES}))),
       sizes AS (
         SELECT name, root, (SELECT total(${CHUNK_BYTES}) FROM chunks WHERE run_id = runs.id) AS lines, 0 AS traces,
           ${ROW_BYTES} + (SELECT total(octet_length(text) + octet_length(message) + ${ROW_BYTES} +
             (SELECT total(length(moments) + 50) FROM error_occurrences WHERE group_id = error_groups.id))
             FROM error_groups WHERE run_id = runs.id) AS rest
         FROM runs WHERE :all OR id IN (${OWN_RUNS})
         UNION ALL
         SELECT ifnull(name, process_name), root, 0, size, 0 FROM shapes LEFT JOIN runs ON runs.id = run_id)
       SELECT name, root, total(lines) AS lineBytes, total(traces) AS traceBytes, total(lines + traces + rest) AS bytes
       FROM sizes GROUP BY name, root ORDER BY bytes DESC`,
    )
    .all({ all: only ? 0 : 1, name: only?.name ?? null, root: only?.root ?? null });
}

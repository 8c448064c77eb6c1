import type { Connection } from '../database/connection.js';
import { packLines, sealChunk, writeChunks } from '../write/lines.js';
import { CHUNK_BYTES, OWN_RUNS, type Owner } from './consumers.js';
import { deleteChunks } from './prunables.js';

/** Two, since the last may hold a single line. */
const LAST_CHUNKS = 2;

interface Chunk {
  id: number;
  runId: number;
  first: number;
  last: number;
  time: number;
  storedAt: number;
  bytes: number;
  /** Null unless it is a marker. */
  dropped: number | null;
}

/**
 * Drops about `bytes` from the middle of an owner's runs, the oldest first, and leaves a marker line in each gap.
 * The errors stay. False if there was nothing to drop.
 */
export function thinLines(
  connection: Connection,
  owner: Owner,
  bytes: number,
  keepErrorLines: boolean,
): boolean {
  let left = bytes;
  const runIds = connection
    .statement<number>(`${OWN_RUNS} AND chunks > ${LAST_CHUNKS + 1} ORDER BY id`)
    .pluck();
  for (const runId of runIds.all(owner)) {
    const errorLines = keepErrorLines ? readErrorLines(connection, runId) : [];
    let gap: Chunk[] = [];
    for (const chunk of readMiddle(connection, runId)) {
      while (errorLines.length > 0 && errorLines.at(-1)! < chunk.first) errorLines.pop();
      const isKept = chunk.dropped === null && (left <= 0 || (errorLines.at(-1) ?? Infinity) <= chunk.last);
      if (isKept) {
        replaceByMarker(connection, gap);
        gap = [];
        if (left <= 0) break;
      } else {
        gap.push(chunk);
        if (chunk.dropped === null) left -= chunk.bytes;
      }
    }
    replaceByMarker(connection, gap);
    if (left <= 0) break;
  }
  return left < bytes;
}

/** The latest first, with those of errors that are still open. */
function readErrorLines(connection: Connection, runId: number): number[] {
  return connection
    .statement<number>(
      `SELECT ifnull(log_id, 0) AS line FROM error_groups WHERE run_id = :runId
       UNION ALL
       SELECT ifnull(value ->> 'logId', 0) FROM runs, json_each(runs.pending, '$.errors') WHERE runs.id = :runId
       ORDER BY line DESC`,
    )
    .pluck()
    .all({ runId });
}

function readMiddle(connection: Connection, runId: number): Chunk[] {
  const chunks = connection
    .statement<Chunk>(
      `SELECT id, run_id AS runId, first_position AS first, last_position AS last, max_time AS time,
         stored_at AS storedAt, ${CHUNK_BYTES} AS bytes, dropped_lines AS dropped
       FROM chunks WHERE run_id = ? ORDER BY last_position`,
    )
    .all(runId);
  return chunks.slice(chunks[0]!.dropped === null ? 1 : 0, -LAST_CHUNKS);
}

/** The marker takes the gap's last position, so a reader whose cursor lies in the gap still meets it. */
function replaceByMarker(connection: Connection, gap: readonly Chunk[]): void {
  const markers = gap.filter(({ dropped }) => dropped !== null);
  if (markers.length === gap.length) return;
  const { runId, last, time, storedAt } = gap.at(-1)!;
  const count = markers.reduce((sum, { dropped }) => sum + dropped! - 1, deleteChunks(connection, gap).lines);
  const text = `[console-logger: ${count} ${count === 1 ? 'line' : 'lines'} dropped here, to stay under the size cap]`;
  const packed = packLines([{ text, level: 'warn', source: 'stdout', time }], null, storedAt);
  const { id } = writeChunks(connection, runId, packed, () => last, storedAt)!;
  sealChunk(connection, id);
  connection.statement('UPDATE chunks SET dropped_lines = ? WHERE id = ?').run(count, id);
  connection.statement('UPDATE runs SET dropped_lines = dropped_lines + ? WHERE id = ?').run(count, runId);
  // A group keeps its count and its latest occurrences.
  connection
    .statement(
      `DELETE FROM error_occurrences WHERE group_id IN (SELECT id FROM error_groups WHERE run_id = :runId)
         AND first_position >= :first AND last_position <= :last
         AND last_position < (SELECT last_position FROM error_groups WHERE id = group_id)`,
    )
    .run({ runId, first: gap[0]!.first, last });
}

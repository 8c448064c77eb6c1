import { splitIntoChunks, type Level, type Line } from '@console-mcp/core';
import { encodeDetails, encodeParts, encodeText, encodeTextsAside } from '../chunks/encoding.js';
import type { Connection } from '../database/connection.js';

/** Retention takes whole chunks, so a very quiet run's chunk must not stay open for ever. */
const OPEN_CHUNK_MS = 24 * 3600_000;

/** A run's newest chunk, which the next commit extends. */
export interface OpenChunk {
  id: number;
  openedAt: number;
  lines: Line[];
  positions: number[];
}

/** Lines cut into chunks and compressed. That is done before the write lock is taken. */
export interface PackedLines {
  /** The new lines. The first chunk begins with those of `extended`. */
  lines: readonly Line[];
  extended: OpenChunk | null;
  chunks: { lines: Line[]; text: Buffer }[];
}

export function packLines(lines: readonly Line[], open: OpenChunk | null, now: number): PackedLines {
  const { extended, parts } = cutLines(lines, open, now);
  return { lines, extended, chunks: parts.map((part) => ({ lines: part, text: encodeText(part) })) };
}

export async function packLinesAside(
  lines: readonly Line[],
  open: OpenChunk | null,
  now: number,
): Promise<PackedLines> {
  const { extended, parts } = cutLines(lines, open, now);
  const texts = await encodeTextsAside(parts);
  return { lines, extended, chunks: parts.map((part, index) => ({ lines: part, text: texts[index]! })) };
}

function cutLines(lines: readonly Line[], open: OpenChunk | null, now: number) {
  const extended = open && lines.length > 0 && now - open.openedAt < OPEN_CHUNK_MS ? open : null;
  return { extended, parts: splitIntoChunks<Line>(extended ? [...extended.lines, ...lines] : lines) };
}

/** Writes the chunks, with the new lines at the positions given. Gives the one left open. */
export function writeChunks(
  connection: Connection,
  runId: number,
  packed: PackedLines,
  positionOf: (index: number) => number,
  now: number,
): OpenChunk | null {
  const { extended, chunks } = packed;
  let open: OpenChunk | null = null;
  let index = 0;
  for (const chunk of chunks) {
    const existing = chunk === chunks[0] ? extended : null;
    const { lines } = chunk;
    const positions = existing ? [...existing.positions] : [];
    while (positions.length < lines.length) positions.push(positionOf(index++));
    const { id } = connection
      .statement<{ id: number }>(
        `INSERT INTO chunks (id, run_id, state, first_position, last_position, min_time, max_time, stored_at,
           debug_lines, info_lines, warn_lines, error_lines, bytes)
         VALUES (:id, :runId, :state, :first, :last, :minTime, :maxTime, :now, :debug, :info, :warn, :error, :bytes)
         ON CONFLICT (id) DO UPDATE SET last_position = :last, min_time = :minTime,
           max_time = :maxTime, stored_at = iif(last_position = :last, stored_at, :now), debug_lines = :debug,
           info_lines = :info, warn_lines = :warn, error_lines = :error, bytes = :bytes
         RETURNING id`,
      )
      .get({
        ...measure(lines),
        id: existing?.id ?? null,
        bytes: chunk.text.length,
        runId,
        state: chunk === chunks.at(-1) ? 'open' : 'sealed',
        first: positions[0],
        last: positions.at(-1),
        now,
      })!;
    connection
      .statement('INSERT OR REPLACE INTO chunk_data (chunk_id, details, text, parts) VALUES (?, ?, ?, ?)')
      .run(id, encodeDetails(lines, positions), chunk.text, encodeParts(lines));
    // Setting the state of a chunk that stays open would write a page of its index.
    if (existing && chunks.length > 1) sealChunk(connection, id);
    open = { id, openedAt: existing?.openedAt ?? now, lines, positions };
  }
  if (open) {
    connection
      .statement(
        `UPDATE runs SET chunks = chunks + :chunks, debug_lines = debug_lines + :debug,
           info_lines = info_lines + :info, warn_lines = warn_lines + :warn, error_lines = error_lines + :error,
           min_time = min(ifnull(min_time, :minTime), :minTime), max_time = max(ifnull(max_time, :maxTime), :maxTime)
         WHERE id = :runId`,
      )
      .run({ ...measure(packed.lines), chunks: chunks.length - (extended ? 1 : 0), runId });
  }
  return open;
}

/** False once retention has taken the chunk. */
export function isStillOpen(connection: Connection, chunk: OpenChunk): boolean {
  return (
    connection.statement("SELECT 1 FROM chunks WHERE id = ? AND state = 'open'").get(chunk.id) !== undefined
  );
}

export function sealChunk(connection: Connection, id: number): void {
  connection.statement("UPDATE chunks SET state = 'sealed' WHERE id = ? AND state = 'open'").run(id);
}

function measure(lines: readonly Line[]): Record<Level | 'minTime' | 'maxTime', number> {
  let [debug, info, warn, error, minTime, maxTime] = [0, 0, 0, 0, Infinity, -Infinity];
  // This runs twice for each line, and counting by key is ten times slower.
  for (const { level, time } of lines) {
    if (level === 'info') info++;
    else if (level === 'debug') debug++;
    else if (level === 'warn') warn++;
    else error++;
    if (time < minTime) minTime = time;
    if (time > maxTime) maxTime = time;
  }
  return { debug, info, warn, error, minTime: Math.round(minTime), maxTime: Math.round(maxTime) };
}

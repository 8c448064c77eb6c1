import { LEVELS, type Line } from '@console-mcp/core';
import { asStored, encodeDetails, type StoredLine } from '../chunks/encoding.js';
import { measure, packChunk, PackedLines, type PackedChunk, type Totals } from '../chunks/packed-lines.js';
import { withRecentLines } from '../chunks/recent-lines.js';
import type { Connection } from '../database/connection.js';

/** Retention takes whole chunks, so a very quiet run's chunk must not stay open for ever. */
const OPEN_CHUNK_MS = 24 * 3600_000;
/** A growing chunk may seem older by this much, which spares most commits a page of an index. */
const AGE_SLACK_MS = 5000;
/** More lines than this never fit among a chunk's recent ones. */
const MAX_RECENT = 50;

/** A run's newest chunk, which the next commit extends. */
export interface OpenChunk {
  id: number;
  openedAt: number;
  lines: Line[];
  positions: number[];
  /** Of the lines that are compressed. The rest are `recent`. */
  details: Buffer;
  recent: StoredLine[];
}

export type NewLines = PackedLines<OpenChunk>;

export function packLines(lines: readonly Line[], open: OpenChunk | null, now: number): NewLines {
  return new PackedLines(open && now - open.openedAt < OPEN_CHUNK_MS ? open : null).add(lines);
}

/** Writes the chunks, with the new lines at the positions given. Gives the one left open, if there were lines. */
export function writeChunks(
  connection: Connection,
  runId: number,
  { extended, full, rest, count }: NewLines,
  positionOf: (index: number) => number,
  now: number,
): OpenChunk | null {
  if (count === 0) return null;
  let index = 0;
  const place = (lines: number, existing: OpenChunk | null): number[] => {
    const positions = existing ? [...existing.positions] : [];
    while (positions.length < lines) positions.push(positionOf(index++));
    return positions;
  };
  const row = { runId, now };
  for (const chunk of full) {
    const existing = chunk === full[0] ? extended : null;
    const positions = place(chunk.times.length, existing);
    const id = writeRow(connection, { ...row, id: existing?.id, state: 'sealed' }, chunk, positions);
    writeData(connection, id, chunk, encodeDetails(chunk, positions));
    if (existing) sealChunk(connection, id);
  }

  const existing = full.length === 0 ? extended : null;
  const positions = place(rest.length, existing);
  let open = existing && addRecent(connection, existing, rest, positions, now);
  if (!open) {
    const chunk = packChunk(rest);
    const details = encodeDetails(chunk, positions);
    const id = writeRow(connection, { ...row, id: existing?.id, state: 'open' }, chunk, positions);
    writeData(connection, id, chunk, existing ? withRecentLines(details, [])! : details);
    open = { id, openedAt: existing?.openedAt ?? now, lines: rest, positions, details, recent: [] };
  }

  const totals = sum([...full.map((chunk) => chunk.totals), measure(rest)], measure(extended?.lines ?? []));
  connection
    .statement(
      `UPDATE runs SET chunks = chunks + :chunks, debug_lines = debug_lines + :debug,
         info_lines = info_lines + :info, warn_lines = warn_lines + :warn, error_lines = error_lines + :error,
         min_time = min(ifnull(min_time, :minTime), :minTime), max_time = max(ifnull(max_time, :maxTime), :maxTime)
       WHERE id = :runId`,
    )
    .run({ ...totals, chunks: full.length + (extended ? 0 : 1), runId });
  return open;
}

/** Stores other lines in place of a sealed chunk's, at the same positions. Gives its new text. */
export function rewriteChunk(connection: Connection, id: number, lines: readonly StoredLine[]): Buffer {
  const chunk = packChunk(lines);
  const positions = lines.map(({ position }) => position);
  writeData(connection, id, chunk, encodeDetails(chunk, positions));
  connection.statement('UPDATE chunks SET bytes = ? WHERE id = ?').run(chunk.text().length, id);
  return chunk.text();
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

/** Extends a chunk to `lines` without compressing it again. Null if there is no room for that. */
function addRecent(
  connection: Connection,
  open: OpenChunk,
  lines: Line[],
  positions: number[],
  now: number,
): OpenChunk | null {
  const from = open.lines.length;
  if (lines.length - from > MAX_RECENT) return null;
  const recent = open.recent.concat(
    lines.slice(from).map((line, at) => asStored(line, positions[from + at]!)),
  );
  const details = withRecentLines(open.details, recent);
  if (!details) return null;
  connection
    .statement(
      `UPDATE chunks SET last_position = :last, min_time = :minTime, max_time = :maxTime, debug_lines = :debug,
         info_lines = :info, warn_lines = :warn, error_lines = :error WHERE id = :id`,
    )
    .run({ ...measure(lines), last: positions.at(-1), id: open.id });
  connection
    .statement(`UPDATE chunks SET stored_at = :now WHERE id = :id AND stored_at < :now - ${AGE_SLACK_MS}`)
    .run({ id: open.id, now });
  connection.statement('UPDATE chunk_data SET details = ? WHERE chunk_id = ?').run(details, open.id);
  return { ...open, lines, positions, recent };
}

function writeRow(
  connection: Connection,
  row: { id: number | undefined; runId: number; state: 'open' | 'sealed'; now: number },
  chunk: PackedChunk,
  positions: readonly number[],
): number {
  // Setting the state of a chunk that stays open would write a page of its index.
  const { lastInsertRowid } = connection
    .statement(
      `INSERT INTO chunks (id, run_id, state, first_position, last_position, min_time, max_time, stored_at,
         debug_lines, info_lines, warn_lines, error_lines, bytes)
       VALUES (:id, :runId, :state, :first, :last, :minTime, :maxTime, :now, :debug, :info, :warn, :error, :bytes)
       ON CONFLICT (id) DO UPDATE SET last_position = :last, min_time = :minTime,
         max_time = :maxTime, stored_at = iif(last_position = :last, stored_at, :now), debug_lines = :debug,
         info_lines = :info, warn_lines = :warn, error_lines = :error, bytes = :bytes`,
    )
    .run({
      ...row,
      ...chunk.totals,
      bytes: chunk.text().length,
      first: positions[0],
      last: positions.at(-1),
    });
  return row.id ?? Number(lastInsertRowid);
}

function writeData(connection: Connection, id: number, chunk: PackedChunk, details: Buffer): void {
  connection
    .statement('INSERT OR REPLACE INTO chunk_data (chunk_id, details, text, parts) VALUES (?, ?, ?, ?)')
    .run(id, details, chunk.text(), chunk.parts);
}

/** The lines of `known` have been counted before. */
function sum(all: readonly Totals[], known: Totals): Totals {
  const totals = { ...known };
  for (const level of LEVELS) totals[level] = all.reduce((lines, one) => lines + one[level], -known[level]);
  for (const { minTime, maxTime } of all) {
    totals.minTime = Math.min(totals.minTime, minTime);
    totals.maxTime = Math.max(totals.maxTime, maxTime);
  }
  return totals;
}

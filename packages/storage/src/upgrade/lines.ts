import { groupBy, LEVELS, LineAssembler, LineRedactor } from '@console-mcp/core';
import type { StoredLine } from '../chunks/encoding.js';
import type { Moment } from '../chunks/moments.js';
import type { Connection } from '../database/connection.js';
import type { UpgradeState } from '../database/settings.js';
import { writeErrors } from '../write/errors.js';
import { packLines, sealChunk, writeChunks } from '../write/lines.js';
import { findErrors } from './errors.js';
import { copyRun, parseOldTime } from './rows.js';

export interface OldLine {
  id: number;
  process_id: number;
  timestamp: string | null;
  level: string;
  message: string | null;
  source: string;
}

/**
 * Copies the rows from the last one copied up to the id `end`. The others only show what surrounds them.
 * An old line's id becomes its position, which keeps the order within a run and between runs.
 */
export function copyLines(
  connection: Connection,
  rows: readonly OldLine[],
  state: UpgradeState,
  end: number,
): void {
  const isDue = ({ position }: Moment) => position > state.copied.lines && position <= end;
  // A line whose run is gone goes to run 0, since a higher id may be in use by now.
  const byRun = groupBy(rows, (row) => (row.process_id <= state.last.runs ? row.process_id : 0));
  for (const [id, runRows] of byRun) {
    const surrounded = convert(runRows);
    const lines = surrounded.filter(isDue);
    if (lines.length === 0) continue;
    const [first, last] = [lines[0]!, lines.at(-1)!];
    const orphans = { id, name: 'unknown', command: null, start_time: runRows[0]!.timestamp };
    copyRun(connection, orphans, first.position, state.time);
    const packed = packLines(lines, null, state.time);
    const open = writeChunks(connection, id, packed, (index) => lines[index]!.position, state.time);
    sealChunk(connection, open!.id);
    writeErrors(connection, id, findErrors(surrounded).filter(isDue));
    connection
      .statement('UPDATE runs SET start_position = min(start_position, ?), end_position = ? WHERE id = ?')
      .run(first.position - 1, last.position, id);
  }
}

/** Levels stay as they were stored. The text loses its escape codes and secrets, as a new line would. */
function convert(rows: readonly OldLine[]): StoredLine[] {
  const redactor = new LineRedactor();
  let time = 0;
  return rows.map((row) => ({
    position: row.id,
    time: (time = parseOldTime(row.timestamp) ?? time),
    level: LEVELS.find((level) => level === row.level) ?? 'info',
    source: row.source === 'stderr' ? 'stderr' : 'stdout',
    text: redactor.line(asLastSeen(String(row.message ?? ''))),
  }));
}

function asLastSeen(message: string): string {
  const texts: string[] = [];
  const assembler = new LineAssembler((text) => texts.push(text));
  assembler.write(Buffer.from(message), 0);
  assembler.finish();
  return texts.join('\n');
}

import { classifyLevel, ErrorDetector, LEVELS, LineAssembler, LineRedactor } from '@console-mcp/core';
import type { StoredLine } from '../chunks/encoding.js';
import type { Connection } from '../database/connection.js';
import type { UpgradeState } from '../database/settings.js';
import { writeErrors } from '../write/errors.js';
import { packLines, sealChunk, writeChunks } from '../write/lines.js';
import { copyRun, parseOldTime } from './rows.js';

export interface OldLine {
  id: number;
  process_id: number;
  timestamp: string | null;
  level: string;
  message: string | null;
  source: string;
}

/** An old line's id becomes its position, which keeps the order within a run and between runs. */
export function copyLines(connection: Connection, rows: readonly OldLine[], state: UpgradeState): void {
  const byRun = new Map<number, OldLine[]>();
  for (const row of rows) {
    // A line whose run is gone goes to run 0, since a higher id may be in use by now.
    const runId = row.process_id <= state.last.runs ? row.process_id : 0;
    if (!byRun.get(runId)?.push(row)) byRun.set(runId, [row]);
  }
  for (const [id, runRows] of byRun) {
    const lines = convert(runRows);
    const [first, last] = [lines[0]!, lines.at(-1)!];
    copyRun(
      connection,
      { id, name: 'unknown', command: null, start_time: runRows[0]!.timestamp },
      first.position,
    );
    const now = Date.now();
    const open = writeChunks(
      connection,
      id,
      packLines(lines, null, now),
      (index) => lines[index]!.position,
      now,
    );
    sealChunk(connection, open!.id);
    writeErrors(connection, id, findErrors(lines));
    connection
      .statement(
        'UPDATE runs SET start_position = min(start_position, ?), end_position = ?, stored_at = ? WHERE id = ?',
      )
      .run(first.position - 1, last.position, now, id);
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

function findErrors(lines: readonly StoredLine[]): Parameters<typeof writeErrors>[2] {
  const detector = new ErrorDetector({});
  for (const line of lines) {
    // The first generation trimmed lines, and wrote a line of its own for the exit.
    const text = line.text.replace(/^(at |File ")/, '    $1').replace(/^Process exited with .*/, '');
    detector.push({ ...line, text, level: classifyLevel(text) });
  }
  return detector
    .finish({ code: 0, signal: null, stopped: false }, lines.at(-1)!.time)
    .errors.map((error) => {
      const { position } = lines[error.lineIndex ?? 0]!;
      return { ...error, position, logId: position };
    });
}

function asLastSeen(message: string): string {
  const texts: string[] = [];
  const assembler = new LineAssembler((text) => texts.push(text));
  assembler.write(Buffer.from(message), 0);
  assembler.finish();
  return texts.join('\n');
}

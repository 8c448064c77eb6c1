import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openSqlite } from '../database/sqlite.js';
import { LOCK_WAIT_MS, type Connection } from '../database/connection.js';
import { readSetting, writeSetting, type UpgradeState } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { copyLines, type OldLine } from './lines.js';
import { nextToCopy } from './progress.js';
import { copyRun, copySummary, type OldRun, type OldSummary } from './rows.js';

// Not raw_output, which repeats a whole read for each line.
const LINES = 'SELECT id, process_id, timestamp, level, message, source FROM log_entries';
const QUERIES = {
  summaries: 'SELECT * FROM session_summaries WHERE id > ? AND id <= ? ORDER BY id LIMIT 100',
  runs: 'SELECT * FROM processes WHERE id > ? AND id <= ? ORDER BY id LIMIT 1000',
  lines: `${LINES} WHERE id > ? AND id <= ? ORDER BY id LIMIT 2000`,
};
/** A private key or a trace may lie across the edge of a step, so the lines on both sides are read too. */
const MARGINS = {
  before: `${LINES} WHERE id <= ? ORDER BY id DESC LIMIT 200`,
  after: `${LINES} WHERE id > ? AND id <= ? ORDER BY id LIMIT 200`,
};
const CHARACTERS_PER_QUERY = 4_000_000;

/**
 * Copies the next rows of a first-generation backup. The rows and the progress commit together, so any
 * process can go on after a kill. False when there is nothing left.
 */
export function copyFromBackup(connection: Connection): boolean {
  const state = readSetting(connection, 'upgrade');
  const kind = state && nextToCopy(state);
  if (!kind) return false;
  const backup = join(connection.dir, state.backup);
  const rows = readOldRows(backup, QUERIES[kind], [state.copied[kind], state.last[kind]]);
  const end = (rows instanceof Error ? undefined : rows.at(-1)?.id) ?? state.last[kind];
  const lines =
    kind === 'lines' && !(rows instanceof Error) && withMargins(backup, rows as OldLine[], state, end);
  connection.write(() => {
    // Another process may have copied these while they were being read.
    if (readSetting(connection, 'upgrade')!.copied[kind] !== state.copied[kind]) return;
    if (rows instanceof Error) return writeSetting(connection, 'upgrade', { ...state, fault: rows.message });
    if (kind === 'summaries') for (const row of rows) copySummary(connection, row as OldSummary);
    if (kind === 'runs')
      for (const row of rows) copyRun(connection, row as OldRun, state.last.lines + 1, state.time);
    if (lines) copyLines(connection, lines, state, end);
    writeSetting(connection, 'upgrade', { ...state, copied: { ...state.copied, [kind]: end } });
  });
  return true;
}

function withMargins(backup: string, rows: OldLine[], state: UpgradeState, end: number): OldLine[] {
  const read = (sql: string, ...ids: number[]) => {
    const lines = readOldRows(backup, sql, ids);
    return lines instanceof Error ? [] : (lines as OldLine[]);
  };
  const before = read(MARGINS.before, state.copied.lines).reverse();
  return [...before, ...rows, ...read(MARGINS.after, end, state.last.lines)];
}

/** Gives the error if the backup is gone or damaged, since trying again would not help. */
function readOldRows(backup: string, sql: string, ids: number[]): { id: number }[] | Error {
  const rows: { id: number; message?: string }[] = [];
  let old: Sqlite.Database | undefined;
  try {
    old = openSqlite(backup, { fileMustExist: true, timeout: LOCK_WAIT_MS });
    let characters = 0;
    for (const row of old.prepare<number[], (typeof rows)[number]>(sql).iterate(...ids)) {
      rows.push(row);
      if ((characters += row.message?.length ?? 0) > CHARACTERS_PER_QUERY) break;
    }
    return rows;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (error.code.startsWith('SQLITE_BUSY')) throw new StoreError('busy', `${backup} is locked.`);
    if (!/^SQLITE_(CORRUPT|NOTADB|CANTOPEN|ERROR)/.test(error.code)) throw error;
    return rows.length > 0 ? rows : error;
  } finally {
    old?.close();
  }
}

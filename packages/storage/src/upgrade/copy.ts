import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { openSqlite } from '../database/sqlite.js';
import { LOCK_WAIT_MS, type Connection } from '../database/connection.js';
import { readSetting, writeSetting, type UpgradeState } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { copyLines, type OldLine } from './lines.js';
import { nextToCopy } from './progress.js';
import { copyRun, copySummary, type OldRun, type OldSummary } from './rows.js';

const QUERIES = {
  summaries: 'SELECT * FROM session_summaries WHERE id > ? AND id <= ? ORDER BY id LIMIT 100',
  runs: 'SELECT * FROM processes WHERE id > ? AND id <= ? ORDER BY id LIMIT 1000',
  // Not raw_output, which repeats a whole read for each line.
  lines: `SELECT id, process_id, timestamp, level, message, source FROM log_entries
          WHERE id > ? AND id <= ? ORDER BY id LIMIT 2000`,
};
const CHARACTERS_PER_STEP = 4_000_000;

/**
 * Copies the next rows of a first-generation backup. The rows and the progress commit together, so any
 * process can go on after a kill. False when there is nothing left.
 */
export function copyFromBackup(connection: Connection): boolean {
  const state = readSetting(connection, 'upgrade');
  const kind = state && nextToCopy(state);
  if (!kind) return false;
  const rows = readOldRows(connection, state, kind);
  connection.write(() => {
    // Another process may have copied these while they were being read.
    if (readSetting(connection, 'upgrade')!.copied[kind] !== state.copied[kind]) return;
    if (rows instanceof Error) return writeSetting(connection, 'upgrade', { ...state, fault: rows.message });
    if (kind === 'summaries') for (const row of rows) copySummary(connection, row as OldSummary);
    if (kind === 'runs') for (const row of rows) copyRun(connection, row as OldRun, state.last.lines + 1);
    if (kind === 'lines') copyLines(connection, rows as OldLine[], state);
    const copied = { ...state.copied, [kind]: rows.at(-1)?.id ?? state.last[kind] };
    writeSetting(connection, 'upgrade', { ...state, copied });
  });
  return true;
}

/** Gives the error if the backup is gone or damaged, since trying again would not help. */
function readOldRows(
  connection: Connection,
  state: UpgradeState,
  kind: keyof typeof QUERIES,
): { id: number }[] | Error {
  const rows: { id: number; message?: string }[] = [];
  let old: Sqlite.Database | undefined;
  try {
    old = openSqlite(join(connection.dir, state.backup), { fileMustExist: true, timeout: LOCK_WAIT_MS });
    let characters = 0;
    for (const row of old
      .prepare<number[], (typeof rows)[number]>(QUERIES[kind])
      .iterate(state.copied[kind], state.last[kind])) {
      rows.push(row);
      if ((characters += row.message?.length ?? 0) > CHARACTERS_PER_STEP) break;
    }
    return rows;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (error.code.startsWith('SQLITE_BUSY')) throw new StoreError('busy', `${state.backup} is locked.`);
    if (!/^SQLITE_(CORRUPT|NOTADB|CANTOPEN|ERROR)/.test(error.code)) throw error;
    return rows.length > 0 ? rows : error;
  } finally {
    old?.close();
  }
}

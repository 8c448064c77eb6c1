import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { openSqlite } from '../database/sqlite.js';
import { LOCK_WAIT_MS, type Connection } from '../database/connection.js';
import { liveFolder } from '../database/live-lock.js';
import { readPosition, takePositions, writeSetting } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { copyFromBackup } from './copy.js';

// A first-generation file is moved aside and a new one made in its place. Nobody may open the path
// meanwhile, or SQLite would pair one file with the other's WAL. Only this format has a `live` folder,
// so whoever finds a database without one takes turns under `upgrade.lock`.

/** How long opening may copy. A writer leaves the rest to `maintain`, but a reader should see all of an ordinary file. */
const COPY_MS = { writer: 100, reader: 2000 };

class NeedsUpgrade extends StoreError {}

/** Opens a database, after taking over a first-generation one, and begins to copy from that. */
export function openUpgrading(
  file: string,
  open: () => Connection,
  opener: keyof typeof COPY_MS,
  notify: (message: string) => void = () => {},
): Connection {
  if (mayNeedTakeOver(file)) takeOver(file, open, notify);
  let connection: Connection | undefined;
  try {
    connection = open();
    const deadline = performance.now() + COPY_MS[opener];
    while (performance.now() < deadline && copyFromBackup(connection));
    return connection;
  } catch (error) {
    connection?.sqlite.close();
    if (!(error instanceof NeedsUpgrade)) throw error;
    // An old file has been put into a folder that held a new one.
    rmSync(liveFolder(dirname(file)), { recursive: true, force: true });
    return openUpgrading(file, open, opener, notify);
  }
}

/** `openUpgrading` catches this and upgrades, so only a read-only caller sees the message. */
export function refuseFirstGeneration({ sqlite, file }: Connection): void {
  const advice = 'To upgrade it, run once without --read-only: console-mcp stats';
  if (isFirstGeneration(sqlite))
    throw new NeedsUpgrade('unwritable', `${file} has an earlier format. ${advice}`);
}

function isFirstGeneration(sqlite: Database): boolean {
  const found = sqlite.prepare(
    `SELECT count(*) FROM sqlite_schema, pragma_user_version
     WHERE user_version = 0 AND name IN ('processes', 'log_entries')`,
  );
  return found.pluck().get() === 2;
}

function mayNeedTakeOver(file: string): boolean {
  return (existsSync(file) || existsSync(intentFile(file))) && !existsSync(liveFolder(dirname(file)));
}

/** Moves a first-generation file to its backup, and reserves its ids in the database that `create` makes. */
function takeOver(file: string, create: () => Connection, notify: (message: string) => void): void {
  const dir = dirname(file);
  const lockFile = join(dir, 'upgrade.lock');
  writeFileSync(lockFile, '', { flag: 'a', mode: 0o600 });
  const lock = openSqlite(lockFile, { timeout: LOCK_WAIT_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    const backup = mayNeedTakeOver(file) ? moveAside(file) : null;
    if (backup) {
      const connection = create();
      try {
        connection.write(() => reserveIds(connection, backup));
      } finally {
        connection.sqlite.close();
      }
      notify(
        `Upgrading the logs of the earlier console-logger. The old file is kept, unredacted, as ${backup}`,
      );
      rmSync(intentFile(file));
    }
    mkdirSync(liveFolder(dir), { recursive: true, mode: 0o700 });
  } finally {
    lock.close();
  }
  rmSync(lockFile, { force: true });
}

/** Names the backup while the move is under way, so that it can be completed after a kill. */
function intentFile(file: string): string {
  return join(dirname(file), 'upgrade.pending');
}

/** Gives the backup's path, or null if the file is not of the first generation. */
function moveAside(file: string): string | null {
  let name = existsSync(intentFile(file)) ? basename(readFileSync(intentFile(file), 'utf8')) : '';
  if (!name) {
    const old = openSqlite(file, { timeout: LOCK_WAIT_MS });
    try {
      if (!isFirstGeneration(old)) return null;
    } finally {
      old.close();
    }
    for (let copy = 1; !name || existsSync(join(dirname(file), name)); copy++) {
      name = `console_logs.first-generation${copy > 1 ? `-${copy}` : ''}.db`;
    }
    writeFileSync(intentFile(file), name, { mode: 0o600 });
  }
  const backup = join(dirname(file), name);
  // The WAL may hold the newest rows, and an earlier program may still have it open. The main file goes last.
  for (const end of existsSync(backup) ? [] : ['-wal', '-shm', '-journal', '']) {
    if (!existsSync(file + end)) continue;
    chmodSync(file + end, 0o600);
    renameSync(file + end, backup + end);
  }
  return backup;
}

function reserveIds(connection: Connection, backup: string): void {
  // Done already, by a process that was killed just after.
  if (readPosition(connection) > 0) return;
  const old = openSqlite(backup, { timeout: LOCK_WAIT_MS, fileMustExist: true });
  try {
    const lastId = (table: string) =>
      old.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(table)
        ? (old.prepare(`SELECT ifnull(max(id), 0) FROM ${table}`).pluck().get() as number)
        : 0;
    const last = {
      runs: lastId('processes'),
      summaries: lastId('session_summaries'),
      lines: lastId('log_entries'),
    };
    for (const table of ['runs', 'summaries'] as const) {
      connection
        .statement('INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)')
        .run(table, BigInt(last[table]));
    }
    takePositions(connection, last.lines + 1);
    writeSetting(connection, 'upgrade', {
      backup: basename(backup),
      time: Date.now(),
      last,
      copied: { runs: 0, summaries: 0, lines: 0 },
    });
  } finally {
    old.close();
  }
}

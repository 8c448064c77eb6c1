import { chmodSync, constants, copyFileSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { openSqlite } from './sqlite.js';
import { checkLimit, type StoreOptions } from '../options.js';
import { explainFault } from '../store-error.js';
import { openUpgrading, refuseFirstGeneration } from '../upgrade/index.js';
import { Connection, LOCK_WAIT_MS } from './connection.js';
import { viewAsCurrent } from './earlier-format.js';
import { liveFolder } from './live-lock.js';
import { FORMAT_VERSION, migrate, readFormatVersion } from './migrate.js';
import { readLimits } from './settings.js';

const DATABASE_NAME = 'console_logs.db';

/** Creates or upgrades the database as needed. A `reader` is a `Store` that may write. */
export function openForWriting(options: StoreOptions, opener: 'writer' | 'reader' = 'writer'): Connection {
  const file = join(options.dir, DATABASE_NAME);
  return opening(file, () => openUpgrading(file, () => openCurrent(options, file), opener, options.onNotice));
}

function openCurrent(options: StoreOptions, file: string): Connection {
  if (!existsSync(file)) createPrivately(options.dir, file);
  return setUp(openSqlite(file, { timeout: LOCK_WAIT_MS }), file, (connection) => {
    const { sqlite } = connection;
    if (readFormatVersion(connection) < FORMAT_VERSION) {
      // Each commit writes a dozen pages, and each chunk leaves part of one empty. An existing file keeps its size.
      sqlite.exec('PRAGMA page_size = 1024; PRAGMA auto_vacuum = INCREMENTAL');
      switchToWal(sqlite);
      migrate(connection);
    }
    for (const limit of ['maxAgeHours', 'maxMb'] as const)
      if (options[limit] !== undefined) connection.limits[limit] = checkLimit(limit, options[limit]);
    sqlite.exec('PRAGMA synchronous = NORMAL; PRAGMA cache_size = -4096');
    limitWal(connection, readLimits(connection).maxBytes);
  });
}

/** The WAL counts towards a size cap. */
export function limitWal(connection: Connection, capBytes: number): void {
  const bytes = Math.floor(Math.min(8 * 2 ** 20, capBytes / 16));
  const pages = Math.ceil(
    bytes / connection.statement<{ page_size: number }>('PRAGMA page_size').get()!.page_size,
  );
  connection.sqlite.exec(`PRAGMA journal_size_limit = ${bytes}; PRAGMA wal_autocheckpoint = ${pages}`);
}

/** Changes nothing on disk. Where there is no database yet, it gives an empty one in memory. */
export function openForReading(dir: string): Connection {
  const file = join(dir, DATABASE_NAME);
  return opening(file, () => {
    if (!existsSync(file)) return setUp(openSqlite(':memory:'), file, migrate);
    const connection = openReadOnly(file);
    const version = readFormatVersion(connection);
    if (version === FORMAT_VERSION) return connection;
    const current = setUp(openSqlite(':memory:'), file, migrate);
    // Version 0 is a file that a writer has only just created.
    if (version > 0) viewAsCurrent(connection.sqlite, current.sqlite);
    (version > 0 ? current : connection).sqlite.close();
    return version > 0 ? connection : current;
  });
}

/** SQLite cannot read a WAL database where it may not make the WAL's index. No one is writing, so a copy will do. */
function openReadOnly(file: string): Connection {
  const open = (path: string): Connection =>
    setUp(openSqlite(path, { readonly: true, timeout: LOCK_WAIT_MS }), file, readFormatVersion);
  try {
    return open(file);
  } catch (error) {
    if (!/^SQLITE_(READONLY|CANTOPEN)/.test(String((error as { code?: string }).code))) throw error;
  }
  const folder = mkdtempSync(join(tmpdir(), 'console-mcp-'));
  try {
    for (const end of ['', '-wal'].filter((it) => existsSync(file + it)))
      copyFileSync(file + end, join(folder, DATABASE_NAME + end), constants.COPYFILE_FICLONE);
    return open(join(folder, DATABASE_NAME));
  } finally {
    // Windows cannot remove an open file.
    if (process.platform !== 'win32') rmSync(folder, { recursive: true });
  }
}

function opening(file: string, open: () => Connection): Connection {
  try {
    return open();
  } catch (error) {
    throw explainFault(error, file);
  }
}

function setUp(sqlite: Database, file: string, prepare: (connection: Connection) => unknown): Connection {
  try {
    const connection = new Connection(sqlite, file);
    refuseFirstGeneration(connection);
    prepare(connection);
    return connection;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** SQLite gives the WAL and shared-memory files the mode of the database. */
function createPrivately(dir: string, file: string): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const names = readdirSync(dir);
  // A folder with other things in it is not ours to close.
  const { mode, uid } = statSync(dir);
  const ours =
    uid === process.getuid?.() &&
    names.every((name) => /^(console_logs\.|upgrade\.|live$|restart$)/.test(name));
  if (ours) chmodSync(dir, mode & 0o700);
  // During a take-over, that folder is the sign that all is done.
  if (!names.includes('upgrade.pending')) mkdirSync(liveFolder(dir), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (!existsSync(file)) throw error;
  }
}

/** The switch ignores the busy timeout, so writers that start together must try again. */
function switchToWal(sqlite: Database): void {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      sqlite.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!busy || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 10);
    }
  }
}

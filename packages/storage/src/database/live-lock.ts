import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { openSqlite } from './sqlite.js';

// A run is alive while its writer holds a file lock. The system releases the lock however the writer
// dies, so this needs no heartbeat and is not fooled by a reused pid or another container's pids.
// SQLite is the portable way to take such a lock from Node.

export interface LiveLock {
  name: string;
  /** Tells readers that the run is not being stored, or with 0 that it is. A file's time needs no disk space. */
  markUnrecorded(since: number): void;
  release(finished: boolean): void;
}

export function liveFolder(dir: string): string {
  return join(dir, 'live');
}

/** False if surely no run has been live since a time. It opens no database. */
export function mayHaveBeenLive(dir: string, since: number): boolean {
  const changedAt = statSync(liveFolder(dir), { throwIfNoEntry: false })?.mtimeMs;
  return changedAt !== undefined && (changedAt >= since || readdirSync(liveFolder(dir)).length > 0);
}

export function takeLiveLock(dir: string): LiveLock {
  const name = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  const file = join(liveFolder(dir), name);
  mkdirSync(liveFolder(dir), { recursive: true, mode: 0o700 });
  writeFileSync(file, '', { mode: 0o600 });
  const holder = openSqlite(file);
  holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  return {
    name,
    markUnrecorded(since) {
      try {
        utimesSync(file, new Date(since), new Date(since));
      } catch {
        // The folder has gone, and readers do not see the run at all.
      }
    },
    release(finished) {
      // The file goes before its lock does, so a file that is there and unlocked means a dead writer.
      // Windows cannot remove an open file.
      if (finished && process.platform !== 'win32') remove(file);
      holder.close();
      if (finished) remove(file);
    },
  };
}

function remove(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // The folder has been made read-only. The run is stored all the same.
  }
}

/**
 * Whether a run that a snapshot shows as running has lost its writer. A file that is gone is no
 * proof: the run may have finished after the snapshot was taken.
 */
export function isAbandoned(dir: string, name: string | null): boolean {
  if (name === null) return true;
  return !isLockHeld(dir, name) && existsSync(join(liveFolder(dir), name));
}

/** Since when a live run's writer has been unable to store it. */
export function unrecordedSince(dir: string, run: { lock: string | null; storedAt: number }): number | null {
  if (run.lock === null) return null;
  const marked = Math.round(
    statSync(join(liveFolder(dir), run.lock), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  );
  return marked > run.storedAt ? marked : null;
}

export function isLockHeld(dir: string, name: string | null): boolean {
  if (name === null || !existsSync(join(liveFolder(dir), name))) return false;
  let probe: Database | undefined;
  try {
    probe = openSqlite(join(liveFolder(dir), name), { readonly: true, timeout: 0 });
    probe.exec('PRAGMA user_version');
    return false;
  } catch (error) {
    return (error as { code?: string }).code === 'SQLITE_BUSY';
  } finally {
    probe?.close();
  }
}

/** A new file is spared, since its writer may be about to lock it. */
export function removeStaleLocks(dir: string, now: number): void {
  const folder = liveFolder(dir);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const created = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (now - created > 60_000 && !isLockHeld(dir, name)) remove(join(folder, name));
  }
}

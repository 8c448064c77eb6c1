import { statSync } from 'node:fs';
import { takeInSpills } from '../spill/take-in.js';
import type { Connection } from '../database/connection.js';
import { removeStaleLocks } from '../database/live-lock.js';
import { readLimits } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { pruneAbandonedImport } from '../traces/prune.js';
import { copyFromBackup } from '../upgrade/index.js';
import { indexChunks } from './index-chunks.js';
import { closeLostRuns } from './lost-runs.js';
import { pruneStep, reclaimSpace } from './prune.js';
import { enforceSizeCap } from './size-cap.js';

const RESTING_WAL_BYTES = 512 * 1024;
/** A live run fills the WAL again, and each checkpoint costs the disk as much as some twenty commits. */
const LIVE_WAL_BYTES = 2 << 20;
/** So many chunks within so long are a flood. The index waits for its end, but not for ever. */
const FLOOD = { chunks: 32, ms: 250, patienceMs: 30_000 };

/**
 * Does the background work for about `budgetMs`, and gives true while there is more. It takes the
 * write lock only when there is work, and hardly waits for it: the work keeps.
 */
export function maintain(connection: Connection, budgetMs: number): boolean {
  if (!connection.isCurrent()) return false;
  const deadline = performance.now() + budgetMs;
  try {
    takeInSpills(connection);
    return connection.impatiently(() => {
      const now = Date.now();
      closeLostRuns(connection);
      removeStaleLocks(connection.dir, now);
      const cutoff = now - readLimits(connection).maxAgeHours * 3600_000;
      const isFlooded = isFloodUnderWay(connection, now);
      const steps = [
        () => pruneAbandonedImport(connection),
        () => enforceSizeCap(connection, deadline),
        () => copyFromBackup(connection),
        () => pruneStep(connection, cutoff) !== null,
        () => !isFlooded && indexChunks(connection, deadline),
        // Last, since the index frees pages as it merges, and soon needs them again.
        () => reclaimSpace(connection),
      ];
      while (steps.some((step) => step())) if (performance.now() >= deadline) return true;
      if (!isFlooded) shrinkWal(connection);
      return false;
    });
  } catch (error) {
    if (error instanceof StoreError && error.code === 'busy') return true;
    throw error;
  }
}

/** Indexing would take a core and the write lock from a wrapper, and so hold its command back. */
function isFloodUnderWay(connection: Connection, now: number): boolean {
  const found = connection
    .statement(
      `SELECT 1 FROM (SELECT run_id FROM chunks WHERE stored_at > :now - :ms ORDER BY stored_at DESC LIMIT 1 OFFSET :chunks)
         JOIN runs ON runs.id = run_id AND status = 'running'
       WHERE (SELECT stored_at FROM chunks WHERE state <> 'indexed' AND state = 'sealed' ORDER BY id LIMIT 1)
         > :now - :patienceMs`,
    )
    .get({ ...FLOOD, now });
  return found !== undefined;
}

/** While any process has the database open, the WAL would keep the size that a flood gave it. */
function shrinkWal(connection: Connection): void {
  const bytes = statSync(`${connection.file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  const isLive = connection.statement("SELECT 1 FROM runs WHERE status = 'running'").get() !== undefined;
  if (bytes > (isLive ? LIVE_WAL_BYTES : RESTING_WAL_BYTES))
    connection.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

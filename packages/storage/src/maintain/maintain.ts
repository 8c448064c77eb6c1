import { statSync } from 'node:fs';
import { takeInSpills } from '../backlog/take-in.js';
import type { Connection } from '../database/connection.js';
import { removeStaleLocks } from '../database/live-lock.js';
import { readLimits } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { pruneAbandonedImport } from '../traces/prune.js';
import { copyFromBackup } from '../upgrade/copy.js';
import { indexChunks } from './index-chunks.js';
import { closeLostRuns } from './lost-runs.js';
import { pruneStep, reclaimSpace } from './prune.js';
import { enforceSizeCap } from './size-cap.js';

const RESTING_WAL_BYTES = 512 * 1024;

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
      const steps = [
        () => pruneAbandonedImport(connection),
        () => enforceSizeCap(connection, deadline),
        () => copyFromBackup(connection),
        () => pruneStep(connection, cutoff) !== null,
        () => reclaimSpace(connection),
        () => indexChunks(connection, deadline),
      ];
      while (steps.some((step) => step())) if (performance.now() >= deadline) return true;
      shrinkWal(connection);
      return false;
    });
  } catch (error) {
    if (error instanceof StoreError && error.code === 'busy') return true;
    throw error;
  }
}

/** While any process has the database open, the WAL would keep the size that a flood gave it. */
function shrinkWal({ sqlite, file }: Connection): void {
  const bytes = statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  if (bytes > RESTING_WAL_BYTES) sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}

import { LOCK_WAIT_MS, type Connection } from '../database/connection.js';
import { isLockHeld, removeStaleLocks } from '../database/live-lock.js';
import { readLimits, takePositions } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { pruneAbandonedImport } from '../traces/prune.js';
import { copyFromBackup } from '../upgrade/copy.js';
import { indexChunks } from './index-chunks.js';
import { pruneStep, reclaimSpace } from './prune.js';
import { enforceSizeCap } from './size-cap.js';

/**
 * Does the background work for about `budgetMs`, and gives true while there is more. It takes the
 * write lock only when there is work, and hardly waits for it: the work keeps.
 */
export function maintain(connection: Connection, budgetMs: number): boolean {
  if (!connection.isCurrent()) return false;
  const deadline = performance.now() + budgetMs;
  connection.sqlite.exec('PRAGMA busy_timeout = 10');
  try {
    return connection.explaining(() => {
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
      return false;
    });
  } catch (error) {
    if (error instanceof StoreError && error.code === 'busy') return true;
    throw error;
  } finally {
    connection.sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
  }
}

/** Readers see at once that a run is lost. Recording it lets its last chunk be indexed and the run be pruned. */
export function closeLostRuns(connection: Connection): void {
  const running = connection
    .statement<{ id: number; lock: string | null }>("SELECT id, lock FROM runs WHERE status = 'running'")
    .all();
  for (const { id } of running.filter(({ lock }) => !isLockHeld(connection.dir, lock))) {
    connection.write(() => {
      // The run may have finished since it was read.
      connection
        .statement(
          `UPDATE runs SET status = 'lost', end_time = stored_at, end_position = ?, lock = NULL
           WHERE id = ? AND status = 'running'`,
        )
        .run(takePositions(connection, 1), id);
      connection.statement("UPDATE chunks SET state = 'sealed' WHERE run_id = ? AND state = 'open'").run(id);
    });
  }
}

import type { Connection } from '../database/connection.js';
import { deleteRunTraces } from '../traces/prune.js';
import type { Pruned } from './prunable.js';
import { deleteChunks, PRUNABLES } from './prunables.js';

/** Free pages below this number are left for the next writes. */
const SPARE_PAGES = 16;
const PAGES_PER_STEP = 512;

/** Deletes a little of the oldest data. Null if nothing was stored before `cutoff`. */
export function pruneStep(connection: Connection, cutoff: number): Pruned | null {
  const byAge = () =>
    PRUNABLES.map((prunable) => ({ prunable, time: prunable.oldest(connection) ?? Infinity }))
      .filter(({ time }) => time < cutoff)
      .sort((a, b) => a.time - b.time || 0);
  if (byAge().length === 0) return null;
  return connection.write(() => {
    const [oldest, next] = byAge();
    const pruned = oldest?.prunable.deleteSome(connection, next?.time ?? Math.ceil(cutoff) - 1);
    mergeIndex(connection);
    return { lines: 0, runs: 0, traces: 0, ...pruned };
  });
}

export function deleteRun(connection: Connection, id: number): void {
  connection.write(() => {
    removeRun(connection, id);
    while (mergeIndex(connection));
  });
  while (reclaimSpace(connection));
}

/** Runs in a write transaction, and gives no space back. */
export function removeRun(connection: Connection, id: number): void {
  deleteChunks(
    connection,
    connection.statement<{ id: number }>('SELECT id FROM chunks WHERE run_id = ?').all(id),
  );
  deleteRunTraces(connection, id);
  connection.statement('DELETE FROM runs WHERE id = ?').run(id);
}

/** Deleting from FTS5 only marks rows. Merging frees their space. False if there was nothing to merge. */
export function mergeIndex(connection: Connection): boolean {
  const command = (text: string, ...values: number[]) => connection.statement(text).run(...values);
  const changes = () => connection.statement<{ n: number }>('SELECT total_changes() AS n').get()!.n;
  if (!connection.statement('SELECT 1 FROM chunk_filters LIMIT 1').get()) {
    command("INSERT INTO chunk_index (chunk_index) VALUES ('delete-all')");
    return false;
  }
  const before = changes();
  command("INSERT INTO chunk_index (chunk_index, rank) VALUES ('merge', 32)");
  return changes() - before > 1;
}

/** Gives some free pages back to the file system. False if there were too few to bother. */
export function reclaimSpace(connection: Connection): boolean {
  if (countPages(connection).free <= SPARE_PAGES) return false;
  connection.write(() => connection.sqlite.exec(`PRAGMA incremental_vacuum(${PAGES_PER_STEP})`));
  // The file shrinks at a checkpoint. Inside a transaction that is left to SQLite.
  if (!connection.sqlite.inTransaction && countPages(connection).free <= SPARE_PAGES) {
    connection.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }
  return true;
}

export function countPages(connection: Connection): { total: number; free: number; size: number } {
  return connection
    .statement<{ total: number; free: number; size: number }>(
      `SELECT page_count AS total, freelist_count AS free, page_size AS size
       FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    )
    .get()!;
}

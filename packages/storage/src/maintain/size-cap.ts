import type { Connection } from '../database/connection.js';
import { readLimits } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { countPages, pruneStep } from './prune.js';

/** What an empty database takes. A smaller cap would evict each line as it is written. */
const SMALLEST_ROOM = 512 * 1024;

/** Deletes the oldest data until the store fits or `deadline` passes. False if there was nothing to do. */
export function enforceSizeCap(connection: Connection, deadline: number): boolean {
  let pruned = false;
  while (isOverCap(connection) && pruneStep(connection, Infinity)) {
    pruned = true;
    if (performance.now() >= deadline) break;
  }
  return pruned;
}

export function refuseOverCap(connection: Connection): void {
  if (!isOverCap(connection)) return;
  throw new StoreError(
    'over_cap',
    `This does not fit under the size cap of ${readLimits(connection).maxMb} MB. ` +
      'Raise CONSOLE_LOG_MAX_MB, or make room with: console-mcp prune',
  );
}

function isOverCap(connection: Connection): boolean {
  const { maxBytes } = readLimits(connection);
  const { total, free, size } = countPages(connection);
  // The rest of the cap is kept for the WAL.
  const room = maxBytes - Math.min(maxBytes / 5, 16 * 2 ** 20);
  return (total - free) * size > Math.max(room, SMALLEST_ROOM);
}

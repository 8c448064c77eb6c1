import type { Connection } from '../database/connection.js';
import { readLimits } from '../database/settings.js';
import { StoreError } from '../store-error.js';
import { listConsumers, OWN_RUNS, type Consumer, type Owner } from './consumers.js';
import { indexChunks } from './index-chunks.js';
import { countPages, mergeIndex, pruneStep } from './prune.js';
import { dropOldestRuns, thinOut } from './shed.js';

/** What an empty database takes. A smaller cap would evict each line as it is written. */
const SMALLEST_ROOM = 512 * 1024;
/** Finding the largest consumer takes time, so each step frees this share of the cap. */
const STEP_SHARE = 1 / 50;
const MAX_STEP_BYTES = 16 * 2 ** 20;

/** Makes the largest consumers shrink until the store fits or `deadline` passes. The `spared` runs go last. False if there was nothing to do. */
export function enforceSizeCap(
  connection: Connection,
  deadline: number,
  spared: readonly number[] = [],
): boolean {
  const { maxBytes } = readLimits(connection);
  const step = (): boolean =>
    shrink(connection, listConsumers(connection), maxBytes, spared) ||
    pruneStep(connection, Infinity) !== null;
  let pruned = false;
  while (bytesOver(connection, maxBytes) > 0 && connection.write(step)) {
    pruned = true;
    if (performance.now() >= deadline) break;
  }
  return pruned;
}

/** The same for a cap on one owner's runs. */
export function enforceOwnCap(
  connection: Connection,
  owner: Owner,
  maxBytes: number,
  deadline: number,
): boolean {
  const isOver = (): boolean =>
    bytesOver(connection, maxBytes) > 0 &&
    (listConsumers(connection, owner)[0]?.bytes ?? 0) > roomUnder(maxBytes);
  let pruned = false;
  while (isOver() && connection.write(() => shrink(connection, listConsumers(connection, owner), maxBytes))) {
    pruned = true;
    if (performance.now() >= deadline) break;
  }
  return pruned;
}

/**
 * An import evicts nothing until it is whole, since it may yet be refused: it must fit, or take at most half of the cap.
 * This notes where one begins. Its writes call `check`, and `makeRoom` follows the last.
 */
export function guardImport(connection: Connection): {
  check(): void;
  makeRoom(runIds: readonly number[]): void;
} {
  const { maxBytes, maxMb } = readLimits(connection);
  const overBefore = bytesOver(connection, maxBytes);
  return {
    check() {
      // The index counts too, or building it later would evict.
      while (indexChunks(connection, Infinity));
      const over = bytesOver(connection, maxBytes);
      if (over <= 0 || over - overBefore <= roomUnder(maxBytes) / 2) return;
      throw new StoreError(
        'over_cap',
        `This does not fit under the size cap of ${maxMb} MB, and is too large to evict older logs for. ` +
          'Raise the cap with console-mcp config or CONSOLE_LOG_MAX_MB, or make room with: console-mcp prune',
      );
    },
    makeRoom: (runIds) => void enforceSizeCap(connection, Infinity, runIds),
  };
}

/** How much must go for the store to fit under a cap. */
export function bytesOver(connection: Connection, maxBytes: number): number {
  const { total, free, size } = countPages(connection);
  return (total - free) * size - roomUnder(maxBytes);
}

/** The rest of the cap is kept for the WAL. */
function roomUnder(maxBytes: number): number {
  return Math.max(maxBytes - Math.min(maxBytes / 5, 16 * 2 ** 20), SMALLEST_ROOM);
}

/** Whole runs go only when no consumer of half the size has anything else to give. */
function shrink(
  connection: Connection,
  consumers: readonly Consumer[],
  maxBytes: number,
  spared: readonly number[] = [],
): boolean {
  const bytes = Math.min(maxBytes * STEP_SHARE, MAX_STEP_BYTES);
  const hasSpared = ({ name, root }: Owner): boolean =>
    spared.length > 0 &&
    connection
      .statement(`${OWN_RUNS} AND id IN (SELECT value FROM json_each(:ids))`)
      .get({ name, root, ids: JSON.stringify(spared) }) !== undefined;
  let next = 0;
  const shrunk = consumers.some((largest) => {
    for (; (consumers[next]?.bytes ?? -1) >= largest.bytes / 2; next++) {
      if (!hasSpared(consumers[next]!) && thinOut(connection, consumers[next]!, bytes)) return true;
    }
    return dropOldestRuns(connection, largest, spared);
  });
  if (shrunk) mergeIndex(connection);
  return shrunk;
}

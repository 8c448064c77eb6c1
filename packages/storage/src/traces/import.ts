import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type TraceDocument } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { takeLiveLock } from '../database/live-lock.js';
import { patiently } from '../database/retry.js';
import { reclaimSpace } from '../maintain/prune.js';
import { guardImport } from '../maintain/size-cap.js';
import { importLocks, pruneAbandonedImport, releaseImport } from './prune.js';
import { writeDocuments } from './write.js';

/**
 * Stores all of the batches or none, and gives the number of documents that were new. Each batch is
 * its own short transaction, so that running commands keep logging; readers see none before the last.
 */
export async function importTraces(
  connection: Connection,
  batches: AsyncIterable<readonly TraceDocument[]> | Iterable<readonly TraceDocument[]>,
): Promise<number> {
  await clearAbandoned(connection);
  const lock = connection.explaining(() => takeLiveLock(connection.dir));
  const write = <T>(work: () => T) => patiently(() => connection.write(work));
  const { check, makeRoom } = guardImport(connection);
  try {
    let added = 0;
    for await (const batch of batches) {
      added += await write(() => {
        // What is skipped as known must not be another import's, which may yet fail.
        if (importLocks(connection).some((name) => name !== lock.name)) {
          throw new InputError('Another import of traces is under way. Try again when it has ended.');
        }
        const count = writeDocuments(connection, lock.name, batch);
        if (count > 0) check();
        return count;
      });
    }
    await write(() => releaseImport(connection, lock.name));
    await patiently(() => makeRoom([]));
    lock.release(true);
    return added;
  } catch (error) {
    lock.release(true);
    // If this fails too, the traces stay hidden and routine maintenance removes them.
    await clearAbandoned(connection).catch(() => {});
    throw error;
  }
}

async function clearAbandoned(connection: Connection): Promise<void> {
  let cleared = false;
  // The pause lets other writers take the lock.
  for (; await patiently(() => pruneAbandonedImport(connection)); cleared = true) await sleep(1);
  while (cleared && (await patiently(() => reclaimSpace(connection))));
}

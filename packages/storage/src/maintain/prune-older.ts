import { setTimeout as sleep } from 'node:timers/promises';
import { and, count, lt, ne, sql } from 'drizzle-orm';
import { patiently } from '../database/retry.js';
import { checkLimit } from '../options.js';
import type { Access } from '../read/access.js';
import { chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import { traces } from '../schema/traces.js';
import { closeLostRuns } from './lost-runs.js';
import { mergeIndex, pruneStep, reclaimSpace } from './prune.js';

const TRANSACTION_MS = 30;
/** Busy writers can pass the lock among themselves for longer than one wait lasts. */
const BRIEFLY = { attempts: 2 };

export interface PruneRequest {
  maxAgeHours: number;
  /** Only count. */
  dryRun?: boolean;
  timeLimitMs?: number;
}

export interface PruneResult {
  lines: number;
  runs: number;
  traces: number;
  /** False if the time limit came first. */
  complete: boolean;
}

/** Deletes the logs and traces stored longer ago than the age, and gives the space back. */
export async function pruneOlder(access: Access, request: PruneRequest): Promise<PruneResult> {
  const cutoff = Date.now() - checkLimit('maxAgeHours', request.maxAgeHours) * 3600_000;
  if (request.dryRun) return { ...countOlder(access, cutoff), complete: true };

  const deadline = performance.now() + (request.timeLimitMs ?? Infinity);
  const { connection } = access.writable();
  const deleted = { lines: 0, runs: 0, traces: 0 };
  const deleteSome = () => {
    for (const until = performance.now() + TRANSACTION_MS; performance.now() < until;) {
      const pruned = pruneStep(connection, cutoff);
      if (!pruned) return mergeIndex(connection);
      deleted.lines += pruned.lines;
      deleted.runs += pruned.runs;
      deleted.traces += pruned.traces;
    }
    return true;
  };
  await patiently(() => closeLostRuns(connection), BRIEFLY);
  for (const step of [() => connection.write(deleteSome), () => reclaimSpace(connection)]) {
    while (await patiently(step, BRIEFLY)) {
      if (performance.now() > deadline) return { ...deleted, complete: false };
      // Writers that wait for the lock look only now and then.
      await sleep(5);
    }
  }
  connection.explaining(() => connection.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  return { ...deleted, complete: true };
}

export function countOlder(access: Access, cutoff: number): Omit<PruneResult, 'complete'> {
  const lines = sql<number>`total(${chunks.debugLines} + ${chunks.infoLines} + ${chunks.warnLines} + ${chunks.errorLines})`;
  const ended = and(lt(runs.storedAt, cutoff), ne(runs.status, 'running'));
  return access.read(({ db }) => ({
    ...db.select({ lines }).from(chunks).where(lt(chunks.storedAt, cutoff)).get()!,
    ...db.select({ runs: count() }).from(runs).where(ended).get()!,
    ...db.select({ traces: count() }).from(traces).where(lt(traces.storedAt, cutoff)).get()!,
  }));
}

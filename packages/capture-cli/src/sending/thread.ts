import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { destinationFromEnv, openStore, storeOptionsFromEnv, type UnsentRun } from '@console-mcp/storage';
import { openCluster } from '@console-mcp/store-opensearch';
import type { SenderData } from './sending.js';

// The entry of the thread that sends. It reads the store as any reader does, so it never holds up the recording.

const POLL_MS = 200;
const LONGEST_PAUSE_MS = 10_000;

const { env, since } = workerData as SenderData;
const finished = new AbortController();
parentPort!.once('message', () => finished.abort());
void send().then((warning) => parentPort!.postMessage(warning));

async function send(): Promise<string | undefined> {
  const destination = destinationFromEnv(env)!;
  const { outbox } = openStore({ dir: storeOptionsFromEnv(env).dir });
  const sender = openCluster(env).sender(outbox);
  const refusedBefore = outbox.backlog(destination).refused?.count ?? 0;
  // A live wrapper sends its own runs. Any wrapper may send those of one that has ended.
  const isOwn = (run: UnsentRun) => run.wrapper === process.pid && run.startTime >= since - 1000;
  for (let pause = POLL_MS; ;) {
    const isLast = finished.signal.aborted;
    try {
      const more = (await sender.sendRuns(isOwn)) || (await sender.sendRuns(({ isLive }) => !isLive));
      pause = more ? 0 : POLL_MS;
      if (more) continue;
      await sender.sendSummaries();
      // A writer that may not delete leaves that to another.
      await sender.expire().catch(() => {});
      if (isLast) break;
    } catch (error) {
      if (isLast) return `not all was sent. ${(error as Error).message} To send the rest: console-mcp sync`;
      pause = Math.min(LONGEST_PAUSE_MS, 2 * pause + POLL_MS);
    }
    await sleep(pause, undefined, { signal: finished.signal }).catch(() => {});
  }
  const { lost_lines, refused } = outbox.backlog(destination);
  // The count stays for `sync`, which must not say that all has arrived.
  if (refused && refused.count > refusedBefore)
    return `OpenSearch refused ${refused.count - refusedBefore} of the documents for good (${refused.reason})`;
  if (lost_lines === 0) return undefined;
  outbox.clearLosses(destination);
  return `retention dropped ${lost_lines} lines before they could be sent to OpenSearch`;
}

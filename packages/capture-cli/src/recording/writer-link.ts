import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as Thread from '../writer/thread.js';
import type { FromWriter, ToWriter, WriterData } from './messages.js';

export interface WriterLink {
  post(message: ToWriter, transfer?: ArrayBuffer[]): void;
  /** Lets the process end. A thread that is done with its run takes the next. */
  release(isDone: boolean): void;
}

type Receive = (message: FromWriter) => void;

const entry = (): URL => new URL('./writer-thread.js', import.meta.url);

let idle: Worker | undefined;

export function startOnThread(data: WriterData, receive: Receive): WriterLink {
  const worker = idle?.removeAllListeners('message').removeAllListeners('error') ?? startThread();
  idle = undefined;
  worker.on('message', receive).on('error', ({ message }) => receive({ type: 'failed', message }));
  worker.ref();
  worker.postMessage({ type: 'start', data });
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    release(isDone) {
      worker.unref();
      if (isDone) idle = worker;
    },
  };
}

function startThread(): Worker {
  return new Worker(entry(), {
    execArgv: [],
    // With streams of its own, the thread leaves ours untouched.
    stdout: true,
    stderr: true,
    // Under a low ceiling V8 lets much less garbage pile up.
    resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 400 },
  });
}

/** A thread takes as long to start as Node itself, and is not needed once there is nothing left to relay. */
export function startHere(data: WriterData, receive: Receive): WriterLink {
  let thread: typeof Thread;
  try {
    thread = createRequire(import.meta.url)(fileURLToPath(entry())) as typeof Thread;
  } catch {
    // Not every Node can require an ES module. The thread reports any other fault.
    return startOnThread(data, receive);
  }
  return { post: thread.startWriter(data, receive), release() {} };
}

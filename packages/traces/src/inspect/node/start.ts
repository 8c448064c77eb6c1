import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BroadcastChannel, isMainThread, threadId, Worker } from 'node:worker_threads';
import type { Journal } from '../../record/journal/journal.js';
import { PROBES_GLOBAL, type Settings } from '../../record/protocol.js';
import { WATCHING_MARK } from '../protocol.js';
import { CHANNEL, Phase, type AgentData, type FromThread, type Request } from './link.js';
import type { Lookout } from './thread/lookout.js';

/** The longest that a thread waits for the agent. */
const PATIENCE_MS = 2000;

// Taken before the program can replace them.
const { getBuiltinModule } = process;
const { exchange, store, wait } = Atomics;

/** Only the main thread has it. */
let thread: Worker | undefined;

/** Node.js prints "Waiting for the debugger to disconnect..." if a process ends while the agent has a session open. */
export interface Agent {
  /** Returns once the agent has closed its sessions and sent what was caught. */
  leave(): void;
  /** The process has not ended after all. */
  stay(): void;
}

/** Lets the agent look into this thread. The main thread also starts it. `folder` holds the recorder's bundles. */
export function startAgent(folder: string, settings: Settings, journal: Journal): Agent | undefined {
  if (!process.features.inspector) return undefined;
  let lookout: Lookout | undefined;
  const create = (): Lookout =>
    journal.createLookout({
      folder,
      session: new (getBuiltinModule('node:inspector').Session)(),
      report: (report) => tell({ ...report, thread: threadId }),
    });
  Object.defineProperty(Reflect.get(globalThis, PROBES_GLOBAL), 'lookout', {
    get: () => (lookout ??= create()),
  });
  let hasSent = false;
  journal.requests.onFailed = (request) => {
    hasSent = true;
    tell({ type: 'failed', request });
  };
  const isWatched = existsSync(join(settings.spool, WATCHING_MARK));
  if (!isMainThread) return void (isWatched && ask('join'));

  const [phase, ready] = [createFlag(), createFlag()];
  startThread(join(folder, 'trace-agent.cjs'), { socket: settings.agents, phase, ready });
  if (isWatched) wait(ready, 0, 0, PATIENCE_MS);
  return {
    leave: () => void ((exchange(phase, 0, Phase.ending) === Phase.engaged || hasSent) && ask('leave')),
    stay() {
      store(phase, 0, Phase.idle);
      tell({ type: 'join', done: createFlag() });
    },
  };
}

/** It starts at once, since a thread that spins could not start it later. Nobody waits for it. */
function startThread(file: string, workerData: AgentData): void {
  const { nextTick } = process;
  // The constructor would announce the thread to `process.on('worker')` in the next tick.
  process.nextTick = () => {};
  try {
    // With streams of its own, it does not make the process set up `process.stdout`.
    thread = new Worker(file, { workerData, env: {}, execArgv: [], stdout: true, stderr: true });
    thread.on('error', () => {}).unref();
  } finally {
    process.nextTick = nextTick;
  }
}

function ask(type: Request['type']): void {
  const done = createFlag();
  tell({ type, done });
  wait(done, 0, 0, PATIENCE_MS);
}

function tell(message: FromThread): void {
  // Unlike the channel, this keeps a message for an agent that is still starting.
  if (thread) return thread.postMessage(message);
  // A channel that stayed open would pile up what the other threads say.
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(message);
  channel.close();
}

function createFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

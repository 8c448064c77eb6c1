import type { Runtime, Session } from 'node:inspector';
import { LOOKOUT, Phase } from '../link.js';

/** One of the program's threads. */
export interface Thread {
  name: string;
  /** Interrupts it to call its `Lookout`, as in `look()`. Undefined if it has none, or has ended. */
  call(text: string): Promise<unknown>;
}

export interface Visit {
  main: Thread;
  /** The main thread lists them, so this waits while native code holds that. */
  workers: Promise<Thread[]>;
}

type Evaluated = Runtime.EvaluateReturnType | undefined;

/** Reaches the program's threads through inspector sessions, which open no port. None is open between visits. */
export class Threads {
  readonly #sessions = new Set<Session>();

  constructor(
    private readonly phase: Int32Array,
    private readonly isWatching: () => boolean,
  ) {}

  /** Undefined once the process is ending. */
  async visit<T>(use: (visit: Visit) => Promise<T>): Promise<T | undefined> {
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    if (Atomics.compareExchange(this.phase, 0, Phase.idle, Phase.engaged) === Phase.ending) return undefined;
    this.#sessions.add(session);
    try {
      session.connectToMainThread();
      const call = async (text: string): Promise<unknown> =>
        ((await post(session, 'Runtime.evaluate', evaluation(text))) as Evaluated)?.result.value;
      return await use({ main: { name: 'main', call }, workers: findWorkers(session) });
    } finally {
      session.disconnect();
      this.#sessions.delete(session);
      if (this.#sessions.size === 0 && !this.isWatching())
        Atomics.compareExchange(this.phase, 0, Phase.engaged, Phase.idle);
    }
  }

  leave(): void {
    for (const session of this.#sessions) session.disconnect();
  }
}

async function findWorkers(session: Session): Promise<Thread[]> {
  const workers: Thread[] = [];
  const ended = new Set<string>();
  const waiting = new Map<number, { sessionId: string; resolve: (value: unknown) => void }>();
  session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
    const call = (text: string): Promise<unknown> =>
      new Promise((resolve) => {
        if (ended.has(sessionId)) return resolve(undefined);
        const id = waiting.size + 1;
        waiting.set(id, { sessionId, resolve });
        const message = JSON.stringify({ id, method: 'Runtime.evaluate', params: evaluation(text) });
        void post(session, 'NodeWorker.sendMessageToWorker', { sessionId, message });
      });
    // The title is "[worker 3]", and then the name that the program gave it, or "WorkerThread".
    workers.push({ name: workerInfo.title.replace(/[[\]]|WorkerThread$/g, '').trim(), call });
  });
  session.on('NodeWorker.receivedMessageFromWorker', ({ params }) => {
    const { id, result } = JSON.parse(params.message) as { id: number; result: Evaluated };
    waiting.get(id)?.resolve(result?.result.value);
  });
  session.on('NodeWorker.detachedFromWorker', ({ params }) => {
    ended.add(params.sessionId);
    for (const { sessionId, resolve } of waiting.values()) if (ended.has(sessionId)) resolve(undefined);
  });
  await post(session, 'NodeWorker.enable', { waitForDebuggerOnStart: false });
  return workers;
}

/** `silent` keeps a user's debugger from pausing on the error in a thread that has no lookout. */
function evaluation(call: string): Runtime.EvaluateParameterType {
  return { expression: `${LOOKOUT}.${call}`, returnByValue: true, silent: true };
}

/** Undefined where it fails, as it does once the session is closed. */
function post(session: Session, method: string, params: object): Promise<unknown> {
  return new Promise((resolve) => session.post(method, params, (_error, result) => resolve(result))).catch(
    () => undefined,
  );
}

import { fork, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InputError } from '@console-mcp/core';

export interface QueryPoolOptions {
  /** The file that a worker runs. It calls `answerQuestions`. */
  entry: URL;
  heapMb: number;
  /** For a whole question, with its wait for a worker. */
  timeLimitMs: number;
  /** The error for a worker that passed a limit. */
  stopped(limit: 'memory' | 'time'): Error;
  /** The error for any other failure that is not the query's fault. */
  failure(message: string): Error;
}

export type Answer = { result: unknown } | { error: string; isInputError: boolean };

const MAX_WORKERS = 3;
const IDLE_MS = 30_000;

/**
 * Runs queries in child processes. A thread would not do: at its heap limit it can abort the
 * whole process, and it cannot be ended safely inside SQLite. One is kept for a while for the next query.
 */
export class QueryPool<Question extends object, Result> {
  readonly #workers = new Set<ChildProcess>();
  readonly #events = new EventEmitter().setMaxListeners(0);
  #idle: { worker: ChildProcess; timer: NodeJS.Timeout } | undefined;

  constructor(private readonly options: QueryPoolOptions) {}

  /** Stops, with the signal's reason, as soon as that is aborted. */
  async run(question: Question, signal?: AbortSignal): Promise<Result> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(this.options.stopped('time')), this.options.timeLimitMs);
    try {
      return await this.#answer(question, signal ? AbortSignal.any([signal, stop.signal]) : stop.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  async #answer(question: Question, signal: AbortSignal): Promise<Result> {
    while (!this.#idle && this.#workers.size >= MAX_WORKERS)
      await once(this.#events, 'vacancy', { signal }).catch(() => signal.throwIfAborted());
    signal.throwIfAborted();
    const worker = this.#takeIdle() ?? this.#start();
    let answer: Answer;
    try {
      answer = await this.#ask(worker, question, signal);
    } catch (error) {
      this.#stop(worker);
      throw error;
    }
    this.#rest(worker);
    if ('result' in answer) return answer.result as Result;
    throw answer.isInputError ? new InputError(answer.error) : this.options.failure(answer.error);
  }

  close(): void {
    this.#takeIdle();
    for (const worker of this.#workers) this.#stop(worker);
  }

  #start(): ChildProcess {
    const { entry, heapMb } = this.options;
    const worker = fork(fileURLToPath(entry), [], {
      execArgv: [`--max-old-space-size=${heapMb}`],
      // The user's Node options are meant for the user's programs, the recorder among them.
      env: { ...process.env, NODE_OPTIONS: '' },
      stdio: ['pipe', 'ignore', 'pipe', 'ipc'],
    });
    this.#workers.add(worker);
    worker.on('exit', () => this.#stop(worker)).on('error', () => this.#stop(worker));
    // The timer of a query's limit keeps this process alive meanwhile; an idle worker does not.
    for (const handle of [worker, worker.channel, worker.stdin as Socket, worker.stderr as Socket])
      handle?.unref();
    return worker;
  }

  async #ask(worker: ChildProcess, question: Question, signal: AbortSignal): Promise<Answer> {
    let complaints = '';
    const onComplaint = (data: Buffer) => (complaints = (complaints + data.toString()).slice(0, 10_000));
    const answered = new AbortController();
    const until = { signal: AbortSignal.any([signal, answered.signal]) };
    worker.stderr?.on('data', onComplaint);
    const ended = once(worker, 'close', until).then(([code, name]) => {
      throw new Error(complaints || `it ended with ${name ?? `status ${code}`}`);
    });
    if (worker.connected) worker.send(question);
    try {
      return (await Promise.race([once(worker, 'message', until), ended]))[0] as Answer;
    } catch (error) {
      signal.throwIfAborted();
      throw this.#explain((error as Error).message);
    } finally {
      answered.abort();
      worker.stderr?.off('data', onComplaint);
    }
  }

  #explain(cause: string): Error {
    if (/out of memory|invalid (array|size|table)/i.test(cause)) return this.options.stopped('memory');
    if (cause.includes('out of time')) return this.options.stopped('time');
    return this.options.failure(
      `The process that runs queries failed: ${/^\w*Error\b.*/m.exec(cause)?.[0] ?? cause.slice(0, 300)}`,
    );
  }

  #takeIdle(): ChildProcess | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.worker;
  }

  #rest(worker: ChildProcess): void {
    if (this.#idle || !this.#workers.has(worker)) return this.#stop(worker);
    this.#idle = { worker, timer: setTimeout(() => this.#stop(worker), IDLE_MS).unref() };
    this.#events.emit('vacancy');
  }

  #stop(worker: ChildProcess): void {
    if (this.#idle?.worker === worker) this.#takeIdle();
    if (!this.#workers.delete(worker)) return;
    worker.kill('SIGKILL');
    this.#events.emit('vacancy');
  }
}

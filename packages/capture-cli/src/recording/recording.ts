import { Worker } from 'node:worker_threads';
import type { Exit, Source, TerminalSize } from '@console-mcp/core';
import type { CaptureHost } from '../options.js';
import {
  ABANDONED,
  QUEUED_PACKETS,
  type FromWriter,
  type RunStart,
  type ToWriter,
  type WriterData,
} from './messages.js';
import { OutputQueue } from './queue.js';

/** A writer that has taken nothing for this long no longer holds the child back. */
const STALL_MS = 1000;
/** After the child's exit, how long a writer may go without progress. */
const EXIT_WAIT_SECONDS = 20;
/** Long enough for the writer to come back from one wait for a lock. */
const ABANDON_MS = 2500;

/** The relay's side of the writer thread. SQLite blocks while it waits for a lock, so it runs over there. */
export class Recording {
  /** Called when `full` may have turned false. */
  onRoom = (): void => {};
  private worker: Worker | undefined;
  private readonly early: ToWriter[] = [];
  private readonly queue = new OutputQueue((message, transfer) => this.send(message, transfer));
  private readonly shared = new Int32Array(new SharedArrayBuffer(8));
  private stallTimer: NodeJS.Timeout | undefined;
  private exitTimer: NodeJS.Timeout | undefined;
  private stalled = false;
  private ended = false;
  private warned = false;
  private onPaused = (): void => {};
  private onEnded = (): void => {};

  constructor(private readonly host: CaptureHost) {}

  /** The relay should stop reading until `onRoom`. */
  get full(): boolean {
    return this.queue.long && !this.stalled && !this.ended;
  }

  start(run: RunStart): void {
    const { cwd, env } = this.host;
    const workerData: WriterData = { ...run, cwd, env: { ...env }, shared: this.shared };
    try {
      // With streams of its own, the thread leaves ours untouched.
      this.worker = new Worker(new URL('./writer-thread.js', import.meta.url), {
        workerData,
        execArgv: [],
        stdout: true,
        stderr: true,
        resourceLimits: { maxYoungGenerationSizeMb: 48 },
      });
    } catch (error) {
      return this.fail((error as Error).message);
    }
    this.worker.on('message', (message: FromWriter) => this.receive(message));
    this.worker.on('error', (error) => this.fail(error.message));
    for (const message of this.early.splice(0)) this.send(message);
  }

  write(source: Source, bytes: Buffer): void {
    if (!this.ended) this.queue.write(source, bytes, Date.now());
  }

  resize(size: TerminalSize): void {
    this.queue.flush();
    this.send({ type: 'resize', size });
  }

  /** Settles when all so far is stored. The writer then leaves the store alone until `resume`. */
  async pause(): Promise<void> {
    if (this.ended) return;
    this.queue.flush();
    this.send({ type: 'pause' });
    await new Promise<void>((resolve) => (this.onPaused = resolve));
  }

  resume(): void {
    this.send({ type: 'resume' });
  }

  /** Settles when the run is stored, or when waiting for that has been given up. */
  async finish(exit: Exit, impatience: Promise<void>): Promise<void> {
    if (this.ended) return;
    const time = Date.now();
    this.queue.end(time);
    this.send({ type: 'finish', exit, time });
    const abandon = (): void => {
      if (this.ended) return;
      this.warn('gave up waiting for the log store, so the end of this run is not recorded');
      Atomics.store(this.shared, ABANDONED, 1);
      setTimeout(() => this.end(), ABANDON_MS).unref();
    };
    this.exitTimer = setTimeout(abandon, EXIT_WAIT_SECONDS * 1000);
    void impatience.then(abandon);
    await new Promise<void>((resolve) => (this.onEnded = resolve));
  }

  private send(message: ToWriter, transfer?: ArrayBuffer[]): void {
    if (this.ended) return;
    if (!this.worker) return void this.early.push(message);
    if (message.type === 'output') {
      Atomics.add(this.shared, QUEUED_PACKETS, 1);
      this.watchForStall();
    }
    this.worker.postMessage(message, transfer);
    if (message.type === 'dropped')
      this.warn('the log store was busy, so some lines are missing from the log');
  }

  private receive(message: FromWriter): void {
    if (message.type === 'taken') this.noteProgress();
    else if (message.type === 'paused') this.onPaused();
    else if (message.type === 'done') this.end();
    else if (message.type === 'failed') this.fail(message.message);
    else if (message.type === 'warning') this.host.warn(message.message);
    else if (this.exitTimer) {
      this.warn(
        `the log store is locked; waiting up to ${EXIT_WAIT_SECONDS} s to record the rest of this run`,
      );
    }
  }

  private noteProgress(): void {
    this.queue.taken(Date.now());
    this.stalled = false;
    this.exitTimer?.refresh();
    clearTimeout(this.stallTimer);
    this.stallTimer = undefined;
    if (!this.queue.empty) this.watchForStall();
    this.onRoom();
  }

  private watchForStall(): void {
    this.stallTimer ??= setTimeout(() => {
      this.stalled = true;
      this.onRoom();
    }, STALL_MS).unref();
  }

  private fail(reason: string): void {
    this.warn(`this run is not being recorded: ${reason.replace(/\s+/g, ' ')}`);
    this.end();
  }

  private end(): void {
    this.ended = true;
    clearTimeout(this.exitTimer);
    this.worker?.unref();
    this.onRoom();
    this.onPaused();
    this.onEnded();
  }

  private warn(message: string): void {
    if (!this.warned) this.host.warn(message);
    this.warned = true;
  }
}

import type { Exit, Source, TerminalSize } from '@console-mcp/core';
import type { BrowserReport } from '@console-mcp/ingest';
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
import { withSandboxAdvice } from './sandbox.js';
import { startHere, startOnThread, type WriterLink } from './writer-link.js';

/** A command that is over sooner than this is stored without a thread. */
const THREAD_DELAY_MS = 20;
/** A writer that has taken nothing for this long no longer holds the child back. */
const STALL_MS = 1000;
/** Long enough for the writer to come back from one wait for a lock. */
const ABANDON_MS = 2500;

/** The relay's side of the writer thread. SQLite blocks while it waits for a lock, so it runs over there. */
export class Recording {
  /** Called when `full` may have turned false. */
  onRoom = (): void => {};
  private data: WriterData | undefined;
  private link: WriterLink | undefined;
  private startTimer: NodeJS.Timeout | undefined;
  private readonly early: ToWriter[] = [];
  private readonly queue = new OutputQueue((message, transfer) => this.send(message, transfer));
  private readonly shared = new Int32Array(new SharedArrayBuffer(8));
  private stallTimer: NodeJS.Timeout | undefined;
  private stalled = false;
  private ended = false;
  private warned = false;
  /** Those who wait for the writer to forget a text, oldest first. */
  private readonly onForgot: ((isDone: boolean) => void)[] = [];
  private onPaused = (): void => {};
  private onEnded = (): void => {};

  constructor(private readonly host: CaptureHost) {}

  /** The relay should stop reading until `onRoom`. */
  get full(): boolean {
    return this.queue.isFull(this.stalled) && !this.ended;
  }

  start(run: RunStart): void {
    const { cwd, env } = this.host;
    this.data = { ...run, cwd, env: { ...env }, shared: this.shared };
    this.startTimer = setTimeout(() => this.connect(startOnThread), THREAD_DELAY_MS);
  }

  /** `part` names the followed file that the bytes are from. */
  write(source: Source, bytes: Buffer, part?: string): void {
    if (!this.ended) this.queue.write({ source, part, time: Date.now() }, bytes);
  }

  report(reports: BrowserReport[]): void {
    this.queue.flush();
    this.send({ type: 'reports', reports });
  }

  noteRepeat(text: string, isBeginning: boolean, time: number = Date.now()): void {
    this.queue.flush();
    this.send({ type: 'repeat', text, time, isBeginning });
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

  /** True once nothing that is written from now on can hold the text. */
  async forget(text: string): Promise<boolean> {
    if (this.ended) return true;
    this.send({ type: 'forget', text });
    return new Promise((resolve) => this.onForgot.push(resolve));
  }

  /** Settles when the run is stored, or when waiting for that has been given up. */
  async finish(exit: Exit, impatience: Promise<void>): Promise<void> {
    if (this.ended) return;
    this.queue.flush();
    this.send({ type: 'finish', exit, time: Date.now() });
    const ended = new Promise<void>((resolve) => (this.onEnded = resolve));
    void impatience.then(() => this.abandon());
    this.connect(startHere);
    await ended;
  }

  private connect(start: typeof startOnThread): void {
    clearTimeout(this.startTimer);
    if (this.link || this.ended || !this.data) return;
    try {
      this.link = start(this.data, (message) => this.receive(message));
    } catch (error) {
      return this.fail((error as Error).message);
    }
    for (const message of this.early.splice(0)) this.send(message);
  }

  private abandon(): void {
    Atomics.store(this.shared, ABANDONED, 1);
    setTimeout(() => {
      if (!this.ended) this.warn('gave up waiting for the log store, so the end of this run is not recorded');
      this.end();
    }, ABANDON_MS).unref();
  }

  private send(message: ToWriter, transfer?: ArrayBuffer[]): void {
    if (this.ended) return;
    if (!this.link) return void this.early.push(message);
    if (message.type === 'output') {
      Atomics.add(this.shared, QUEUED_PACKETS, 1);
      this.watchForStall();
    }
    this.link.post(message, transfer);
  }

  private receive(message: FromWriter): void {
    if (this.ended) return;
    if (message.type === 'taken') this.noteProgress();
    else if (message.type === 'paused') this.onPaused();
    else if (message.type === 'forgot') this.onForgot.shift()?.(message.isDone);
    else if (message.type === 'done') this.end(true);
    else if (message.type === 'failed') this.fail(message.message);
    else if (message.type === 'warning') this.host.warn(message.message);
    else if (message.type === 'trouble') this.warn(message.message);
  }

  private noteProgress(): void {
    this.queue.taken();
    this.stalled = false;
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
    this.warn(`this run is not being recorded: ${reason}`);
    this.end();
  }

  private end(isDone = false): void {
    if (!this.ended) this.link?.release(isDone);
    this.ended = true;
    this.onRoom();
    this.onPaused();
    for (const answer of this.onForgot.splice(0)) answer(isDone);
    this.onEnded();
  }

  private warn(message: string): void {
    if (!this.warned) this.host.warn(withSandboxAdvice(message, this.host.env).replace(/\s+/g, ' '));
    this.warned = true;
  }
}

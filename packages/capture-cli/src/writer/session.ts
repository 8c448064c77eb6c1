import { OutputRecorder, parseLineTime, type Exit, type OutputBatch, type Source } from '@console-mcp/core';
import type { GitHead } from '@console-mcp/git-context';
import {
  openWriter,
  storeOptionsFromEnv,
  StoreError,
  type RunWriter,
  type Writer,
} from '@console-mcp/storage';
import {
  ABANDONED,
  QUEUED_PACKETS,
  type FromWriter,
  type Packet,
  type ToWriter,
  type WriterData,
} from '../recording/messages.js';
import { describeCommand } from './describe-command.js';
import { Notifier } from './notifier.js';
import { PipedLog } from './piped-log.js';
import { ResourceMeter } from './resources.js';
import { Timers } from './timers.js';

const COMMIT_MS = 45;
/** An open error may stay so for long, and only its closing is awaited. */
const OPEN_ERROR_MS = 150;
/** In a flood messages starve the timers, so size starts a commit too. */
const COMMIT_BYTES = 1 << 20;
/** One packet of gzip can hold far more than that. */
const MAX_UNCOMMITTED_BYTES = 4 << 20;
const IDLE_MS = 300;
const MAINTAIN_STEP_MS = 20;
const MAINTAIN_BUSY_EVERY_MS = 5000;
const MAINTAIN_AT_EXIT_MS = 3;
const FIRST_SAMPLE_MS = 1000;
const SAMPLE_MS = 3000;

/** One run on the writer thread: it turns packets into batches, and decides when the store is written. */
export class Session {
  private readonly writer: Writer;
  private readonly run: RunWriter;
  private readonly recorder: OutputRecorder;
  private readonly pipedLog: PipedLog | null;
  private readonly notifier: Notifier | null;
  private readonly meter: ResourceMeter | null;
  private readonly timers = new Timers<'commit' | 'maintain' | 'sample'>();
  private uncommittedBytes = 0;
  /** In a flood, the batch that other threads compress while this one reads the next. */
  private ahead: { batch: OutputBatch; prepared: Promise<void> } | null = null;
  /** What readers now see of the unfinished lines and open errors. */
  private shown = '[[],[]]';
  private maintainedAt = Date.now();
  /** When the child printed the last bytes that we have read. */
  private readUpTo = 0;

  constructor(
    private readonly data: WriterData,
    { project, branch, commit }: GitHead,
    private readonly tell: (message: FromWriter) => void,
  ) {
    const { options, cwd, env, pid, startTime } = data;
    const fromStdin = options.command[0] === '-';
    const warn = (message: string): void => tell({ type: 'warning', message });
    const start = { name: options.name, command: describeCommand(data), cwd, pid, startTime };
    this.writer = this.patiently(() => openWriter({ ...storeOptionsFromEnv(env), onNotice: warn }));
    this.run = this.patiently(() => this.writer.startRun({ ...start, project, branch, commit }));
    const timeOf = fromStdin ? (text: string) => parseLineTime(text, Date.now()) : undefined;
    this.recorder = new OutputRecorder({ cwd, levels: options.levels, redact: options.redact, timeOf });
    this.pipedLog = fromStdin
      ? new PipedLog((bytes, time) => this.record('stdout', bytes, time), warn)
      : null;
    this.notifier = options.notify ? new Notifier(options.name, data, warn) : null;
    this.meter = fromStdin ? null : new ResourceMeter(pid, startTime);
    this.timers.set('sample', FIRST_SAMPLE_MS, () => this.sample());
    this.timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
  }

  async receive(message: ToWriter): Promise<void> {
    if (message.type === 'output') {
      await this.take(message);
      Atomics.sub(this.data.shared, QUEUED_PACKETS, 1);
      this.tell({ type: 'taken' });
    } else if (message.type === 'dropped') {
      this.recorder.markDropped(message.source, message.lines, message.time);
      this.commit();
    } else if (message.type === 'resize') {
      this.recorder.resize(message.size);
    } else if (message.type === 'finish') {
      await this.finish(message.exit, message.time);
      this.tell({ type: 'done' });
    } else if (message.type === 'pause') {
      this.commit(Date.now() + 2 * COMMIT_MS);
      this.timers.pause();
      this.tell({ type: 'paused' });
    } else {
      this.timers.resume();
    }
  }

  private async take({ bytes, pieces }: Packet): Promise<void> {
    let start = 0;
    for (const { source, time, end } of pieces) {
      if (this.pipedLog) await this.pipedLog.write(bytes.subarray(start, end), time);
      else this.record(source, bytes.subarray(start, end), time);
      start = end;
    }
    if (this.uncommittedBytes < COMMIT_BYTES) return;
    await this.ahead?.prepared;
    const batch = this.drain(this.readUpTo);
    this.ahead = { batch, prepared: this.run.prepare(batch) };
    this.timers.set('commit', 2 * COMMIT_MS, () => this.commit());
  }

  private record(source: Source, bytes: Uint8Array, time: number): void {
    this.recorder.write(source, bytes, time);
    this.readUpTo = time;
    this.uncommittedBytes += bytes.length;
    if (this.uncommittedBytes >= MAX_UNCOMMITTED_BYTES) this.commit(time);
    if (!this.ahead) this.timers.setWithin('commit', COMMIT_MS, () => this.commit());
  }

  private commit(now = this.childClock()): void {
    const batch = this.drain(now);
    this.append(batch);
    const waiting = this.recorder.waiting(now);
    if (waiting || batch.openErrors.length > 0) {
      this.timers.set('commit', waiting ? COMMIT_MS : OPEN_ERROR_MS, () => this.commit());
    }
  }

  private drain(now: number): OutputBatch {
    this.appendAhead();
    this.uncommittedBytes = 0;
    return this.recorder.drain(now);
  }

  private appendAhead(): void {
    if (this.ahead) this.append(this.ahead.batch);
    this.ahead = null;
  }

  private append(batch: OutputBatch): void {
    const shown = JSON.stringify([batch.partialLines, batch.openErrors]);
    if (batch.lines.length + batch.errors.length === 0 && !batch.rebuild && shown === this.shown) return;
    this.shown = shown;
    this.notifier?.notice(batch);
    this.patiently(() => this.run.append(batch));
    if (Date.now() - this.maintainedAt >= MAINTAIN_BUSY_EVERY_MS) this.maintain(MAINTAIN_STEP_MS);
    this.timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
  }

  /** While we work through a backlog, output that is still in the queue must not look like a silence. */
  private childClock(): number {
    return Atomics.load(this.data.shared, QUEUED_PACKETS) > 0 ? this.readUpTo : Date.now();
  }

  private maintain(budgetMs: number): boolean {
    this.maintainedAt = Date.now();
    return this.writer.maintain(budgetMs);
  }

  private maintainWhileIdle(): void {
    if (this.maintain(MAINTAIN_STEP_MS))
      this.timers.set('maintain', MAINTAIN_STEP_MS, () => this.maintainWhileIdle());
  }

  private sample(): void {
    const sample = this.meter?.read(Date.now());
    if (!sample) return;
    this.patiently(() => this.run.sample(sample));
    this.timers.set('sample', SAMPLE_MS, () => this.sample());
  }

  private async finish(exit: Exit, time: number): Promise<void> {
    await this.pipedLog?.end(time);
    this.timers.pause();
    this.appendAhead();
    // A command whose reader has gone, as under `| head`, has met no error worth a group.
    const outcome = { ...exit, stopped: exit.stopped || exit.signal === 'SIGPIPE' };
    const batch = this.recorder.finish(outcome, time);
    this.notifier?.finish(batch, outcome);
    this.patiently(() => this.run.finish(batch, exit, time));
    try {
      this.maintain(MAINTAIN_AT_EXIT_MS);
    } catch {
      // The run is stored, and the work keeps for the next process.
    }
    this.writer.close();
  }

  /** Repeats a write for as long as the store is locked. Each attempt waits by itself. */
  private patiently<T>(write: () => T): T {
    for (;;) {
      try {
        return write();
      } catch (error) {
        const locked = error instanceof StoreError && error.code === 'busy';
        if (!locked || Atomics.load(this.data.shared, ABANDONED) === 1) throw error;
        this.tell({ type: 'locked' });
        Atomics.wait(this.data.shared, ABANDONED, 0, 10);
      }
    }
  }
}

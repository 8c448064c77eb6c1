import { OutputRecorder, parseLineTime, type Exit, type OutputBatch } from '@console-mcp/core';
import type { GitHead } from '@console-mcp/git-context';
import {
  openWriter,
  storeOptionsFromEnv,
  StoreError,
  type RunWriter,
  type Writer,
} from '@console-mcp/storage';
import { ABANDONED, QUEUED_PACKETS } from '../recording/messages.js';
import type { FromWriter, Packet, ToWriter, WriterData } from '../recording/messages.js';
import { Committer } from './committer.js';
import { describeCommand } from './describe-command.js';
import { Notifier } from './notifier.js';
import { PipedLog } from './piped-log.js';
import { ResourceMeter } from './resources.js';
import type { Timers } from './timers.js';
import { TraceFeed } from './trace-feed.js';

const IDLE_MS = 300;
const MAINTAIN_STEP_MS = 20;
const MAINTAIN_BUSY_EVERY_MS = 5000;
const MAINTAIN_AT_EXIT_MS = 3;
const FIRST_SAMPLE_MS = 1000;
const SAMPLE_MS = 3000;

/** The writing side of one run: its output, its samples and the store's upkeep. */
export class Session {
  private readonly writer: Writer;
  private readonly run: RunWriter;
  private readonly recorder: OutputRecorder;
  private readonly committer: Committer;
  private readonly pipedLog: PipedLog | null;
  private readonly notifier: Notifier | null;
  private readonly meter: ResourceMeter | null;
  private readonly traceFeed: TraceFeed | undefined;
  private maintainedAt = Date.now();

  constructor(
    private readonly data: WriterData,
    { project, branch, commit }: GitHead,
    private readonly timers: Timers,
    private readonly tell: (message: FromWriter) => void,
  ) {
    const { options, cwd, env, pid, startTime } = data;
    const fromStdin = options.command[0] === '-';
    const warn = (message: string): void => tell({ type: 'warning', message });
    const start = { name: options.name, command: describeCommand(data), cwd, pid, startTime };
    this.writer = this.patiently(() => openWriter({ ...storeOptionsFromEnv(env), onNotice: warn }));
    this.run = this.patiently(() => this.writer.startRun({ ...start, project, branch, commit }));
    tell({ type: 'started' });
    const timeOf = fromStdin ? (text: string) => parseLineTime(text, Date.now()) : undefined;
    this.recorder = new OutputRecorder({ cwd, levels: options.levels, redact: options.redact, timeOf });
    this.committer = new Committer(
      this.recorder,
      { prepare: (batch) => this.run.prepare(batch), append: (batch) => this.append(batch) },
      timers,
      () => Atomics.load(data.shared, QUEUED_PACKETS),
    );
    this.pipedLog = fromStdin
      ? new PipedLog((bytes, time) => this.committer.write('stdout', bytes, time), warn)
      : null;
    this.notifier = options.notify ? new Notifier(options.name, data, warn) : null;
    this.meter = fromStdin ? null : new ResourceMeter(pid, startTime);
    this.traceFeed =
      data.spool &&
      new TraceFeed(
        data.spool,
        (records) => this.patiently(() => this.run.appendTraces(records)),
        timers,
        tell,
      );
    timers.set('sample', Math.max(0, startTime + FIRST_SAMPLE_MS - Date.now()), () => this.sample());
    timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
  }

  async receive(message: ToWriter): Promise<void> {
    if (message.type === 'output') {
      await this.take(message);
      Atomics.sub(this.data.shared, QUEUED_PACKETS, 1);
      this.tell({ type: 'taken' });
    } else if (message.type === 'dropped') {
      this.recorder.markDropped(message.source, message.lines, message.time);
      this.committer.flush();
    } else if (message.type === 'resize') {
      this.recorder.resize(message.size);
    } else if (message.type === 'finish') {
      await this.finish(message.exit, message.time);
      this.tell({ type: 'done' });
    } else if (message.type === 'pause') {
      this.committer.flush();
      this.timers.pause();
      this.tell({ type: 'paused' });
    } else {
      this.timers.resume();
    }
  }

  /** A run that is closed unfinished reads as lost. */
  close(): void {
    try {
      this.writer.close();
    } catch {
      // The user has been told of the fault that led here.
    }
  }

  private async take({ bytes, pieces }: Packet): Promise<void> {
    let start = 0;
    for (const { source, time, end } of pieces) {
      if (this.pipedLog) await this.pipedLog.write(bytes.subarray(start, end), time);
      else this.committer.write(source, bytes.subarray(start, end), time);
      start = end;
    }
    await this.committer.endPacket();
  }

  private append(batch: OutputBatch): void {
    this.notifier?.notice(batch);
    this.patiently(() => this.run.append(batch));
    if (Date.now() - this.maintainedAt >= MAINTAIN_BUSY_EVERY_MS) this.maintain(MAINTAIN_STEP_MS);
    this.timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
  }

  private maintain(budgetMs: number): boolean {
    this.maintainedAt = Date.now();
    return this.writer.maintain(budgetMs);
  }

  private maintainWhileIdle(): void {
    if (!this.maintain(MAINTAIN_STEP_MS)) return;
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
    this.committer.appendAhead();
    this.timers.close();
    this.traceFeed?.finish(time, () => Atomics.load(this.data.shared, ABANDONED) === 1);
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
    this.close();
  }

  /** Repeats a write for as long as the store is locked. Each attempt waits by itself. */
  private patiently<T>(write: () => T): T {
    for (;;) {
      try {
        return write();
      } catch (error) {
        const locked = error instanceof StoreError && error.code === 'busy';
        if (!locked) throw error;
        this.tell({ type: 'locked' });
        if (Atomics.wait(this.data.shared, ABANDONED, 0, 10) === 'not-equal') throw error;
      }
    }
  }
}

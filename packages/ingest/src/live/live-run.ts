import { setTimeout as sleep } from 'node:timers/promises';
import { BROWSER, REPEATS } from '@console-mcp/core';
import type { Exit, OutputBatch, RecorderOptions, Source, TerminalSize } from '@console-mcp/core';
import type { ResourceSample, RunStart, StoreOptions } from '@console-mcp/storage';
import type { TraceSpool } from '@console-mcp/traces';
import { PipedLog } from '../files/piped-log.js';
import { DiskFiles } from '../places/project-files.js';
import type { BrowserReport } from '../parts/browser-recorder.js';
import { RunRecorder } from '../parts/run-recorder.js';
import { CheckoutFeed, type CheckoutReader } from './checkout-feed.js';
import { Committer } from './committer.js';
import { ForgottenTexts } from './forgotten-texts.js';
import { SteadyRun } from './steady-run.js';
import { Timers } from './timers.js';
import { TraceFeed } from './trace-feed.js';

const IDLE_MS = 300;
const MAINTAIN_STEP_MS = 20;
const MAINTAIN_BUSY_EVERY_MS = 5000;
const MAINTAIN_AT_EXIT_MS = 3;
const FIRST_SAMPLE_MS = 1000;
const SAMPLE_MS = 3000;
const RETRY_MS = 200;
const LOCKED_AT_EXIT_SECONDS = 20;
/** Busy wrappers may keep each other waiting this long, which is not worth a warning. */
const QUIET_WAIT_MS = 3000;

export interface LiveRunOptions {
  store: StoreOptions;
  start: RunStart;
  recorder?: RecorderOptions;
  /** The output is a log file: in any encoding, perhaps gzipped, and with times of its own. */
  isLogFile?: boolean;
  spool?: TraceSpool;
  checkout?: CheckoutReader;
  /** What the user has had removed from the store already. `LiveRun.forget` adds to it. */
  forgotten?: ForgottenTexts;
  /** Samples the command's CPU and memory. Sampling stops once it gives null. */
  measure?(time: number): ResourceSample | null;
  /** How many writes are queued for this thread. While there are any, the command has not gone quiet. */
  queued?(): number;
  /** Whether the user will wait no longer for the end of the run to be stored. */
  abandoned?(): boolean;
  /** Sees each batch before it is stored. The last one comes with the exit. */
  onBatch?(batch: OutputBatch, exit?: Exit): void;
  /** Called with the reason why the run is not reaching the store, perhaps more than once. */
  onTrouble(message: string): void;
  /** Called with an error from a timer or other background work. The run must then be closed. */
  onFault(error: unknown): void;
}

/** Takes the output of a running command to the store, and keeps the store in order meanwhile. */
export class LiveRun {
  private readonly run: SteadyRun;
  private readonly timers: Timers;
  private readonly recorder: RunRecorder;
  private readonly committer: Committer;
  private readonly pipedLog: PipedLog | undefined;
  private readonly traceFeed: TraceFeed | undefined;
  private readonly checkoutFeed: CheckoutFeed | undefined;
  private readonly forgotten: ForgottenTexts;
  private maintainedAt = Date.now();

  constructor(private readonly options: LiveRunOptions) {
    const { store, start, isLogFile, spool, queued = () => 0 } = options;
    const notify = store.onNotice ?? (() => {});
    const timers = (this.timers = new Timers(options.onFault));
    const forgotten = (this.forgotten = options.forgotten ?? new ForgottenTexts());
    const run = (this.run = new SteadyRun(store, forgotten.scrub(start)));
    if (isLogFile)
      this.pipedLog = new PipedLog((bytes, time) => this.committer.write('stdout', bytes, time), notify);
    const timeOf = this.pipedLog?.clock.timeOf;
    const files = start.cwd ? new DiskFiles(start.cwd) : undefined;
    this.recorder = new RunRecorder({ files, ...options.recorder, command: start.command, timeOf });
    this.committer = new Committer(
      this.recorder,
      {
        prepare: (lines) => run.prepare(forgotten.scrub(lines)),
        append: (batch) => this.append(forgotten.scrub(batch)),
      },
      timers,
      queued,
    );
    if (spool)
      this.traceFeed = new TraceFeed(
        spool,
        ({ records, dropped, notices, build }) =>
          this.store(() =>
            run.appendTraces(
              forgotten.scrubTraces(options.recorder?.secrets?.replaceWithin(records) ?? records),
              forgotten.scrub({ dropped, notices, build }),
            ),
          ),
        timers,
        notify,
      );
    if (options.checkout)
      this.checkoutFeed = new CheckoutFeed(
        options.checkout,
        (time, state) => this.store(() => run.noteCheckout(time, forgotten.scrub(state))),
        options.onFault,
      );
    this.checkoutFeed?.note(run.startTime);
    timers.set('sample', Math.max(0, run.startTime + FIRST_SAMPLE_MS - Date.now()), () => this.sample());
    timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
    this.watchInterruption();
  }

  /** Takes pieces of output that were read together. Those of a followed file name it as their `part`. */
  async write(
    pieces: Iterable<{ source: Source; bytes: Uint8Array; time: number; part?: string }>,
  ): Promise<void> {
    for (const { source, bytes, time, part } of pieces) {
      if (this.pipedLog && part === undefined) await this.pipedLog.write(bytes, time);
      else this.committer.write(source, bytes, time, part);
    }
    await this.committer.endPacket();
  }

  /** Takes what has happened in a browser. */
  report(reports: readonly BrowserReport[]): void {
    for (const report of reports) this.recorder.report(BROWSER, report);
    this.committer.commitSoon();
  }

  /** Records a line about a `reproduce` call. At its start the checkout is noted, to show whether anything was edited. */
  noteRepeat(text: string, time: number, isBeginning: boolean): void {
    this.recorder.report(REPEATS, { kind: 'message', level: 'info', text, time });
    if (isBeginning) this.checkoutFeed?.note(time);
    this.committer.commitSoon();
  }

  resize(size: TerminalSize): void {
    this.recorder.resize(size);
  }

  /** Keeps a text out of all that is written from now on. False while earlier writes still wait for the store. */
  forget(text: string): boolean {
    this.forgotten.add(text);
    // Lines that are compressed already cannot be scrubbed here, so they go to the store, which scrubs them.
    this.committer.appendWaiting();
    this.run.rewriteStart(this.forgotten.scrub);
    return this.run.catchUp();
  }

  /** Stores all so far, and then leaves the store alone until `resume`. */
  pause(): void {
    this.committer.flush();
    this.timers.pause();
  }

  resume(): void {
    this.timers.resume();
  }

  async finish(exit: Exit, time: number = Date.now()): Promise<void> {
    const { onBatch, abandoned = () => false } = this.options;
    await this.pipedLog?.end(time);
    await this.checkoutFeed?.finish();
    this.committer.appendWaiting();
    this.traceFeed?.finish(time, abandoned);
    this.sample(time);
    this.timers.close();
    // SIGPIPE, as under `| head`, counts as being stopped and not as a failure.
    const outcome = { ...exit, stopped: exit.stopped || exit.signal === 'SIGPIPE' };
    const batch = this.forgotten.scrub(this.recorder.finish(outcome, time));
    const clockNotice = this.pipedLog?.clock.notice;
    if (clockNotice) this.options.store.onNotice?.(`stdin: ${clockNotice}`);
    onBatch?.(batch, outcome);
    this.run.append(batch, time, exit);
    await this.waitForStore(abandoned);
    this.run.maintain(MAINTAIN_AT_EXIT_MS);
    this.close();
  }

  /** A run that is closed unfinished reads as lost. */
  close(): void {
    this.timers.close();
    this.checkoutFeed?.close();
    this.run.close();
  }

  private append(batch: OutputBatch): void {
    this.options.onBatch?.(batch);
    for (const { first, time } of batch.rebuilds) if (!first) this.checkoutFeed?.note(time);
    this.store(() => this.run.append(batch, Date.now()));
    if (Date.now() - this.maintainedAt >= MAINTAIN_BUSY_EVERY_MS) this.maintain();
    this.timers.set('maintain', IDLE_MS, () => this.maintainWhileIdle());
  }

  private sample(time = Date.now()): void {
    const sample = this.options.measure?.(time);
    if (!sample) return;
    this.store(() => this.run.sample(sample));
    this.timers.set('sample', SAMPLE_MS, () => this.sample());
  }

  private store(write: () => void): void {
    write();
    this.watchInterruption();
  }

  private watchInterruption(): void {
    if (!this.run.interruption) return;
    this.reportTrouble();
    this.timers.setWithin('retry', RETRY_MS, () => this.store(() => this.run.catchUp()));
  }

  private async waitForStore(abandoned: () => boolean): Promise<void> {
    const began = Date.now();
    this.reportTrouble();
    while (!this.run.catchUp() && this.run.interruption!.fault.code === 'busy') {
      const waited = Date.now() - began;
      const givesUp = abandoned() || waited >= LOCKED_AT_EXIT_SECONDS * 1000;
      if (givesUp || waited >= QUIET_WAIT_MS) {
        const rest = this.run.interruption!.onDisk
          ? 'the next writer stores this run'
          : 'lines will be missing';
        this.options.onTrouble(
          `the log store is locked; waiting up to ${LOCKED_AT_EXIT_SECONDS} s, after which ${rest}`,
        );
      }
      if (givesUp) break;
      await sleep(10);
    }
    this.reportTrouble();
  }

  private reportTrouble(): void {
    const { interruption } = this.run;
    if (!interruption) return;
    const { fault, onDisk, dropped } = interruption;
    const report = this.options.onTrouble;
    if (fault.code === 'removed') report(`${fault.message} Recording goes on in a new one.`);
    else if (fault.code !== 'busy')
      report(
        `this run ${onDisk ? 'waits in a file until it can be stored' : 'is not being recorded'}: ${fault.message}`,
      );
    else if (dropped) report('the log store is locked, so some lines are missing from the log');
  }

  private maintain(): boolean {
    this.maintainedAt = Date.now();
    return this.run.maintain(MAINTAIN_STEP_MS);
  }

  private maintainWhileIdle(): void {
    if (this.maintain()) this.timers.set('maintain', MAINTAIN_STEP_MS, () => this.maintainWhileIdle());
  }
}

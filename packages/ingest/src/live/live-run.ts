import { setTimeout as sleep } from 'node:timers/promises';
import type { Exit, OutputBatch, RecorderOptions, Source, TerminalSize } from '@console-mcp/core';
import { SteadyRun, type ResourceSample, type RunStart, type StoreOptions } from '@console-mcp/storage';
import type { TraceSpool } from '@console-mcp/traces';
import { PipedLog } from '../files/piped-log.js';
import { DiskFiles } from '../places/project-files.js';
import type { BrowserReport } from '../parts/browser-recorder.js';
import { RunRecorder } from '../parts/run-recorder.js';
import { CheckoutFeed, type CheckoutReader } from './checkout-feed.js';
import { Committer } from './committer.js';
import { ForgottenTexts } from './forgotten-texts.js';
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
  /** Measures the command, for as long as it gives a sample. */
  measure?(time: number): ResourceSample | null;
  /** How many more writes are on their way. They must not look like a silence. */
  queued?(): number;
  /** Whether the user will wait no longer for the end of the run to be stored. */
  abandoned?(): boolean;
  /** Sees each batch before it is stored. The last one comes with the exit. */
  onBatch?(batch: OutputBatch, exit?: Exit): void;
  /** Is told why the run is not reaching the store, perhaps more than once. */
  onTrouble(message: string): void;
  /** Is told of a fault between calls, after which the run must be closed. */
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
    for (const report of reports) this.recorder.browser.take(report);
    this.committer.commitSoon();
  }

  resize(size: TerminalSize): void {
    this.recorder.resize(size);
  }

  /** Keeps a text out of all that is written from now on. False while earlier writes still wait for the store. */
  forget(text: string): boolean {
    this.forgotten.add(text);
    // A flood's lines may be packed already. Once they are stored, they are scrubbed there.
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
    // A command whose reader has gone, as under `| head`, has met no error worth a group.
    const outcome = { ...exit, stopped: exit.stopped || exit.signal === 'SIGPIPE' };
    const batch = this.forgotten.scrub(this.recorder.finish(outcome, time));
    const doubt = this.pipedLog?.clock.notice;
    if (doubt) this.options.store.onNotice?.(`stdin: ${doubt}`);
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
    this.tellTrouble();
    this.timers.setWithin('retry', RETRY_MS, () => this.store(() => this.run.catchUp()));
  }

  private async waitForStore(abandoned: () => boolean): Promise<void> {
    const began = Date.now();
    this.tellTrouble();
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
    this.tellTrouble();
  }

  private tellTrouble(): void {
    const { interruption } = this.run;
    if (!interruption) return;
    const { fault, onDisk, dropped } = interruption;
    const tell = this.options.onTrouble;
    if (fault.code === 'removed') tell(`${fault.message} Recording goes on in a new one.`);
    else if (fault.code !== 'busy')
      tell(
        `this run ${onDisk ? 'waits in a file until it can be stored' : 'is not being recorded'}: ${fault.message}`,
      );
    else if (dropped) tell('the log store is locked, so some lines are missing from the log');
  }

  private maintain(): boolean {
    this.maintainedAt = Date.now();
    return this.run.maintain(MAINTAIN_STEP_MS);
  }

  private maintainWhileIdle(): void {
    if (this.maintain()) this.timers.set('maintain', MAINTAIN_STEP_MS, () => this.maintainWhileIdle());
  }
}

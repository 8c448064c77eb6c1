import type { CheckoutState, Exit, Line, OutputBatch } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { limitWal, openForWriting } from '../database/open.js';
import { findRoot } from '../database/root.js';
import { DEFAULT_LIMITS, readLimits } from '../database/settings.js';
import { maintain } from '../maintain/maintain.js';
import { enforceOwnLimits } from '../maintain/own-limits.js';
import type { StoreOptions } from '../options.js';
import { StoreError } from '../store-error.js';
import type { TraceRecord, TraceRemarks } from '../traces/write.js';
import { packLines, type NewLines } from '../write/lines.js';
import { OpenRun, type ResourceSample, type RunStart } from '../write/run-writer.js';
import { UPGRADE_MS } from '../write/writer.js';
import { Backlog, costOf } from './backlog.js';
import { lineAfter, StepWriter, unpacked, type OutputStep, type Step } from './steps.js';
import { takeInSpills } from './take-in.js';

const EVICTION_MS = 200;
/** So much of a flood is worth a commit. One commit must also stay a small share of the size cap. */
const FLOOD = { most: 8 << 20, shareOfCap: 1 / 32 };

/** Why a run's writes are waiting. */
export interface Interruption {
  fault: StoreError;
  /** All that waits is in a file, which the next writer takes in if this one cannot. */
  onDisk: boolean;
  /** Some lines fitted nowhere. */
  dropped: boolean;
}

/**
 * Stores one run through a store that may be locked, full, damaged or deleted for a while. Its writes then
 * wait, until `catchUp` succeeds. It throws only for a fault that cannot pass. The limits in its options bind
 * only the runs of this process in this root.
 */
export class SteadyRun {
  #start: RunStart & { startTime: number };
  #connection: Connection | undefined;
  #open: { run: OpenRun; writer: StepWriter } | undefined;
  #waiting: { fault: StoreError; since: number; backlog: Backlog } | undefined;
  #maxBytes = DEFAULT_LIMITS.maxBytes;
  #lines = 0;
  /** What `prepare` has been given, and the run whose chunk it extends. */
  #prepared: { lines: NewLines; run: OpenRun | undefined } | undefined;
  /** Written since its own limits were last enforced. */
  #uncheckedBytes = 0;

  constructor(
    private readonly options: StoreOptions,
    start: RunStart,
  ) {
    this.#start = { ...start, startTime: Math.round(start.startTime ?? Date.now()) };
    this.#attempt(() => {});
  }

  get startTime(): number {
    return this.#start.startTime;
  }

  get interruption(): Interruption | null {
    if (!this.#waiting) return null;
    const { fault, backlog } = this.#waiting;
    return { fault, onDisk: backlog.onDisk, dropped: backlog.dropped };
  }

  /** With `exit`, it is the last batch. */
  append(batch: OutputBatch, time: number, exit?: Exit): void {
    const prepared = this.#prepared;
    this.#prepared = undefined;
    const whole = prepared ? { ...batch, lines: [], packed: prepared.lines.add(batch.lines) } : batch;
    const step: OutputStep = { type: 'output', batch: whole, firstLine: this.#lines, time, exit };
    // After an interruption there may be another run, or a marker line to put first.
    const fits = prepared?.run === this.#open?.run && !this.#open?.writer.needsMarker(step);
    this.#write(fits ? step : unpacked(step));
    this.#lines = lineAfter(step);
  }

  /**
   * Takes lines that go before those of the next batch, and compresses them on another thread. It stores nothing.
   * False once it is time for that batch.
   */
  prepare(lines: readonly Line[]): boolean {
    const run = this.#open?.run;
    this.#prepared ??= { run, lines: run?.startPacking() ?? packLines([], null, 0) };
    const { size } = this.#prepared.lines.add(lines, true);
    const room = Math.min(FLOOD.most, Math.min(this.#maxBytes, this.#ownBytes) * FLOOD.shareOfCap);
    return !this.#waiting && size < room;
  }

  appendTraces(records: readonly TraceRecord[], remarks?: TraceRemarks): void {
    this.#write({ type: 'traces', records, remarks });
  }

  sample(sample: ResourceSample): void {
    this.#write({ type: 'sample', sample });
  }

  noteCheckout(time: number, state: CheckoutState): void {
    this.#write({ type: 'checkout', time, state });
  }

  /** The start is written again into each spill file, and into a store that replaces a deleted one. */
  rewriteStart(rewrite: <Start extends RunStart>(start: Start) => Start): void {
    this.#start = rewrite(this.#start);
  }

  /** Tries to store what waits. True if nothing does any more. */
  catchUp(): boolean {
    const waiting = this.#waiting;
    const stored =
      !waiting ||
      this.#attempt((connection, writer) => {
        writer.cause ??= waiting.fault.code;
        waiting.backlog.storeIn(connection, writer);
        this.#open!.run.markUnrecorded(0);
      });
    if (stored) this.#waiting = undefined;
    return stored;
  }

  /** As `Writer.maintain`. */
  maintain(budgetMs: number): boolean {
    if (this.#waiting) return false;
    return this.#quietly(() => this.#enforceOwnLimits(budgetMs) || maintain(this.#connection!, budgetMs));
  }

  /** What still waits is left to the next writer. A run that is unfinished reads as lost. */
  close(): void {
    this.#waiting?.backlog.leave(this.#open?.writer.nextLine ?? 0);
    this.#waiting = undefined;
    this.#disconnect();
  }

  #write(step: Step): void {
    if (this.#waiting || !this.#attempt((_, writer) => writer.write(step)))
      this.#waiting!.backlog.push(unpacked(step));
    else if (this.options.maxMb && (this.#uncheckedBytes += costOf(step)) > this.#ownBytes / 20)
      this.#quietly(() => this.#enforceOwnLimits(EVICTION_MS));
  }

  /** The work keeps. If the run is affected too, its next write finds that out. */
  #quietly(work: () => boolean): boolean {
    try {
      return work();
    } catch (error) {
      if (error instanceof StoreError) return false;
      throw error;
    }
  }

  get #ownBytes(): number {
    return (this.options.maxMb ?? Infinity) * 2 ** 20;
  }

  #enforceOwnLimits(budgetMs: number): boolean {
    if ((this.options.maxAgeHours ?? this.options.maxMb) === undefined) return false;
    const { name, cwd } = this.#start;
    const owner = { name, root: cwd ? findRoot(cwd) : null };
    const connection = this.#connection!;
    this.#uncheckedBytes = 0;
    return connection.impatiently(() =>
      enforceOwnLimits(connection, owner, this.options, performance.now() + budgetMs),
    );
  }

  #attempt(work: (connection: Connection, writer: StepWriter) => void): boolean {
    try {
      if (this.#waiting && this.#connection?.isCurrent() === false) this.#disconnect();
      const connection = (this.#connection ??= this.#connect());
      const write = (): void => work(connection, (this.#open ??= this.#begin(connection)).writer);
      // Output keeps coming while a retry waits for the lock.
      if (this.#waiting) connection.impatiently(write);
      else write();
      return true;
    } catch (fault) {
      if (!(fault instanceof StoreError) || ['newer_format', 'native_module'].includes(fault.code))
        throw fault;
      this.#interrupt(fault);
      return false;
    }
  }

  #begin(connection: Connection): { run: OpenRun; writer: StepWriter } {
    takeInSpills(connection);
    const run = new OpenRun(connection, this.#start);
    return { run, writer: new StepWriter(run) };
  }

  #interrupt(fault: StoreError): void {
    const header = { start: this.#start, nextLine: this.#open?.writer.nextLine ?? 0, cause: fault.code };
    const backlog =
      this.#waiting?.backlog ??
      new Backlog(this.options.dir, header, { store: this.#maxBytes, own: this.#ownBytes });
    const since = Math.max(this.#waiting?.since ?? Date.now(), (this.#open?.writer.storedAt ?? 0) + 1);
    this.#waiting = { fault, since, backlog };
    this.#open?.run.markUnrecorded(since);
    // A connection that could only read would stay so after the file is put right.
    if (!this.#open && fault.code !== 'busy') this.#disconnect();
  }

  #connect(): Connection {
    const { dir, onNotice } = this.options;
    const connection = openForWriting({ dir, onNotice }, UPGRADE_MS);
    this.#maxBytes = readLimits(connection).maxBytes;
    if (this.#ownBytes < this.#maxBytes) limitWal(connection, this.#ownBytes);
    return connection;
  }

  #disconnect(): void {
    this.#open?.run.release(false);
    this.#connection?.sqlite.close();
    this.#open = this.#connection = undefined;
  }
}

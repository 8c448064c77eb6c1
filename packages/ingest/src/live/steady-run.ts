import type { CheckoutState, Exit, Line, OutputBatch } from '@console-mcp/core';
import { lineAfter, LiveWriter, StoreError, unpacked } from '@console-mcp/storage';
import type {
  ResourceSample,
  RunStart,
  Step,
  StoreOptions,
  TraceRecord,
  TraceRemarks,
} from '@console-mcp/storage';
import { Backlog, costOf } from './backlog.js';

const EVICTION_MS = 200;
/** A flood is committed once it has this many bytes, or this share of a size cap. */
const FLOOD = { most: 8 << 20, shareOfCap: 1 / 32 };

/** Why a run's writes are waiting. */
interface Interruption {
  fault: StoreError;
  /** All that waits is in a file, which the next writer takes in if this one cannot. */
  onDisk: boolean;
  /** Some lines fitted nowhere. */
  dropped: boolean;
}

/**
 * Stores one run through a store that may be locked, full, damaged or deleted for a while. Its writes then
 * wait, until `catchUp` succeeds. It throws only for a permanent fault. The limits in its options bind
 * only the runs of this process in this root.
 */
export class SteadyRun {
  readonly #writer: LiveWriter;
  #waiting: { fault: StoreError; since: number; backlog: Backlog } | undefined;
  #lines = 0;
  /** Written since its own limits were last enforced. */
  #uncheckedBytes = 0;

  constructor(
    private readonly options: StoreOptions,
    start: RunStart,
  ) {
    this.#writer = new LiveWriter(options, {
      ...start,
      startTime: Math.round(start.startTime ?? Date.now()),
    });
    this.#attempt(() => this.#writer.begin());
  }

  get startTime(): number {
    return this.#writer.start.startTime;
  }

  get interruption(): Interruption | null {
    if (!this.#waiting) return null;
    const { fault, backlog } = this.#waiting;
    return { fault, onDisk: backlog.onDisk, dropped: backlog.dropped };
  }

  /** With `exit`, it is the last batch. */
  append(batch: OutputBatch, time: number, exit?: Exit): void {
    const step = this.#writer.withPrepared({ type: 'output', batch, firstLine: this.#lines, time, exit });
    this.#write(step);
    this.#lines = lineAfter(step);
  }

  /**
   * Takes lines that go before those of the next batch, and compresses them on another thread. It stores nothing.
   * False once it is time for that batch.
   */
  prepare(lines: readonly Line[]): boolean {
    const size = this.#writer.prepare(lines);
    const { store, own } = this.#writer.maxBytes;
    const room = Math.min(FLOOD.most, Math.min(store, own) * FLOOD.shareOfCap);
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
    this.#writer.start = rewrite(this.#writer.start);
  }

  /** Tries to store what waits. True if nothing does any more. */
  catchUp(): boolean {
    const waiting = this.#waiting;
    const stored =
      !waiting || this.#attempt(() => this.#writer.resume(waiting.fault.code, () => waiting.backlog.store()));
    if (stored) this.#waiting = undefined;
    return stored;
  }

  /** As `Writer.maintain`. */
  maintain(budgetMs: number): boolean {
    if (this.#waiting) return false;
    return this.#quietly(() => this.#enforceOwnLimits(budgetMs) || this.#writer.maintain(budgetMs));
  }

  /** What still waits is left to the next writer. A run that is unfinished reads as lost. */
  close(): void {
    this.#waiting?.backlog.leave();
    this.#waiting = undefined;
    this.#writer.close();
  }

  #write(step: Step): void {
    if (this.#waiting || !this.#attempt(() => this.#writer.write(step)))
      this.#waiting!.backlog.push(unpacked(step));
    else if (this.options.maxMb && (this.#uncheckedBytes += costOf(step)) > this.#writer.maxBytes.own / 20)
      this.#quietly(() => this.#enforceOwnLimits(EVICTION_MS));
  }

  /** Maintenance that fails can be done later. If the run is affected too, its next write finds that out. */
  #quietly(work: () => boolean): boolean {
    try {
      return work();
    } catch (error) {
      if (error instanceof StoreError) return false;
      throw error;
    }
  }

  #enforceOwnLimits(budgetMs: number): boolean {
    this.#uncheckedBytes = 0;
    return this.#writer.enforceOwnLimits(budgetMs);
  }

  /** False if the store failed. Writes then wait. */
  #attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (fault) {
      if (!(fault instanceof StoreError) || ['newer_format', 'native_module'].includes(fault.code))
        throw fault;
      const backlog = this.#waiting?.backlog ?? new Backlog(this.options.dir, this.#writer, fault.code);
      this.#waiting = { fault, since: this.#waiting?.since ?? Date.now(), backlog };
      this.#writer.interrupt(fault.code, this.#waiting.since);
      return false;
    }
  }
}

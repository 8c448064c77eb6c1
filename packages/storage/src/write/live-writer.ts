import type { Line } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { limitWal, openForWriting } from '../database/open.js';
import { findRoot } from '../database/root.js';
import { DEFAULT_LIMITS, readLimits } from '../database/settings.js';
import { maintain } from '../maintain/maintain.js';
import { enforceOwnLimits } from '../maintain/own-limits.js';
import type { StoreOptions } from '../options.js';
import type { SpillFile } from '../spill/spill-file.js';
import { StepWriter, unpacked, type OutputStep, type Step } from '../spill/steps.js';
import { storeSpill, takeInSpills } from '../spill/take-in.js';
import type { StoreErrorCode } from '../store-error.js';
import { packLines, type NewLines } from './lines.js';
import { OpenRun, type RunStart } from './run-writer.js';

/** Writes one run, and can go on with it after a `StoreError`. The caller keeps what failed, and decides when to retry. */
export class LiveWriter {
  /** The size caps, in bytes, of the store and of the runs of this process in this root. */
  readonly maxBytes: { store: number; own: number };
  #connection: Connection | undefined;
  #open: { run: OpenRun; writer: StepWriter } | undefined;
  /** What `prepare` has been given, and the run whose chunk it extends. */
  #prepared: { lines: NewLines; run: OpenRun | undefined } | undefined;

  constructor(
    private readonly options: StoreOptions,
    public start: RunStart & { startTime: number },
  ) {
    this.maxBytes = { store: DEFAULT_LIMITS.maxBytes, own: (options.maxMb ?? Infinity) * 2 ** 20 };
  }

  /** How many of the run's lines the store has been given. */
  get nextLine(): number {
    return this.#open?.writer.nextLine ?? 0;
  }

  /** Opens the store and adds the run, unless that is done. */
  begin(): void {
    if (this.#open) return;
    const connection = this.#connect();
    takeInSpills(connection);
    const run = new OpenRun(connection, this.start);
    this.#open = { run, writer: new StepWriter(run) };
  }

  write(step: Step): void {
    this.begin();
    this.#open!.writer.write(step);
  }

  /** Stores the rest of a spill file, and removes it. */
  writeSpill(file: SpillFile): void {
    storeSpill(this.#connection!, file, this.#open!.writer);
  }

  /** Compresses lines on another thread, and stores nothing. Gives the size of all that is prepared. */
  prepare(lines: readonly Line[]): number {
    const run = this.#open?.run;
    this.#prepared ??= { run, lines: run?.startPacking() ?? packLines([], null, 0) };
    return this.#prepared.lines.add(lines, true).size;
  }

  /** The step with the prepared lines before its own. */
  withPrepared(step: OutputStep): OutputStep {
    const prepared = this.#prepared;
    if (!prepared) return step;
    this.#prepared = undefined;
    const { batch } = step;
    const whole = { ...step, batch: { ...batch, lines: [], packed: prepared.lines.add(batch.lines) } };
    // After an interruption there may be another run, or a marker line to put first.
    return prepared.run === this.#open?.run && !this.#open?.writer.needsMarker(step)
      ? whole
      : unpacked(whole);
  }

  /** Lets readers see that the run has not been recorded since that time. */
  interrupt(cause: StoreErrorCode, since: number): void {
    this.#open?.run.markUnrecorded(Math.max(since, this.#open.writer.storedAt + 1));
    // A connection that could only read would stay so after the file is put right.
    if (!this.#open && cause !== 'busy') this.close();
  }

  /** Ends an interruption, in a new store if the file has been replaced. `writeMissed` writes what has waited. */
  resume(cause: StoreErrorCode, writeMissed: () => void): void {
    if (this.#connection?.isCurrent() === false) this.close();
    // Output keeps coming while a retry waits for the lock.
    this.#connect().impatiently(() => {
      this.begin();
      this.#open!.writer.cause ??= cause;
      writeMissed();
      this.#open!.run.markUnrecorded(0);
    });
  }

  /** Applies the limits in the options to the runs of this process in this root. False if there was nothing to do. */
  enforceOwnLimits(budgetMs: number): boolean {
    if ((this.options.maxAgeHours ?? this.options.maxMb) === undefined) return false;
    const { name, cwd } = this.start;
    const owner = { name, root: cwd ? findRoot(cwd) : null };
    const connection = this.#connection!;
    return connection.impatiently(() =>
      enforceOwnLimits(connection, owner, this.options, performance.now() + budgetMs),
    );
  }

  /** As `Writer.maintain`. */
  maintain(budgetMs: number): boolean {
    return maintain(this.#connection!, budgetMs);
  }

  /** A run that is unfinished reads as lost. */
  close(): void {
    this.#open?.run.release(false);
    this.#connection?.sqlite.close();
    this.#open = this.#connection = undefined;
  }

  #connect(): Connection {
    if (this.#connection) return this.#connection;
    const { dir, onNotice } = this.options;
    const connection = openForWriting({ dir, onNotice });
    this.maxBytes.store = readLimits(connection).maxBytes;
    if (this.maxBytes.own < this.maxBytes.store) limitWal(connection, this.maxBytes.own);
    return (this.#connection = connection);
  }
}

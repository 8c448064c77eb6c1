import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '../database/connection.js';
import { SpillFile, type SpillHeader } from './spill-file.js';
import { lineAfter, type OutputStep, type Step, type StepWriter } from './steps.js';

const MEMORY_BYTES = 16 << 20;
/** About what a line and a trace record cost beside their text. */
const LINE_BYTES = 64;
const RECORD_BYTES = 512;
/** Of the output that fits nowhere, the last lines, errors and rebuilds are kept: this many of each. */
const KEPT = 200;
/** Room under the size cap for those. */
const RESERVED_BYTES = 128 << 10;

/**
 * The steps of a run that the store cannot take yet. They go to a spill file. When that is full the newest
 * stay in memory, and the lines between are dropped.
 */
export class Backlog {
  /** Whether any lines have been given up. */
  dropped = false;
  #file: SpillFile | null;
  readonly #held: Step[] = [];
  #heldBytes = 0;

  constructor(
    private readonly dir: string,
    private readonly header: SpillHeader,
    /** The size caps of the store and of the run's process. */
    private readonly maxBytes: { store: number; own: number },
  ) {
    this.#file = SpillFile.create(dir, header);
  }

  get onDisk(): boolean {
    return this.#file !== null && this.#held.length === 0;
  }

  push(step: Step): void {
    this.#held.push(step);
    this.#heldBytes += costOf(step);
    this.#spill();
    if (this.#heldBytes > MEMORY_BYTES) this.#shed(Math.ceil(this.#held.length / 2));
  }

  /** Throws if the store fails, and can then be called again. */
  storeIn(connection: Connection, writer: StepWriter): void {
    this.#file?.storeIn(connection, writer);
    this.#file = null;
    while (this.#held.length > 0) {
      writer.write(this.#held[0]!);
      this.#shift();
    }
  }

  /** Leaves the rest to the next writer. The end of the run matters most, so earlier steps make room for it. */
  leave(nextLine: number): void {
    const file = (this.#file ??= SpillFile.create(this.dir, { ...this.header, nextLine }));
    if (!file) return;
    this.#spill();
    this.#shed(this.#held.length);
    for (const last of this.#held) while (!file.append(last, Infinity) && file.dropLast());
    file.close(false);
  }

  #spill(): void {
    while (this.#held.length > 0 && this.#file?.append(this.#held[0]!, this.#room())) this.#shift();
  }

  /** A file counts twice, since it stays until the store holds all of it. */
  #room(): number {
    try {
      const sizes = readdirSync(this.dir)
        .filter((name) => /^console_logs\.db|\.spill$/.test(name))
        .map(
          (name) =>
            (statSync(join(this.dir, name), { throwIfNoEntry: false })?.size ?? 0) *
            (name.endsWith('.spill') ? 2 : 1),
        );
      const inStore = sizes.reduce((room, size) => room - size, this.maxBytes.store - RESERVED_BYTES) / 2;
      return Math.min(inStore, this.maxBytes.own / 2 - this.#file!.bytes);
    } catch {
      // A file in a folder that has gone would reach nobody.
      return 0;
    }
  }

  #shift(): Step {
    const step = this.#held.shift()!;
    this.#heldBytes -= costOf(step);
    return step;
  }

  /** Folds the oldest steps into one. */
  #shed(count: number): void {
    const outputs = Array.from({ length: count }, () => this.#shift()).filter((it) => it.type === 'output');
    if (outputs.length === 0) return;
    const folded = fold(outputs);
    this.dropped ||= folded.firstLine > outputs[0]!.firstLine;
    this.#held.unshift(folded);
    this.#heldBytes += costOf(folded);
  }
}

function fold(steps: readonly OutputStep[]): OutputStep {
  const last = steps.at(-1)!;
  const batches = steps.map(({ batch }) => batch);
  const lines = batches.flatMap((batch) => batch.lines.slice(-KEPT)).slice(-KEPT);
  const errors = batches.flatMap((batch) => batch.errors);
  // One error that repeats must not push out the others.
  const distinct = new Map(errors.map((error) => [error.fingerprint, error]));
  return {
    ...last,
    firstLine: lineAfter(last) - lines.length,
    batch: {
      ...last.batch,
      lines,
      errors: errors
        .filter((error) => errors.length <= KEPT || distinct.get(error.fingerprint) === error)
        .slice(-KEPT),
      rebuilds: batches.flatMap((batch) => batch.rebuilds).slice(-KEPT),
      hints: batches.flatMap((batch) => batch.hints).slice(-KEPT),
    },
  };
}

export function costOf(step: Step): number {
  if (step.type !== 'output') return RECORD_BYTES * (step.type === 'traces' ? step.records.length : 1);
  const { lines, partialLines, errors, hints, openErrors, packed } = step.batch;
  return [lines, partialLines, errors, hints, openErrors]
    .flat()
    .reduce((sum, { text }) => sum + text.length + LINE_BYTES, RECORD_BYTES + (packed?.size ?? 0));
}

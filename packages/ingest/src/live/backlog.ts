import { lineAfter, SpillFile } from '@console-mcp/storage';
import type { LiveWriter, OutputStep, SpillHeader, Step, StoreErrorCode } from '@console-mcp/storage';

const MEMORY_BYTES = 16 << 20;
/** About what a line and a trace record cost beside their text. */
const LINE_BYTES = 64;
const RECORD_BYTES = 512;
/** Of the output that fits nowhere, the last lines, errors and rebuilds are kept: this many of each. */
const KEPT = 200;

/**
 * The steps of a run that the store cannot take yet. They go to a spill file. When that is full the newest
 * stay in memory, and the lines between are dropped.
 */
export class Backlog {
  /** Whether any lines have been given up. */
  dropped = false;
  readonly #header: SpillHeader;
  #file: SpillFile | null;
  readonly #held: Step[] = [];
  #heldBytes = 0;

  constructor(
    private readonly dir: string,
    private readonly writer: LiveWriter,
    cause: StoreErrorCode,
  ) {
    this.#header = { start: writer.start, nextLine: writer.nextLine, cause };
    this.#file = SpillFile.create(dir, this.#header);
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
  store(): void {
    if (this.#file) this.writer.writeSpill(this.#file);
    this.#file = null;
    while (this.#held.length > 0) {
      this.writer.write(this.#held[0]!);
      this.#shift();
    }
  }

  /** Leaves the rest to the next writer. The end of the run matters most, so earlier steps make room for it. */
  leave(): void {
    const { nextLine } = this.writer;
    const file = (this.#file ??= SpillFile.create(this.dir, { ...this.#header, nextLine }));
    if (!file) return;
    this.#spill();
    this.#shed(this.#held.length);
    for (const last of this.#held) while (!file.append(last, Infinity) && file.dropLast());
    file.close(false);
  }

  #spill(): void {
    while (
      this.#held.length > 0 &&
      this.#file?.append(this.#held[0]!, this.#file.roomUnder(this.writer.maxBytes))
    )
      this.#shift();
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

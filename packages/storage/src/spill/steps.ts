import { mapErrors, renumberError } from '@console-mcp/core';
import type { CheckoutState, Exit, Line, OutputBatch } from '@console-mcp/core';
import type { StoreErrorCode } from '../store-error.js';
import type { TraceRecord, TraceRemarks } from '../traces/write.js';
import type { GappedBatch, ResourceSample, RunWriter } from '../write/run-writer.js';

export interface OutputStep {
  type: 'output';
  batch: GappedBatch;
  /** How many lines the run printed before this batch, stored or not. */
  firstLine: number;
  time: number;
  exit?: Exit;
}

/** One write to a run, as data that can wait in memory or in a file. */
export type Step =
  | OutputStep
  | { type: 'traces'; records: readonly TraceRecord[]; remarks?: TraceRemarks }
  | { type: 'checkout'; time: number; state: CheckoutState }
  | { type: 'sample'; sample: ResourceSample };

/** Lines that the store lacks. One marker line stands for them, unless an earlier writer stored them. */
interface Gap {
  from: number;
  to: number;
  marked: boolean;
}

const CAUSES: Partial<Record<StoreErrorCode, string>> = {
  busy: 'the log store was busy',
  full: 'the disk was full',
  removed: 'the log store was deleted',
};

/** Writes steps to a run, with a marker line wherever some were left out. */
export class StepWriter {
  /** Why the run was last interrupted, until a marker has said so. */
  cause: StoreErrorCode | null = null;
  storedAt = Date.now();
  #gaps: Gap[];

  /** `nextLine` counts the lines that an earlier writer has dealt with. */
  constructor(
    private readonly run: RunWriter,
    public nextLine = 0,
  ) {
    this.#gaps = nextLine > 0 ? [{ from: 0, to: nextLine, marked: false }] : [];
  }

  write(step: Step): void {
    if (step.type === 'traces') this.run.appendTraces(step.records, step.remarks);
    else if (step.type === 'sample') this.run.sample(step.sample);
    else if (step.type === 'checkout') this.run.noteCheckout(step.time, step.state);
    // A file that an earlier release has left has no hints.
    else this.#writeOutput(step.batch.hints ? step : { ...step, batch: { ...step.batch, hints: [] } });
  }

  /** Waiting for a lock is ordinary, and not worth a line. */
  needsMarker({ firstLine }: OutputStep): boolean {
    return firstLine > this.nextLine || (this.cause !== null && this.cause !== 'busy');
  }

  #writeOutput(step: OutputStep): void {
    const missing = step.firstLine - this.nextLine;
    const marked = this.needsMarker(step);
    const gaps = marked ? [...this.#gaps, { from: this.nextLine, to: step.firstLine, marked }] : this.#gaps;
    const batch: GappedBatch = gaps.length > 0 ? renumber(step.batch, gaps) : step.batch;
    if (missing > 0) batch.dropped = missing;
    if (marked) batch.lines = [marker(step, missing, this.cause), ...batch.lines];
    if (step.exit) this.run.finish(batch, step.exit, step.time);
    else this.run.append(batch);
    this.#gaps = gaps;
    this.nextLine = lineAfter(step);
    this.storedAt = Date.now();
    this.cause = null;
  }
}

export function lineAfter({ firstLine, batch }: OutputStep): number {
  return firstLine + (batch.packed?.count ?? batch.lines.length);
}

/** With its lines as plain data. */
export function unpacked<Kind extends Step>(step: Kind): Kind {
  if (step.type !== 'output') return step;
  const { packed, ...batch } = step.batch;
  return packed ? { ...step, batch: { ...batch, lines: packed.unpack() } } : step;
}

function marker({ batch, time }: OutputStep, missing: number, cause: StoreErrorCode | null): Line {
  const why = (cause && CAUSES[cause]) ?? 'the log store could not be written';
  const text =
    missing > 0
      ? `[console-logger: ${missing} ${missing === 1 ? 'line' : 'lines'} dropped here, as ${why}]`
      : `[console-logger: recording was interrupted here, as ${why}; no lines were dropped]`;
  const [next] = batch.lines;
  return { text, level: 'warn', source: next?.source ?? 'stdout', time: next?.time ?? time };
}

/** Errors and rebuilds count the lines that were printed, and the store counts those that it was given. */
function renumber(batch: OutputBatch, gaps: readonly Gap[]): OutputBatch {
  const toStored = (index: number): number =>
    gaps.reduce((stored, { from, to, marked }) => {
      if (index >= to) return stored - (to - from) + Number(marked);
      return stored - Math.max(0, index - from);
    }, index);
  const rebuilds = batch.rebuilds.map((rebuild) => ({ ...rebuild, lineIndex: toStored(rebuild.lineIndex) }));
  return { ...mapErrors(batch, (error) => renumberError(error, toStored)), rebuilds };
}

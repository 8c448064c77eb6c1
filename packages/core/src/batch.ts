import type { ErrorEvent, OutputBatch, Traits } from './types.js';

export function emptyBatch(): OutputBatch {
  return { lines: [], errors: [], hints: [], rebuilds: [], parts: [], partialLines: [], openErrors: [] };
}

/** The same batch with each of its errors, hints and open errors changed. */
export function mapErrors(batch: OutputBatch, change: (error: ErrorEvent) => ErrorEvent): OutputBatch {
  const { errors, hints, openErrors } = batch;
  return {
    ...batch,
    errors: errors.map(change),
    hints: hints.map(change),
    openErrors: openErrors.map(change),
  };
}

/** The same error in a run that numbers its lines in another way. */
export function renumberError(error: ErrorEvent, toIndex: (lineIndex: number) => number): ErrorEvent {
  const { lineIndex, repeats } = error;
  return {
    ...error,
    lineIndex: lineIndex === null ? null : toIndex(lineIndex),
    ...(repeats && {
      repeats: repeats.map(({ lineIndex, time }) => ({ lineIndex: toIndex(lineIndex), time })),
    }),
  };
}

/** Whether a fact is reported only where it best explains a failure. */
export function isHint({ traits }: { traits?: Traits }): boolean {
  return (traits?.role ?? 'request') !== 'request' || traits?.inTests === 'announced';
}

/** Whether a fact can change a run's report. A live run's only sign of failure may be a summary: `Found 2 errors.` */
export function canChangeReport(fact: { traits?: Traits }): boolean {
  return !isHint(fact) || fact.traits?.role === 'summary' || fact.traits?.role === 'exit';
}

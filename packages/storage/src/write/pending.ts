import type { ErrorEvent, Line, Moment } from '@console-mcp/core';

/** An error with its place in the store. */
export interface PlacedError extends Omit<ErrorEvent, 'lineIndex' | 'fromExit' | 'repeats'> {
  position: number;
  /** The id of its first line. */
  logId: number | null;
  repeats?: Moment[];
}

/** What a run has printed that is not final yet. Each commit replaces it. */
export interface Pending {
  lines: Line[];
  errors: PlacedError[];
}

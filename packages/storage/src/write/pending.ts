import type { ErrorEvent, Line } from '@console-mcp/core';

/** An error with its place in the store. */
export interface PlacedError extends Omit<ErrorEvent, 'lineIndex' | 'fromExit'> {
  position: number;
  /** The id of its first line. */
  logId: number | null;
}

/** What a run has printed that is not final yet. Each commit replaces it. */
export interface Pending {
  lines: Line[];
  errors: PlacedError[];
}

import type { ErrorGroup, ErrorStatus, Run, Summary } from '@console-mcp/core';

// What the page reads of the tools' JSON.

export interface RunsReply {
  total: number;
  processes: Run[];
}

export interface ErrorsReply {
  total: number;
  counts: Record<ErrorStatus, number>;
  errors: ErrorGroup[];
}

export interface SummariesReply {
  total: number;
  summaries: Summary[];
}

/** As the `hours` of a tool, this leaves nothing out. */
export const ALL_HOURS = 1_000_000;

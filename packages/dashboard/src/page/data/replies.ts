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
  /** Lines that look like failures, where no error stands. */
  unrecognised?: { lines: number; first_id: number };
  runs?: Run[];
}

interface ComparedError {
  message: string;
  count: number;
  log_id: number | null;
}

interface ComparedPattern {
  pattern: string;
  count: number;
  first_id: number;
}

export interface ComparisonReply {
  run: Run;
  base: Run;
  same: boolean;
  complete: boolean;
  gaps: string[];
  unlisted: number;
  truncated?: unknown;
  errors_added: ComparedError[];
  errors_removed: ComparedError[];
  values: { line: string; base_line: string; first_id: number }[];
  moved: ComparisonReply['values'];
  added: (ComparedPattern & { example: string })[];
  removed: ComparisonReply['added'];
  changed: (ComparedPattern & { base_count: number })[];
  files_changed: string[];
}

export interface SummariesReply {
  total: number;
  summaries: Summary[];
}

/** As the `hours` of a tool, this leaves nothing out. */
export const ALL_HOURS = 1_000_000;

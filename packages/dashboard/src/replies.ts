import type { Entry, ErrorGroup, Run } from '@console-mcp/core';

// The JSON of the routes that are not tools. Both the server and the page are checked against it.

export interface ShownField {
  name: string;
  value: string;
  /** The condition that finds the lines with this value, if one can. */
  where?: string;
  numeric?: true;
}

export interface ShownLine extends Entry {
  /** Its process, with the folder where another has that name. */
  process_label: string;
  /** Where the query matched in `message`, as pairs of start and end. */
  matches?: [number, number][];
  /** `message` is only a part of the line. */
  clipped?: true;
  /** A JSON record as its message and fields, unless that would hide a match. */
  record?: { lead: string; fields: ShownField[] };
}

export interface LineReply extends Pick<ShownLine, 'message'> {
  fields: ShownField[];
}

/** Value `i` of a list covers `step_ms` from `start + i * step_ms` on. */
export interface Steps {
  start: string;
  step_ms: number;
}

export interface PatternsReply extends Steps {
  total: number;
  /** How many there are, with those left out. */
  patterns: number;
  /** Why the counts are not exact. */
  cut?: string;
  rows: { pattern: string; count: number; level: Entry['level']; over_time: number[] }[];
}

export interface FieldSeriesReply extends Steps {
  p50: (number | null)[];
  p95: (number | null)[];
  max: (number | null)[];
  /** Where the field's name or values tell. */
  unit?: string;
  cut?: string;
}

export interface ErrorReportReply extends Pick<ErrorGroup, 'request' | 'thrown_in' | 'locals'> {
  /** To paste into a chat. */
  text: string;
  traced: boolean;
}

export interface LinesReply {
  entries: ShownLine[];
  older: number | null;
  newer: number;
  at_end: boolean;
  read_as: string;
}

export interface SeriesReply extends Steps {
  lines_by_level: Record<Entry['level'], number[]>;
  cpu_percent: (number | null)[];
  memory_bytes: (number | null)[];
}

export interface OverviewReply {
  /** For each process of each root, its newest live run, or else its latest. */
  processes: Run[];
  projects: { name: string; has_runs: boolean }[];
  /** The roots that have runs, whichever is chosen. */
  workspaces: string[];
  /** Those of them whose folder has gone. */
  deleted: string[];
}

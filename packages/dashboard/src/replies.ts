import type { Entry, Run } from '@console-mcp/core';

// The JSON of the routes that are not tools. Both the server and the page are checked against it.

export interface ShownLine extends Entry {
  /** Where the query matched in `message`, as pairs of start and end. */
  matches?: [number, number][];
  /** `message` is only a part of the line. */
  clipped?: true;
}

export interface LinesReply {
  entries: ShownLine[];
  older: number | null;
  newer: number;
  at_end: boolean;
  read_as: string;
}

export interface SeriesReply {
  start: string;
  step_ms: number;
  lines_by_level: Record<Entry['level'], number[]>;
  cpu_percent: (number | null)[];
  memory_bytes: (number | null)[];
}

export interface OverviewReply {
  /** For each process its newest live run, or else its latest. */
  processes: Run[];
  projects: { name: string; has_runs: boolean }[];
}

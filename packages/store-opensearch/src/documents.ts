import type { Boundary, Entry, Level, PortableSummary, Run, Source } from '@console-mcp/core';
import type { RunBatch, SentError } from '@console-mcp/storage';

// The cluster numbers each run as it arrives. A position, and so a line's id, is the run's number followed by eight
// digits, so it orders the events of a process whatever its machine's clock says. Times are in the cluster's clock.

export const RUN_SPAN = 1e8;
/** A team's summaries are numbered from here, so that an id says where to look. */
export const FIRST_SUMMARY_ID = 1e9;
/** Stands before the `fingerprint` of a hint's document, so that a count of errors can leave those out. */
export const HINT_MARK = '~';
/** The same for complaints and suspects. They are many, and count only in a run in which something failed. */
export const WEAK_MARK = '~~';
/** Stands between a field's name and its value. */
export const SEPARATOR = '\u001f';

export interface Origin {
  run: number;
  host: string;
  process: string;
  project: string | null;
  root: string | null;
}

export interface LineDocument extends Origin {
  id: number;
  part: string | null;
  level: Level;
  source: Source;
  time: number;
  /** When it was recorded, which orders the lines of different runs. */
  at: number;
  message: string;
}

export interface RunDocument extends Origin {
  key: string;
  live: boolean;
  updated: number;
  /** All up to here has arrived. */
  position: number;
  parts: string[];
  body: {
    run: Run;
    /** What was added to its machine's times. */
    skew: number;
    /** The lines that the cluster has refused for good. They are among the run's `dropped_lines`. */
    refusedLines?: number;
    boundaries: Boundary[];
    checkouts?: RunBatch['checkouts'];
    open: SentError[];
    partial: (Entry & { redrawn?: true })[];
  };
}

export interface ErrorDocument extends Origin {
  fingerprint: string;
  part: string | null;
  position: number;
  time: number;
  updated: number;
  body: SentError;
}

export interface SummaryDocument {
  id: number;
  host: string;
  project: string;
  time: number;
  fingerprints: string[];
  words: string;
  body: PortableSummary;
}

export function runOf(position: number): number {
  return Math.floor(position / RUN_SPAN);
}

/** A number as text that sorts as numbers do. OpenSearch's own type for free-form fields compares them as text. */
export function toSortable(number: number): string {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeDoubleBE(number + 0);
  return flip(bytes, number < 0).toString('hex');
}

export function fromSortable(text: string): number {
  const bytes = Buffer.from(text.padEnd(16, '8'), 'hex');
  return flip(bytes, bytes[0]! < 0x80).readDoubleBE();
}

function flip(bytes: Buffer, isNegative: boolean): Buffer {
  if (isNegative) for (let at = 0; at < 8; at++) bytes[at] = ~bytes[at]!;
  else bytes[0] = bytes[0]! ^ 0x80;
  return bytes;
}

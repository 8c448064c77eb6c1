import type { Level } from '../../types.js';

/** The named groups that a format's patterns may have. `title` is a test's name, and `test` its file or thread. */
export type Fields = Partial<
  Record<'message' | 'detail' | 'title' | 'test' | 'file' | 'line' | 'column' | 'code', string>
>;

/**
 * One form of output. Indented lines, stack frames, causes and code excerpts continue every format
 * (see fold/continuation.ts); an entry adds only what is its own. No pattern may take more than linear time.
 */
export interface Format {
  name: string;
  /** A `log` may be followed by the `trace` that it announces. A `diagnostic` is about a place in a source file. */
  kind: 'trace' | 'diagnostic' | 'test' | 'log';
  /**
   * Without a role, it is an error. The roles `summary`, `request` and `suspect` are those of `Role`.
   * An `ignored` block makes no error: a warning, a list of failures that are detailed later, a test's own output.
   */
  role?: 'summary' | 'request' | 'suspect' | 'ignored';
  /** The role that its lines give it instead. */
  roleOf?: (lines: string[]) => Format['role'];
  /** A `request` with fields, among which its exception may be. */
  structured?: true;
  /** A diagnostic of a running program, and not of a build. */
  runtime?: true;
  /** The level of its lines, where that is not `error`. */
  level?: Level;
  /** Its first line. Begins with `^`. */
  start: RegExp;
  /** A first line that also matches this is not of this format. */
  unless?: Pick<RegExp, 'test'>;
  /** A block counts only once one of its lines matches this. */
  needs?: RegExp;
  /** Waives `needs`, unless the next line is indented more or matches this, as `panic: ` under `--- FAIL` does. */
  explainedBy?: RegExp;
  /** So many lines after the first belong to it, whatever they are. */
  fixedLines?: number;
  /** Further lines that belong to it. */
  body?: RegExp | ((text: string, firstLine: string) => boolean);
  /** All lines belong to it, up to one that matches this. */
  until?: RegExp;
  /** Earlier lines that belong to it. */
  lead?: <Row extends EarlierLine>(above: readonly Row[], fields: () => Fields) => Row[];
  /** Tried on each of its lines, for the fields that `start` did not give. */
  details?: RegExp[];
  /** It may be the trace of the log record above it, and then joins that record's block. */
  joins?: boolean;
  /** Outputs that hold one of it, with the headline and the `file:line` of its event. */
  samples: [output: string, headline?: string, place?: string][];
  /** Outputs that are no error. */
  counterSamples?: string[];
}

/** What a format may ask of the lines above its first. */
export interface EarlierLine {
  clipped: string;
  /** It belongs to a block. */
  inBlock: boolean;
}

/** The newest lines, as far back as they pass a test, oldest first. */
export function trailing<Row>(above: readonly Row[], test: (row: Row) => boolean, limit = 64): Row[] {
  let from = above.length;
  while (from > 0 && above.length - from < limit && test(above[from - 1]!)) from--;
  return above.slice(from);
}

/** The name of an exception's class, with its package. */
export const EXCEPTION =
  /(?:[\w$]{1,60}(?:\.|::|\\)){0,12}(?:[A-Z][\w$]{0,80})?(?:Error|Exception|Throwable)(?:\$\w{1,60})?(?: \[\w{1,60}\]| \(\w{1,20}\))?/;

/** A `lead` that takes the lines just before, as far back as they match. `shared` ones may have ended the previous block. */
export function linesBefore(regex: RegExp, shared = false): NonNullable<Format['lead']> {
  return (above) => trailing(above, (row) => (shared || !row.inBlock) && regex.test(row.clipped));
}

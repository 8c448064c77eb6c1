import type { Level } from '../../types.js';
import type { EarlierLine, History } from '../folding/history.js';

/** The named groups that a format's patterns may have. `title` is a test's name, and `test` its file or thread. */
export type Fields = Partial<
  Record<'message' | 'detail' | 'title' | 'test' | 'file' | 'line' | 'column' | 'code', string>
>;

/**
 * One shape of output. Indented lines, stack frames, causes and code excerpts continue every format
 * (see folding/continuation.ts); an entry adds only what is its own. No pattern may take more than linear time.
 */
export interface Format {
  name: string;
  /** A `log` may be followed by the `trace` that it announces. A `diagnostic` is about a place in a source file. */
  kind: 'trace' | 'diagnostic' | 'test' | 'log';
  /**
   * Without a role, it is an error.
   * - `summary` follows from another error, and is one only where no other was seen.
   * - `response` is a failed request: an error unless one was printed with it.
   * - `suspect` is an error only if the run fails.
   * - `aside` is never an event: a warning, a list of what follows in full, a test's own output.
   */
  role?: 'summary' | 'response' | 'suspect' | 'aside';
  /** The role that its lines give it instead. */
  roleOf?: (lines: string[]) => Format['role'];
  /** A `response` with fields, among which its exception may be. */
  structured?: true;
  /** A diagnostic of a running program, and not of a build. */
  runtime?: true;
  /** The level of its lines, where that is not `error`. */
  level?: Level;
  /** Texts that its first line holds, the commonest first. For speed, give them where `start` does not begin with fixed words. */
  clues?: [string, string?];
  /** Its first line. Begins with `^`. */
  start: RegExp;
  /** A first line that also matches this is not of this format. */
  unless?: Pick<RegExp, 'test'>;
  /** It is nothing until one of its lines matches this. */
  needs?: RegExp;
  /** What it `needs` may be missing, unless the next line stands deeper or matches this. */
  explainedBy?: RegExp;
  /** So many lines after the first belong to it, whatever they are. */
  takes?: number;
  /** Further lines that belong to it. */
  body?: RegExp | ((text: string, block: { first: string; lines: () => string[] }) => boolean);
  /** All lines belong to it, up to one that matches this. */
  until?: RegExp;
  /** Earlier lines that belong to it. */
  lead?: <Row extends EarlierLine>(history: History<Row>, fields: Fields) => Row[];
  /** Tried on each of its lines, for the fields that `start` did not give. */
  details?: RegExp[];
  /** It continues the log record before it. */
  joins?: boolean;
  /** Outputs that hold one of it, with the headline and the `file:line` of its event. */
  samples: [output: string, headline?: string, place?: string][];
  /** Outputs that are no error. */
  counterSamples?: string[];
}

/** A file's name with its extension. */
export const FILE = /(?<file>(?:[A-Za-z]:)?[^\s:()"'[\]]+(?: [^\s:()"'[\]/]+\/[^\s:()"'[\]]+)?)/;

/** `file:line` or `file:line:column`. */
export const PLACE = new RegExp(`${FILE.source}:(?<line>\\d+)(?::(?<column>\\d+))?`);

/** The name of an exception's class, with its package. */
export const EXCEPTION =
  /(?:[\w$]{1,60}(?:\.|::|\\)){0,12}(?:[A-Z][\w$]{0,80})?(?:Error|Exception|Throwable)(?:\$\w{1,60})?(?: \[\w{1,60}\]| \(\w{1,20}\))?/;

/** How operating systems and their libraries word a failure. */
export const SYSTEM_FAILURE =
  /[Nn]o such file or directory|[Pp]ermission denied|[Cc]onnection (?:refused|reset|timed out)|[Aa]ddress already in use|[Nn]o space left|(?:Is|Not) a directory|Operation not permitted|Read-only file system|File exists|[Tt]oo many open files|no such host|i\/o timeout|deadline exceeded|\bE(?:CONN[A-Z]+|NOENT|ACCES|PERM|ADDRINUSE|NOTFOUND|TIMEDOUT|NOSPC|MFILE)\b/;

/** Words that say that the program expected a failure, or carries on without harm. */
export const HANDLED =
  /\b(?:retry(?:ing)?|fall(?:ing|s)? ?back|using (?:the )?defaults?|skipp(?:ing|ed)|ignor(?:ing|ed)|optional|as expected|continuing|non-?fatal|will (?:try|create|use|reconnect)|retried|reconnecting|(?<=[.;!-] )creating|attempt \d)\b|, (?!exiting|aborting|giving|quitting|stopping|shutting|terminating|missing|expecting|nothing|something)[a-z]{2,20}ing\b|^Expected |\.\.\. ?(?:ok|yes|no|done)$/i;

export const TELLS_OF_FAILURE = /fail|error|exception|crash|raised/i;
export const CALLS_IT_HARMLESS =
  /\b(?:ignor(?:ed|ing)|(?<!not )expected|recovered|harmless|falling back)\b|\bhandled(?::|$| (?:error|exception))/i;
/** Words that make a trace in a record of a lower level no error. */
export const SURVIVED = new RegExp(
  `${HANDLED.source}|${CALLS_IT_HARMLESS.source}|deprecat|retry|\\busing\\b|console\\.warn`,
  'i',
);

/** A `lead` that takes the lines just before, as far back as they match. `shared` ones may have ended the previous block. */
export function linesBefore(shape: RegExp, shared = false): NonNullable<Format['lead']> {
  return (history) => history.trailing((row) => (shared || !row.taken) && shape.test(row.text.slice(0, 500)));
}

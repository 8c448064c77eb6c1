/** From the least severe to the most. */
export const LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type Level = (typeof LEVELS)[number];

/** `pty` is where a terminal merged the two streams. */
export type Source = 'stdout' | 'stderr' | 'pty';

/** A line as a person last saw it: no escape codes, no newline, secrets redacted. */
export interface Line {
  text: string;
  level: Level;
  source: Source;
  /** Epoch milliseconds. */
  time: number;
}

/** One occurrence of an error, folded from the lines that make it up. */
export interface ErrorEvent {
  /** The same for every occurrence of one problem. */
  fingerprint: string;
  /** The headline. */
  message: string;
  text: string;
  /** The innermost place in the user's own code. */
  file: string | null;
  line: number | null;
  column: number | null;
  /** The tool's own name for the error, such as `TS2322`. */
  code: string | null;
  /** Which of the run's lines it begins on, from 0. Null for a failed run that printed nothing. */
  lineIndex: number | null;
  /** Epoch milliseconds. */
  time: number;
  /** Made from the last lines of a failed run, in which no error was recognised. */
  fromExit?: boolean;
  /** Open, although it is complete: a test runner's totals may yet show that a passing test provoked it. */
  provisional?: boolean;
}

/** A watcher's word that it is building or loading the code again. */
export interface Rebuild {
  /** The run's lines from this index on belong to the new build. */
  lineIndex: number;
  time: number;
}

/** What a run has printed since the previous batch. */
export interface OutputBatch {
  lines: Line[];
  /** Errors that are complete, in order. Each is given once. */
  errors: ErrorEvent[];
  /** The latest rebuild in this batch. */
  rebuild: Rebuild | null;
  /** Lines that are unfinished or being redrawn. They replace those of the previous batch. */
  partialLines: Line[];
  /** Errors that may still grow or be withdrawn. They replace those of the previous batch, and end in `errors`. */
  openErrors: ErrorEvent[];
}

/** How a command ended: by an exit code or by a signal, such as `SIGINT`. */
export interface Exit {
  code: number | null;
  signal: string | null;
  /** It ended because SIGINT, SIGTERM or SIGHUP asked it to, whatever its code. */
  stopped: boolean;
}

/** One step of a traced program. */
export interface TraceDocument {
  rawId: string;
  parentId: string | null;
  children: string[];
  rawTrace: { id: string; action: string; timestamp: number; [field: string]: unknown };
  process_name?: string;
  process_id?: number;
}

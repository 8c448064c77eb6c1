/** From the least severe to the most. */
export const LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type Level = (typeof LEVELS)[number];

/** `pty` is where a terminal merged the two streams. */
export type Source = 'stdout' | 'stderr' | 'pty' | 'file' | 'browser';

/** The browser's part, and the tool of its errors and rebuilds. */
export const BROWSER = 'browser';

/** A line as a person last saw it: no escape codes, no newline, secrets redacted. */
export interface Line {
  text: string;
  level: Level;
  source: Source;
  /** Epoch milliseconds. */
  time: number;
  /** The label of its prefix. It names a part only if the run's `parts` list it. */
  part?: string;
  /** An unfinished line that is a frame of a display, and no prompt. */
  redrawn?: true;
}

/** From a compiler, bundler or linter; a failed test; or from the running program. */
export type ErrorKind = 'build' | 'test' | 'runtime';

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
  /** `runtime`, if omitted. */
  kind?: ErrorKind;
  /** As in `Line`. */
  part?: string;
  /** The watcher whose rebuilds speak for it. With none, the restarts of its program do. */
  tool?: string;
  /** Of a failed test: its file as the runner prints it, or else its package or name. */
  test?: string;
  /** Where its group has joined different messages in this run: each of them, up to ten. */
  messages?: Wording[];
  /** Made from the last lines of a failed run, in which no error was recognised. */
  fromExit?: boolean;
  /** Open, although it is complete: a test runner's totals may yet show that a passing test provoked it. */
  provisional?: boolean;
}

export interface Wording {
  message: string;
  count: number;
}

/** Lines and columns count from 1. */
export interface FilePosition {
  file: string;
  line: number;
  column: number;
}

/** What the detector may ask about the files on disk. Paths are absolute, or relative to the command's folder. */
export interface ProjectFiles {
  /** The one file whose path ends so. `hints` are names that its package or folder may have. */
  find(path: string, hints: readonly string[]): string | undefined;
  /** The source of a position in built code, by its source map. */
  original(built: FilePosition): FilePosition | undefined;
}

/** One pass of a watcher or a test runner, or a restart of the program. */
export interface Rebuild {
  /** As in `Line`. A restart with no part covers them all. */
  part?: string;
  /** Omitted for a restart of the program. */
  tool?: string;
  /** A watcher's initial build, or a test runner's only pass. */
  first?: boolean;
  /** The run's lines from this index on belong to the new build. */
  lineIndex: number;
  time: number;
  /** Null until it has finished. */
  end: {
    time: number;
    /** A restart or a hot update proves nothing, and is `unknown`. */
    outcome: 'clean' | 'failed' | 'unknown';
    /** The tests that it ran, spelt as in `ErrorEvent.test`. */
    ran?: string[];
  } | null;
}

/** One program within a run. */
export interface Part {
  /** Null for a program with no prefix, which is listed only while it is down. */
  name: string | null;
  /** It has crashed or failed, while its runner or watcher lives on. `exit` is its code or signal, if known. */
  down: { time: number; exit: string | null } | null;
}

/** What a run has printed since the previous batch. */
export interface OutputBatch {
  lines: Line[];
  /** Errors that are complete, in order. Each is given once. */
  errors: ErrorEvent[];
  /** Each is given when it begins and again, with the same `lineIndex`, when it has finished. */
  rebuilds: Rebuild[];
  /** All of the run's parts. They replace those of the previous batch. */
  parts: Part[];
  /** How many errors turned out to be logged by tests that passed. */
  withdrawn: number;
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

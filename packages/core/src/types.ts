/** From the least severe to the most. */
export const LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type Level = (typeof LEVELS)[number];

/** `pty` is both streams, merged by a terminal. `reproduce` marks the lines in which the wrapper records a repeat. */
export type Source = 'stdout' | 'stderr' | 'pty' | 'file' | 'browser' | 'reproduce';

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
  /** An unfinished line that is being redrawn, such as a progress bar. A prompt is not. */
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
  /** The watcher, such as `tsc`, whose rebuilds can clear it. Without one, a restart of its program can. */
  tool?: string;
  /** Of a failed test: its file as the runner prints it, or else its package or name. */
  test?: string;
  /** Of a failed test: its name. Where several fail with one error, it is the last one's. */
  title?: string;
  /** Made from the exit and the last lines of a failed run. */
  fromExit?: boolean;
  traits?: Traits;
  /** After 1,000 errors in a run, one event stands for all its duplicates in a batch. These are the earlier ones. */
  repeats?: { lineIndex: number; time: number }[];
}

/**
 * The kind of a fact that is not plainly an error. Whether it is reported is decided when someone asks.
 * - `request` failed with 5xx, which an error beside it may explain.
 * - `summary` says that something failed, and not why, as `make: *** Error 1` does.
 * - `exit` is a failed exit, with the last lines before it.
 * - `suspect` has the form of an error, and may be harmless: a linter's finding, or a trace under a warning.
 * - `complaint` is a line that only reads like a failure.
 * - `passed` says that the tests which printed its lines have passed.
 */
export type Role = 'request' | 'summary' | 'exit' | 'suspect' | 'complaint' | 'passed';

/** What grouping and ranking need to know of a block. */
export interface Traits {
  role?: Role;
  /** The format that it was printed in. A tool may report one error in several. */
  format: string;
  /** Its first and last line, among those of its source. They only tell how far apart two facts are. */
  from: number;
  to: number;
  /** How many commands of a script had begun by then, as echoes such as `$ make check` show. */
  step: number;
  /** A hash of its stack frames. */
  frames?: string;
  /** It is a trace as the runtime prints it, with no logger's line on top. */
  isThrown?: true;
  /** A program can print it and carry on. */
  isLogged?: true;
  /** It was logged after a test runner had begun, or else its frames pass through a test's file. */
  inTests?: 'announced' | 'frames';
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

/** A test that is expected to fail counts as skipped. */
export type TestTotals = Record<'passed' | 'failed' | 'skipped', number>;

/** How far a build or a start of the program has got, by its own output. */
export interface Reached {
  compiled?: true;
  /** `said`: it printed a line such as `Listening on :3000`. `as before`: the last line of its last good start. */
  up?: 'said' | 'as before';
  upAt?: number;
  /** All are 0 for a runner that gives no counts. */
  tests?: TestTotals;
}

/** A git checkout at one moment: its commit, and the files that differ from it, with their hashes and times of saving. */
export interface CheckoutState {
  commit: string | null;
  files: { path: string; hash: string; time: number | null }[];
}

/** One build by a watcher, one round of tests, or one start of the program. */
export interface Rebuild {
  /** As in `Line`. A restart with no part covers them all. */
  part?: string;
  /** Omitted for a start of the program. */
  tool?: string;
  /** A watcher's initial build, a test runner's first round, or the program's first start. */
  first?: boolean;
  /** The run's lines from this index on belong to the new build. */
  lineIndex: number;
  time: number;
  reached?: Reached;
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
  /** Weaker facts, which may explain a failure or show that an error is harmless: see `Role`. */
  hints: ErrorEvent[];
  /** Each is given when it begins and again, with the same `lineIndex`, whenever it has got further. */
  rebuilds: Rebuild[];
  /** All of the run's parts. They replace those of the previous batch. */
  parts: Part[];
  /** The command has drawn on the whole screen. */
  fullScreen?: boolean;
  /** Lines that are unfinished or being redrawn. They replace those of the previous batch. */
  partialLines: Line[];
  /** Blocks that the next line may continue. They replace those of the previous batch. */
  openErrors: ErrorEvent[];
}

/** How a command ended: by an exit code or by a signal, such as `SIGINT`. With neither, that is unknown. */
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

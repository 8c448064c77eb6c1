import type { Level, Source, Wording } from './types.js';

// What readers are given. The names are those of the tools' JSON, and times are ISO 8601 in UTC.

/** A stored line. */
export interface Entry {
  /** Null while the line is unfinished. */
  id: number | null;
  process_name: string;
  /** The run's id. */
  process_id: number;
  /** The machine. Only what comes from a cluster has one. */
  host?: string;
  part: string | null;
  timestamp: string;
  level: Level;
  source: Source;
  message: string;
  partial?: true;
}

/**
 * `ended` is with an unknown exit, as behind a pipe. `stopped` is by SIGINT, SIGTERM or SIGHUP. `lost` means that the
 * wrapper died without recording an exit.
 */
export type RunStatus = 'running' | 'completed' | 'failed' | 'ended' | 'stopped' | 'lost';

/** One execution of a command. */
export interface Run {
  id: number;
  name: string;
  host?: string;
  command: string;
  cwd: string | null;
  /** The checkout or worktree that it ran in, or else its project's folder. */
  root: string | null;
  project: string | null;
  branch: string | null;
  commit: string | null;
  pid: number | null;
  status: RunStatus;
  exit_code: number | null;
  signal: string | null;
  start_time: string;
  end_time: string | null;
  /** How many of its lines are stored. */
  lines: number;
  error_lines: number;
  /** How many more it printed that are not stored, for want of room. A marker line stands in each gap. */
  dropped_lines: number;
  /** Set while the command lives but the store cannot be written. What it has printed since then is unknown. */
  unrecorded_since: string | null;
  /** When a watcher last announced a rebuild or reload. */
  rebuild_time: string | null;
  /** A part with no name is a program without a prefix, which is listed only when it is down. */
  parts: { name: string | null; status: 'up' | 'down' | 'ended'; since?: string; exit?: string | null }[];
  /** It drew on the whole screen, so only a part of what it showed is recorded. */
  full_screen?: true;
  /** Some of its output was left out before we saw it, as by `| tail`. */
  cut?: true;
  /** Errors that an earlier release did not store, since tests that passed had logged them. */
  withdrawn_errors: number;
  /** Error groups that made room for newer ones. */
  dropped_errors: number;
  /** Of the whole process tree. Null for a run too short to be sampled. */
  resources: {
    cpu_percent: number;
    memory_bytes: number;
    peak_cpu_percent: number;
    peak_memory_bytes: number;
  } | null;
}

/** The distinct errors that a run keeps. Past that, the oldest make room. */
export const MAX_ERROR_GROUPS = 2000;

/** Whether an error occurred only after the latest rebuild, run or cursor, both before and after it, or only before. */
export type ErrorStatus = 'new' | 'recurring' | 'not_seen';

/**
 * Why a fact is left out of a reply. It is counted, and can be asked for.
 * - `tests`: tests that passed have logged it.
 * - `echo`: it repeats or announces the error beside it.
 * - `symptom`: it only says that something failed, as `make: *** Error 1` does, and another error says why.
 * - `weak`: it may be harmless, and nothing failed or something else explains that better.
 */
export type SetAside = 'tests' | 'echo' | 'symptom' | 'weak';

/** All occurrences of one error in one root and part, in the runs that have the same name or the same command. */
export interface ErrorGroup {
  fingerprint: string;
  status: ErrorStatus;
  /** For `not_seen`: the code that failed has run again, and did not fail. */
  checked: boolean;
  /** The evidence for its status, or what to do to get some. */
  note: string | null;
  /** It ended its run, or brought its part down. */
  fatal: boolean;
  count: number;
  process_name: string;
  /** The run of the latest occurrence. */
  process_id: number;
  /** The latest run of its process, where that is another. */
  latest_run_id?: number;
  part: string | null;
  project: string | null;
  root: string | null;
  host?: string;
  /** All the machines that have it. */
  hosts?: string[];
  first_seen: string;
  last_seen: string;
  /** The headline. */
  message: string;
  /** If it joins different messages: up to ten of them, each with its count in the run of the latest occurrence. */
  messages?: Wording[];
  /** If the messages that it joins have different fingerprints: all of them. */
  fingerprints?: string[];
  /** Where one message is about several whole files: all of them. */
  files?: string[];
  /** It is only the likeliest explanation of a failure in which no error was recognised. */
  weak?: true;
  /** The last passing run of its process printed it too. */
  in_passing_run?: true;
  /** Why it is listed only on request. */
  set_aside?: SetAside;
  /** The latest occurrence in full. */
  text: string;
  file: string | null;
  line: number | null;
  column: number | null;
  /** The tool's own name for the error, such as `TS2322`. */
  code: string | null;
  log_id: number | null;
  /** In a traced run: the request in which it last arose, as `POST /orders`. */
  request?: string;
  /** In a traced run: the call that threw, with its arguments. */
  thrown_in?: string;
  /** That call's variables at the throw. */
  locals?: string;
  seen_before: { summary_id: number; title: string; commit: string | null; host?: string }[];
  /** For a browser's request that failed with 5xx: the server's error of that moment. */
  server_error?: Pick<ErrorGroup, 'fingerprint' | 'process_name' | 'message' | 'file' | 'line' | 'log_id'>;
}

/** A saved note about a piece of development work. */
export interface Summary {
  id: number;
  title: string;
  description: string;
  tags: string[];
  timestamp: string;
  project: string;
  llm_model: string | null;
  files_changed: string[];
  branch: string | null;
  commit: string | null;
  /** The fingerprints of the errors that it is tied to. */
  errors: string[];
  /** The machine that saved it, if it comes from a cluster. */
  host?: string;
}

/** An error as a summary keeps it: enough to compute the fingerprint again after the logs are gone. */
export interface LinkedError {
  fingerprint: string;
  fingerprint_version: number;
  message: string;
  text: string;
  file: string | null;
}

/** A summary as it travels between stores. */
export interface PortableSummary extends Omit<Summary, 'id' | 'errors'> {
  /** The version of this layout. */
  format: 1;
  uuid: string;
  errors: LinkedError[];
}

export interface RepeatOutcome {
  /** `stuck` was begun and not finished. `refused` was not begun. */
  state: 'done' | 'needs_confirm' | 'stuck' | 'refused';
  /** As in `POST /orders`, or `load /cart → click button "Pay"`. */
  what: string;
  status?: number;
  /** The first lines of the response or, for `needs_confirm`, of the request. */
  lines: string[];
  /** What went wrong, or else why it proves less than it seems to. */
  why?: string;
}

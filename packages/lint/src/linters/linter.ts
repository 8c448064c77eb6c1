import type { Failure } from '../report.js';

/** What an adapter may know of a call. Every path given to or by an adapter is absolute. */
export interface Setting {
  workspace: string;
  env: NodeJS.ProcessEnv;
  /** Set only for the linter that it belongs to. */
  config: string | undefined;
}

/** How to start a linter. Files with equal invocations are linted together. */
export interface Invocation {
  command: string;
  args?: string[];
  /** Defaults, under the caller's own variables. */
  env?: Record<string, string>;
  cwd: string;
}

export interface Exited {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Job extends Setting {
  files: string[];
  cwd: string;
  fix: boolean;
  /** A new empty folder outside the project. */
  scratch: string;
  /** Runs the linter with these further arguments. Rejects if it cannot start, or is out of time. */
  run(args: readonly string[]): Promise<Exited>;
}

export interface Finding {
  file: string;
  failure: Failure;
  fixable?: boolean;
}

export interface Outcome {
  findings: Finding[];
  /** `ignored` is true where the project's config asks for it. */
  unchecked: { file: string; reason: string; ignored: boolean }[];
}

export interface Linter {
  name: string;
  canFix: boolean;
  /** What to say where it is missing. */
  missing: string;
  /** Whether `locate` may answer differently for two files of one folder. */
  readsFileToLocate?: boolean;
  /** Undefined if it is not installed. */
  locate(file: string, setting: Setting): Invocation | undefined;
  /** Throws if the linter could not run. */
  lint(job: Job): Promise<Outcome>;
}

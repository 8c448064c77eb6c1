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
  /** The file that `command` is to run, where that is Node. */
  script?: string;
  /** Defaults, under the caller's own variables. */
  env?: Record<string, string>;
  cwd: string;
}

export interface Exited {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Job extends Setting, Pick<Invocation, 'cwd' | 'script'> {
  files: string[];
  fix: boolean;
  /** A new empty folder outside the project. */
  scratch: string;
  /** Runs the command with these arguments. Rejects if it cannot start, or is out of time. */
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
  /** Files of a kind that it does not take, which is not worth a word. */
  foreign?: string[];
  /** Findings in files that were not asked for, from a program that checks a project as a whole. */
  elsewhere?: Finding[];
}

export interface Linter {
  name: string;
  canFix: boolean;
  /** What to say where it is missing. */
  missing: string;
  /** Whether `locate` may answer differently for two files of one folder. */
  readsFileToLocate?: boolean;
  /** It gets all its files in one job, however many, since what it finds in one may depend on the others. */
  takesWholeList?: boolean;
  /** Whether the project has settings for it. Then it is a fault if it is missing. */
  isSetUp?(file: string): boolean;
  /** Undefined if it is not installed. */
  locate(file: string, setting: Setting): Invocation | undefined;
  /** Throws if the linter could not run. */
  lint(job: Job): Promise<Outcome>;
}

/** Where a folder stands. A null is "there is none", unless `unknown` says otherwise. */
export interface GitHead {
  project: string;
  /** The top of the working tree. Null outside git and in a bare repository. */
  root: string | null;
  /** Null with a detached HEAD. */
  branch: string | null;
  /** The full hash. Null before the first commit. */
  commit: string | null;
  /** What could not be found out and why, a sentence each. Empty when the answer is whole. */
  unknown: string[];
}

export interface GitContext extends GitHead {
  /** Unstaged, staged and untracked files, then those of `commits`: no repeats, relative to the root. */
  changedFiles: string[];
  /** Newest first. */
  commits: GitCommit[];
}

export interface GitCommit {
  hash: string;
  subject: string;
  /** When it was committed, in epoch milliseconds. */
  time: number;
  /** A rename counts under both names. A merge has the files that differ from every parent. */
  files: string[];
}

/** A checkout at one moment. `core` declares the same shape, since each of the two installs without the other. */
export interface CheckoutState {
  commit: string | null;
  /** Those that differ from the commit or are untracked, relative to the root. The hash of what cannot be read is `?`. */
  files: { path: string; hash: string; time: number | null }[];
}

export interface GitOptions {
  /** Where to find the `git` program and the user's git settings. The default is `process.env`. */
  env?: NodeJS.ProcessEnv;
  /** After this long, give what has been found. The default is 2,000. */
  timeoutMs?: number;
  /** Ends the call in place of the timeout. */
  signal?: AbortSignal;
}

export interface GitContextOptions extends GitOptions {
  /** Epoch milliseconds. Take the commits since then (the newest 50) in place of the last five. */
  since?: number;
}

import type { Repository } from '../head/repository.js';
import type { GitCommit } from '../types.js';

/** One look at a repository. Readers add to `found` as they go, so that a look cut short still has something. */
export interface Search {
  repository: Repository;
  /** HEAD's commit. */
  commit: string | null;
  maxCommits: number;
  since: number | undefined;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  found: Findings;
}

export interface Findings {
  unstaged: string[];
  staged: string[];
  untracked: string[];
  commits: GitCommit[];
}

export type Part = 'tracked' | 'untracked' | 'history';

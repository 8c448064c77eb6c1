import type { ErrorGroup } from '@console-mcp/core';
import type { GitCommit } from '@console-mcp/git-context';
import { OVERFLOW_FINGERPRINT, type Store, type WorkStretch } from '@console-mcp/storage';

export interface Work extends WorkStretch {
  /** The errors that occurred during the stretch and are now `not_seen`. */
  gone: ErrorGroup[];
  remaining: ErrorGroup[];
}

/** A project's current stretch of work, with what became of its errors. Commits count as activity. */
export function readWork(store: Store, project: string, commits: readonly GitCommit[]): Work {
  const stretch = store.summaries.stretch(
    project,
    Date.now(),
    commits.map(({ time }) => time),
  );
  const errors = store
    .recentErrors({ project, since: stretch.since, limit: Infinity })
    .errors.filter(({ fingerprint }) => fingerprint !== OVERFLOW_FINGERPRINT);
  return {
    ...stretch,
    gone: errors.filter(({ status }) => status === 'not_seen'),
    remaining: errors.filter(({ status }) => status !== 'not_seen'),
  };
}

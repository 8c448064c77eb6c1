import type { ErrorGroup } from '@console-mcp/core';
import type { GitCommit } from '@console-mcp/git-context';
import { OVERFLOW_FINGERPRINT, type Store, type WorkStretch } from '@console-mcp/storage';

export interface Work extends WorkStretch {
  /** As its runs spell it. */
  project: string;
  /** The errors that occurred during the stretch and are now `not_seen`. */
  gone: ErrorGroup[];
  remaining: ErrorGroup[];
}

/** A project's current stretch of work, with what became of its errors. Commits count as activity. */
export function readWork(store: Store, name: string, commits: readonly GitCommit[]): Work {
  const project = recordedProject(store, name) ?? name;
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
    project,
    gone: errors.filter(({ status }) => status === 'not_seen'),
    remaining: errors.filter(({ status }) => status !== 'not_seen'),
  };
}

/** The project of some run that has this name. Summaries take a project's name in any letter case. */
export function recordedProject(store: Store, name: string): string | undefined {
  const known = store.listNames('project');
  return known.includes(name) ? name : known.find((other) => other.toLowerCase() === name.toLowerCase());
}

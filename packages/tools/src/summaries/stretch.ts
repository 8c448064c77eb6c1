import type { Verdict } from '@console-mcp/core';
import type { GitCommit } from '@console-mcp/git-context';
import type { Store } from '@console-mcp/storage';
import { judge } from '../logs/error-report.js';

export interface Work extends ReturnType<Store['summaries']['stretch']> {
  /** As its runs spell it. */
  project: string;
  /** The errors that occurred during the stretch, the latest first. */
  verdicts: Verdict[];
}

/** A project's current stretch of work, with what became of its errors. Commits count as activity. */
export async function readWork(store: Store, name: string, commits: readonly GitCommit[]): Promise<Work> {
  const project = (await recordedProject(store, name)) ?? name;
  const stretch = store.summaries.stretch(
    project,
    Date.now(),
    commits.map(({ time }) => time),
  );
  const { verdicts } = await judge(store, { project, since: stretch.since });
  return { ...stretch, project, verdicts: verdicts.sort((a, b) => b.error.last.time - a.error.last.time) };
}

/** The project of some run that has this name. Summaries take a project's name in any letter case. */
export async function recordedProject(store: Store, name: string): Promise<string | undefined> {
  const known = await store.listNames('project');
  return known.includes(name) ? name : known.find((other) => other.toLowerCase() === name.toLowerCase());
}

import { InputError, type Run } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { HOW_TO_START } from '../render/runs.js';
import { inline } from '../render/text.js';

const NAMES_SHOWN = 30;
const OTHER_PROJECTS_SHOWN = 3;

/** A misspelt name must not look like a process that printed nothing. */
export function checkScope(store: Store, scope: { process?: string; project?: string }): void {
  for (const kind of ['process', 'project'] as const) {
    const name = scope[kind];
    if (name === undefined || store.listRuns({ [kind]: name, limit: 0 }).total > 0) continue;
    const names = store.listNames(kind);
    const shown = names.slice(0, NAMES_SHOWN).map((known) => inline(known, 60));
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    throw new InputError(
      `No ${kind === 'process' ? 'process' : 'runs in a project'} named ${JSON.stringify(inline(name, 200))}. ` +
        `${names.length > 0 ? `Known: ${shown.join(', ')}${more}` : `Nothing is recorded in ${store.dir}`}. ${HOW_TO_START}`,
    );
  }
}

/** For a process and a project that both exist, but share no run. */
export function noRunsIn(process: string, project: string): string {
  return `${JSON.stringify(inline(process, 200))} has no runs in the project ${JSON.stringify(inline(project, 200))}. Leave project out to see its others.`;
}

/** Names such as `dev` are used in many projects, and the latest run may be another's than the caller means. */
export function otherProjects(
  store: Store,
  run: Run | null,
  project: string | undefined,
): { other_projects?: string[] } {
  if (!run || project !== undefined) return {};
  const others = store.listNames('project', { process: run.name }).filter((name) => name !== run.project);
  return others.length > 0 ? { other_projects: others.slice(0, OTHER_PROJECTS_SHOWN) } : {};
}

export function latestRun(
  store: Store,
  scope: { process?: string; project?: string; runId?: number },
): Run | null {
  return store.listRuns({ ...scope, limit: 1 }).runs[0] ?? null;
}

export function requireRun(store: Store, argument: string, runId: number, process: string | undefined): Run {
  const run = latestRun(store, { runId, process });
  if (run) return run;
  const ids = store.listRuns({ process, limit: 10 }).runs.map(({ id }) => id);
  throw new InputError(
    `Bad ${argument}: ${runId}. ${process === undefined ? 'There is' : `${JSON.stringify(inline(process))} has`} no such run. ` +
      (ids.length > 0 ? `The latest are ${ids.join(', ')}.` : HOW_TO_START),
  );
}

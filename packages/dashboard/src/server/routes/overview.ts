import { existsSync } from 'node:fs';
import type { Run } from '@console-mcp/core';
import { liveScope, type ToolContext } from '@console-mcp/tools';
import type { OverviewReply } from '../../replies.js';

const MAX_NAMES = 100;

/** The workspaces, processes and projects that there are to choose from. */
export async function overview(_parameters: object, context: ToolContext): Promise<OverviewReply> {
  const { store } = context;
  const scope = await liveScope(context, {});
  const withRuns = await store.listNames('project');
  // Summaries match their project in any letter case.
  const known = new Set(withRuns.map((name) => name.toLowerCase()));
  const others = store.summaries.projects().filter(({ name }) => !known.has(name.toLowerCase()));
  const live = (await store.listRuns({ ...scope, activeOnly: true, limit: MAX_NAMES })).runs;
  const names = [...new Set([...live.map(({ name }) => name), ...(await store.listNames('process', scope))])];
  const latest = async (process: string) => {
    const roots = await store.listNames('root', { ...scope, process });
    const scopes = roots.length > 1 ? roots.slice(0, MAX_NAMES).map((root) => ({ roots: [root] })) : [scope];
    const runs = scopes.map(async (where) => {
      const isThere = (run: Run) =>
        run.name === process && (roots.length < 2 || run.root === where.roots![0]);
      return live.find(isThere) ?? (await store.listRuns({ ...where, process, limit: 1 })).runs[0]!;
    });
    return [...new Map((await Promise.all(runs)).map((run) => [run.id, run])).values()];
  };
  const workspaces = (await store.listNames('root')).slice(0, MAX_NAMES);
  return {
    processes: (await Promise.all(names.slice(0, MAX_NAMES).map(latest))).flat().slice(0, MAX_NAMES),
    projects: [
      ...withRuns.map((name) => ({ name, has_runs: true })),
      ...others.map(({ name }) => ({ name, has_runs: false })),
    ].slice(0, MAX_NAMES),
    workspaces,
    deleted: workspaces.filter((root) => !existsSync(root)),
  };
}

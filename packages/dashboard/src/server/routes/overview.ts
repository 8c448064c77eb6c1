import { existsSync } from 'node:fs';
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
  const latest = async (name: string) =>
    live.find((run) => run.name === name) ??
    (await store.listRuns({ ...scope, process: name, limit: 1 })).runs;
  return {
    processes: (await Promise.all(names.slice(0, MAX_NAMES).map(latest))).flat(),
    projects: [
      ...withRuns.map((name) => ({ name, has_runs: true })),
      ...others.map(({ name }) => ({ name, has_runs: false })),
    ].slice(0, MAX_NAMES),
    workspaces: (await store.listNames('root')).filter((root) => existsSync(root)).slice(0, MAX_NAMES),
  };
}

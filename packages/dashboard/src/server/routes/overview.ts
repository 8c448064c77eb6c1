import type { ToolContext } from '@console-mcp/tools';
import type { OverviewReply } from '../../replies.js';

const MAX_NAMES = 100;

/** The processes and projects that there are to choose from. */
export async function overview(_parameters: URLSearchParams, { store }: ToolContext): Promise<OverviewReply> {
  const withRuns = await store.listNames('project');
  // Summaries match their project in any letter case.
  const known = new Set(withRuns.map((name) => name.toLowerCase()));
  const others = store.summaries.projects().filter(({ name }) => !known.has(name.toLowerCase()));
  const live = (await store.listRuns({ activeOnly: true, limit: MAX_NAMES })).runs;
  const names = [...new Set([...live.map(({ name }) => name), ...(await store.listNames('process'))])];
  const latest = async (name: string) =>
    live.find((run) => run.name === name) ?? (await store.listRuns({ process: name, limit: 1 })).runs;
  return {
    processes: (await Promise.all(names.slice(0, MAX_NAMES).map(latest))).flat(),
    projects: [
      ...withRuns.map((name) => ({ name, has_runs: true })),
      ...others.map(({ name }) => ({ name, has_runs: false })),
    ].slice(0, MAX_NAMES),
  };
}

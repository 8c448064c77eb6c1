import type { ToolContext } from '@console-mcp/tools';
import type { OverviewReply } from '../../replies.js';

const MAX_NAMES = 100;

/** The processes and projects that there are to choose from. */
export function overview(_parameters: URLSearchParams, { store }: ToolContext): OverviewReply {
  const withRuns = store.listNames('project');
  // Summaries match their project in any letter case.
  const known = new Set(withRuns.map((name) => name.toLowerCase()));
  const others = store.summaries.projects().filter(({ name }) => !known.has(name.toLowerCase()));
  const live = store.listRuns({ activeOnly: true, limit: MAX_NAMES }).runs;
  const names = [...new Set([...live.map(({ name }) => name), ...store.listNames('process')])];
  return {
    processes: names
      .slice(0, MAX_NAMES)
      .flatMap(
        (name) => live.find((run) => run.name === name) ?? store.listRuns({ process: name, limit: 1 }).runs,
      ),
    projects: [
      ...withRuns.map((name) => ({ name, has_runs: true })),
      ...others.map(({ name }) => ({ name, has_runs: false })),
    ].slice(0, MAX_NAMES),
  };
}

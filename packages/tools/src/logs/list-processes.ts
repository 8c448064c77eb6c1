import type { Run } from '@console-mcp/core';
import * as z from 'zod';
import { count, processName, projectName } from '../fields.js';
import { clipRun, HOW_TO_START, runHeading, runResources } from '../render/runs.js';
import { dotted, inline, plural } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';
import { failingElsewhere, renderElsewhere } from './error-report.js';
import { noRunsIn, resolveScope } from './scope.js';

export const listProcesses = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description: 'Dev servers and commands, running or ended: exit code, CPU, memory.',
  input: {
    active_only: z.boolean().default(false),
    process: processName.optional(),
    project: projectName.optional(),
    limit: count(50),
  },
  async run({ active_only: activeOnly, limit, ...names }, context) {
    const { store } = context;
    const { scope, notices } = await resolveScope(context, names);
    const { total, runs } = await store.listRuns({ ...scope, activeOnly, limit });
    return { total, ...(await failingElsewhere(store, scope)), processes: runs, notices };
  },
  render({ total, processes, elsewhere }, { active_only, process, project }) {
    if (total === 0 && !active_only && process && project) return noRunsIn(process, project);
    if (total === 0 && (process ?? project) !== undefined)
      return 'No such run is live. Leave active_only out to see those that ended.';
    if (total === 0)
      return [
        `${active_only ? 'Nothing is running' : 'No runs are recorded'}. ${HOW_TO_START}`,
        ...renderElsewhere({ elsewhere }),
      ].join('\n');
    const heading = `${processes.length < total ? `${processes.length} of ` : ''}${plural(total, 'run')}, newest first`;
    const latestDetails = new Map<string, string>();
    const rows = processes.map((run) => {
      const lines = `${plural(run.lines, 'line')}${run.error_lines > 0 ? ` (${run.error_lines} error)` : ''}`;
      const row = dotted(
        runHeading(run),
        lines,
        run.parts.some(({ name }) => name) &&
          `parts ${inline(run.parts.flatMap(({ name }) => name ?? []).join(', '), 200)}`,
        run.status === 'running' && run.pid !== null && `pid ${run.pid}`,
        runResources(run),
      );
      // Earlier runs of a process repeat its command and folder only where they differ.
      const details = describeCommand(run);
      const repeated = latestDetails.get(run.name) === details;
      latestDetails.set(run.name, details);
      return repeated ? row : `${row}\n${details}`;
    });
    return [heading, ...rows, ...renderElsewhere({ elsewhere })].join('\n');
  },
  list: {
    noun: 'runs',
    advice: 'filter by process',
    length: ({ processes }) => processes.length,
    cut: ({ processes, ...data }, cut) => ({
      ...data,
      processes: processes.slice(0, cut.keep).map((run) => clipRun(run, cut.clip)),
    }),
  },
});

function describeCommand({ command, cwd, project, branch, commit }: Run): string {
  const git = [project, branch, commit?.slice(0, 7)].filter(Boolean).join(' ');
  return `  ${dotted(`$ ${inline(command, 200)}`, cwd && `in ${inline(cwd)}`, inline(git))}`;
}

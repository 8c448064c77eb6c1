import { InputError } from '@console-mcp/core';
import { count, cursor, level, partName, processName, projectName, runId } from '../fields.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { clipRun, runHeading, whichProject } from '../render/runs.js';
import { dotted, plural } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';
import { latestRun, noRunsIn, otherProjects, resolveScope } from './scope.js';

export const tailProcessLogs = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description: "A process's last lines of console output (stdout, stderr).",
  input: {
    process: processName,
    part: partName,
    project: projectName.optional(),
    lines: count(20),
    level,
    run_id: runId,
    cursor,
  },
  async run({ lines, level, cursor: after, ...names }, context) {
    const { store } = context;
    const { scope, notices } = await resolveScope(context, names);
    const run = await latestRun(store, scope);
    if (!run) throw new InputError(noRunsIn(names.process, names.project!));
    const { entries, cursor, hasMore } = await store.tail({ ...scope, lines, level, after });
    return { cursor, has_more: hasMore, run, ...(await otherProjects(store, run, scope)), entries, notices };
  },
  render({ cursor, has_more, run, other_projects, entries }, input) {
    const lines = plural(
      entries.length,
      [input.cursor !== undefined && 'new', input.level, 'line'].filter(Boolean).join(' '),
    );
    const heading = dotted(
      `cursor ${cursor}`,
      runHeading(run),
      whichProject(run, other_projects),
      lines,
      has_more && 'more after this cursor',
    );
    return [heading, ...renderEntries(entries, run.id)].join('\n');
  },
  list: {
    noun: 'lines',
    advice: 'use get_log_context',
    extras: ['run', 'other_projects'],
    length: ({ entries }) => entries.length,
    cut(data, { keep, clip }, { cursor: after, format }, { store }) {
      const { entries } = data;
      const run = clipRun(data.run, clip);
      if (after === undefined)
        return { ...data, run, entries: clipEntries(entries.slice(entries.length - keep), clip, format) };
      // Whoever follows a cursor loses nothing: it stops before the first line that is left out.
      const left = entries.slice(keep).flatMap(({ id }) => id ?? []);
      const rest = left.length > 0 && { cursor: store.cursorBefore(left, data.cursor), has_more: true };
      return { ...data, ...rest, run, entries: clipEntries(entries.slice(0, keep), clip, format) };
    },
  },
});

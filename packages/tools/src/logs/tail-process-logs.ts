import { InputError } from '@console-mcp/core';
import * as z from 'zod';
import { count, cursor, cursorAt, level, processName, projectName } from '../fields.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { clipRun, runHeading, whichProject } from '../render/runs.js';
import { dotted, plural } from '../render/text.js';
import { defineTool } from '../tool.js';
import { checkScope, latestRun, noRunsIn, otherProjects, requireRun } from './scope.js';

export const tailProcessLogs = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description: "The last lines of a process's latest run, oldest first, and a cursor.",
  input: {
    process: processName,
    project: projectName.optional(),
    lines: count(20),
    level,
    run_id: z.int().min(1).optional(),
    cursor: cursor.describe('Only what came after it, across restarts'),
  },
  run({ process, project, lines, level, run_id: runId, cursor: after }, { store }) {
    const run = runId === undefined ? latestRun(store, { process, project }) : null;
    if (!run) checkScope(store, { process, project });
    if (!run && runId === undefined && project !== undefined)
      throw new InputError(noRunsIn(process, project));
    const { entries, position, hasMore } = store.tail({
      process,
      project: run ? project : undefined,
      lines,
      level,
      runId,
      after,
    });
    return {
      cursor: cursorAt(position),
      has_more: hasMore,
      run: run ?? requireRun(store, 'run_id', runId!, process),
      ...otherProjects(store, run, project),
      entries,
    };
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
    cut(data, { keep, clip }, { cursor: after }) {
      const { entries } = data;
      const run = clipRun(data.run, clip);
      if (after === undefined)
        return { ...data, run, entries: clipEntries(entries.slice(entries.length - keep), clip) };
      // Whoever follows a cursor loses nothing: it stops before the first line that is left out.
      const next = entries[keep]?.id;
      const rest = next && { cursor: cursorAt(next - 1), has_more: true };
      return { ...data, ...rest, run, entries: clipEntries(entries.slice(0, keep), clip) };
    },
  },
});

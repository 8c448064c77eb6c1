import type { ErrorGroup, Run } from '@console-mcp/core';
import { count, cursor, cursorAt, hours, hoursAgo, processName, projectName } from '../fields.js';
import { clipErrorGroups, renderErrorGroup, STATUS_WORDS } from '../render/errors.js';
import { clipRun, HOW_TO_START, runHeading } from '../render/runs.js';
import { clock, dotted, inline, plural } from '../render/text.js';
import { defineTool } from '../tool.js';
import { checkScope, latestRun, noRunsIn } from './scope.js';

export const getRecentErrors = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Why is it broken, and did my fix work? The distinct errors, with count, file:line and trace. Each is new, recurring or not_seen since the cursor, else since the latest reload or restart.',
  input: {
    hours: hours(1),
    limit: count(20),
    process: processName.optional(),
    project: projectName.optional(),
    cursor: cursor.describe('From before your edit'),
  },
  run({ hours, limit, cursor: boundary, ...scope }, { store }) {
    checkScope(store, scope);
    const { total, counts, errors, runs, position } = store.recentErrors({
      ...scope,
      since: hoursAgo(hours),
      limit,
      boundary,
    });
    const latest = total === 0 ? latestRun(store, scope) : null;
    return { total, counts, cursor: cursorAt(position), errors, runs: latest ? [latest] : runs };
  },
  render({ total, counts, cursor, errors, runs }, input) {
    const [run] = runs;
    if (!run && total > 0) return dotted(plural(total, 'error group'), `cursor ${cursor}`);
    if (!run && input.process && input.project)
      return `${noRunsIn(input.process, input.project)}\ncursor ${cursor}`;
    if (!run) return `No runs are recorded. ${HOW_TO_START}\ncursor ${cursor}`;
    if (total === 0) {
      const older = run.status === 'failed' && 'raise hours to see why';
      return dotted(
        `No errors in the last ${input.hours}h`,
        `latest: ${runHeading(run)}`,
        older,
        `cursor ${cursor}`,
      );
    }
    const tally = Object.entries(STATUS_WORDS)
      .map(([status, word]) => [counts[status as keyof typeof counts], word] as const)
      .flatMap(([amount, word]) => (amount > 0 ? `${amount} ${word}` : []))
      .join(', ');
    const since = (of: Run) => (input.cursor === undefined ? boundaryOf(of) : 'since your cursor');
    const rest = dotted(errors.length < total && `showing ${errors.length} of ${total}`, `cursor ${cursor}`);
    const groupsOf = (of: Run) =>
      errors.filter((group) => belongsTo(group, of)).map((group) => renderErrorGroup(group));
    if (runs.length === 1)
      return [dotted(runHeading(run), `${tally} ${since(run)}`, rest), ...groupsOf(run)].join('\n\n');

    const sections = runs.map((of) => [
      dotted(
        runHeading(of),
        of.project && `project ${inline(of.project)}`,
        input.cursor === undefined && of.rebuild_time && `judged ${since(of)}`,
      ),
      ...groupsOf(of),
    ]);
    return [dotted(tally, rest), ...sections.flat()].join('\n\n');
  },
  list: {
    noun: 'errors',
    advice: 'filter by process; get_log_context gives a trace whole',
    extras: ['runs', 'counts'],
    length: ({ errors }) => errors.length,
    cut(data, { keep, clip }, { format }) {
      const errors = clipErrorGroups(data.errors.slice(0, keep), clip, format);
      const runs = data.runs.filter(
        (run) => data.total === 0 || errors.some((group) => belongsTo(group, run)),
      );
      return { ...data, errors, runs: runs.map((run) => clipRun(run, clip)) };
    },
  },
});

function belongsTo(group: ErrorGroup, run: Run): boolean {
  return group.process_name === run.name && group.project === run.project;
}

function boundaryOf(run: Run): string {
  return run.rebuild_time ? `since the reload at ${clock(run.rebuild_time)}` : 'in this run';
}

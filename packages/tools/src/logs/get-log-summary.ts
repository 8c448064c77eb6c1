import { groupBy, LEVELS, type Level, type LogStore, type Scope } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import { hours, hoursAgo, partName, processName, projectName } from '../fields.js';
import { clip } from '../render/clip.js';
import { placeOf, STATUS_WORDS } from '../render/errors.js';
import { clipRun, HOW_TO_START, runResources, runState } from '../render/runs.js';
import { dotted, inline, periodOf, plural } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';
import { failingElsewhere, judge, renderElsewhere, toGroups } from './error-report.js';
import { resolveScope } from './scope.js';

const TOP_ERRORS = 3;

type LevelCounts = Record<Level, number>;

export const getLogSummary = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description: 'Health overview: runs, error rate, top errors.',
  input: {
    hours: hours(24),
    process: processName.optional(),
    part: partName,
    project: projectName.optional(),
  },
  async run({ hours, ...names }, context) {
    const { store } = context;
    const { scope, notices } = await resolveScope(context, names);
    const since = hoursAgo(hours);
    const { verdicts, earlier } = await judge(store, { ...scope, since });
    const byName = groupBy(verdicts, ({ latest }) => scope.process ?? latest.name);
    const processes = await Promise.all(
      (context.remote
        ? await countActivity(store, { ...scope, since })
        : context.store.activity({ ...scope, since })
      ).map(async ({ latest_run, ...activity }) => {
        const own = byName.get(activity.name) ?? [];
        const top_errors = (await toGroups(store, own.slice(0, TOP_ERRORS))).map(
          ({ fingerprint, status, checked, count, part, message, file, line, column, log_id }) => {
            return { fingerprint, status, checked, count, part, message, file, line, column, log_id };
          },
        );
        return {
          ...activity,
          ...rates(activity.lines_by_level),
          error_groups: own.length + (earlier.get(activity.name) ?? 0),
          top_errors,
          latest_run,
        };
      }),
    );
    const sum = (of: (process: (typeof processes)[number]) => number) =>
      processes.reduce((all, one) => all + of(one), 0);
    const byLevel = LEVELS.map((level) => [level, sum(({ lines_by_level }) => lines_by_level[level])]);
    const lines_by_level = Object.fromEntries(byLevel) as LevelCounts;
    const totals = {
      processes: processes.length,
      runs: sum(({ runs }) => runs),
      lines_by_level,
      ...rates(lines_by_level),
    };
    return { hours, totals, ...(await failingElsewhere(store, scope)), processes, notices };
  },
  render({ hours, totals, processes, elsewhere }, { process, project }) {
    if (totals.processes === 0)
      return `No runs in ${periodOf(hours)}. ${(process ?? project) ? 'Raise hours, or widen the filter.' : HOW_TO_START}`;
    const sections = processes.map((process) => [
      '',
      dotted(
        inline(process.name),
        `${plural(process.runs, 'run')}${process.failed_runs > 0 ? ` (${process.failed_runs} failed)` : ''}`,
        `latest: run ${process.latest_run.id}, ${runState(process.latest_run)}`,
        runResources(process.latest_run),
      ),
      `  ${describeLines(process)}`,
      ...process.top_errors.map((group) =>
        dotted(
          `  ${STATUS_WORDS[group.status].toUpperCase()} ×${group.count}  ${inline(group.message, 200)}`,
          placeOf(group),
        ),
      ),
      ...(process.error_groups > process.top_errors.length
        ? [`  … ${process.error_groups - process.top_errors.length} more: get_recent_errors`]
        : []),
    ]);
    const heading = dotted(
      periodOf(hours).replace('the l', 'L').replace('all', 'All'),
      plural(totals.processes, 'process', 'processes'),
      plural(totals.runs, 'run'),
      describeLines(totals),
    );
    return [heading, ...sections.flat(), ...renderElsewhere({ elsewhere })].join('\n');
  },
  list: {
    noun: 'processes',
    advice: 'filter by process',
    length: ({ processes }) => processes.length,
    cut: (data, cut) => ({
      ...data,
      processes: data.processes.slice(0, cut.keep).map((process) => ({
        ...process,
        top_errors: process.top_errors.map((group) => ({ ...group, message: clip(group.message, cut.clip) })),
        latest_run: clipRun(process.latest_run, cut.clip),
      })),
    }),
  },
});

/** `Store.activity` for a cluster, which has only the calls of a `LogStore`. */
async function countActivity(
  store: LogStore,
  query: Scope & { since: number },
): Promise<ReturnType<Store['activity']>> {
  const { runs } = await store.listRuns({ ...query, limit: Infinity });
  const active = runs.filter(({ end_time }) => end_time === null || Date.parse(end_time) >= query.since);
  const { groups } = await store.countLines({ ...query, groupBy: ['process', 'level'] });
  return [...new Set(active.map(({ name }) => name))].map((name) => {
    const own = active.filter((run) => run.name === name);
    const counts = LEVELS.map((level) => [
      level,
      groups.find(({ key }) => key[0] === name && key[1] === level)?.count ?? 0,
    ]);
    const failed_runs = own.filter(({ status }) => status === 'failed').length;
    return {
      name,
      runs: own.length,
      failed_runs,
      lines_by_level: Object.fromEntries(counts) as LevelCounts,
      latest_run: own[0]!,
    };
  });
}

/** `error_rate` is the share of lines at the level `error`, from 0 to 1. */
function rates(counts: LevelCounts): { lines: number; error_rate: number } {
  const lines = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  return { lines, error_rate: lines === 0 ? 0 : Number((counts.error / lines).toPrecision(3)) };
}

function describeLines({
  lines,
  lines_by_level,
  error_rate,
}: ReturnType<typeof rates> & { lines_by_level: LevelCounts }): string {
  const levels = LEVELS.toReversed().flatMap((level) =>
    lines_by_level[level] > 0 ? `${lines_by_level[level]} ${level}` : [],
  );
  const rate = error_rate > 0 ? `; error rate ${Number((error_rate * 100).toPrecision(2))}%` : '';
  return `${plural(lines, 'line')}${lines > 0 ? ` (${levels.join(', ')}${rate})` : ''}`;
}

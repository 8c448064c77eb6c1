import {
  belongTogether,
  MAX_ERROR_GROUPS,
  type ErrorGroup,
  type ErrorStatus,
  type LogStore,
  type Run,
  type Scope,
} from '@console-mcp/core';
import * as z from 'zod';
import { count, cursor, hoursAgo, partName, processName, projectName } from '../fields.js';
import { clipErrorGroups, describeSetAside, renderErrorGroups, STATUS_WORDS } from '../render/errors.js';
import { clipRun, describeBusy, isBusy, HOW_TO_START, isTroubled, runHeading } from '../render/runs.js';
import { clock, dotted, inline, periodOf, plural } from '../render/text.js';
import { toGroupsWithCalls } from '../reproduce/cause.js';
import { addSeenByTeam } from '../team.js';
import { defineAnyHostTool } from '../tool.js';
import { describeServerErrors, findServerErrors } from '../traces/calls/server-errors.js';
import { withThrowers } from '../traces/calls/with-throwers.js';
import { failingElsewhere, judge, lastHour, renderElsewhere, stillOccurs } from './error-report.js';
import { doubtLines, findDoubt } from './explanation.js';
import { noRunsIn, resolveScope } from './scope.js';
import { describeUnrecognised, findUnrecognised } from './unrecognised.js';

const STATUSES = ['new', 'recurring', 'not_seen'] as const;
const RUNS_CONSULTED = 100;
/** Where nothing else is listed, this many errors that went away long ago are still given in full. */
const MAX_OLD_IN_FULL = 3;

export const getRecentErrors = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Why is it broken, and did my fix work? Errors (crash, exception, failed build or test, browser console) with file:line and stack trace. not_seen is a fix only if checked.',
  input: {
    hours: z.number().positive().optional().describe('Default 1'),
    limit: count(20),
    process: processName.optional(),
    part: partName,
    project: projectName.optional(),
    status: z.enum(STATUSES).optional(),
    cursor: cursor.describe('From before your edit'),
    set_aside: z.boolean().optional().describe('Add minor ones'),
  },
  async run({ hours, limit, status, cursor: mark, set_aside: all = false, ...names }, context) {
    const { store } = context;
    const { scope, notices = [] } = await resolveScope(context, names);
    const period = hours === undefined ? lastHour() : { since: hoursAgo(hours) };
    const judged = await judge(store, { ...scope, ...period, cursor: mark, allHints: all });
    const { cursor } = judged;
    const verdicts = all ? [...judged.verdicts, ...judged.setAside] : judged.verdicts;
    const setAside = all ? [] : judged.setAside.filter(stillOccurs);
    // Not counted: a failed exit, which the heading shows, and mere complaints in a run that passed.
    const minor = setAside.filter(
      ({ error, own }) =>
        error.setAside !== 'tests' &&
        error.traits.role !== 'exit' &&
        !(error.traits.role === 'complaint' && own.status === 'completed'),
    ).length;
    const withStatus = (wanted: ErrorStatus) => verdicts.filter((verdict) => verdict.status === wanted);
    const chosen = status ? withStatus(status) : verdicts;
    const listed = chosen.slice(0, limit);
    const old = status ? 0 : verdicts.filter((verdict) => verdict.old).length;
    const earlier =
      hours !== undefined || verdicts.length === 0
        ? await store.countErrors({ ...scope, before: period.since })
        : 0;
    const outside = earlier - verdicts.filter(({ error }) => error.last.time < period.since!).length;
    const unjudged = [...judged.earlier.values()].reduce((all, one) => all + one, 0);

    const latest = await latestRuns(store, scope);
    const current = latest.filter(
      ({ end_time }) => end_time === null || Date.parse(end_time) >= period.since!,
    );
    const sum = (of: (run: Run) => number) => current.reduce((total, run) => total + of(run), 0);
    const byTests = setAside.filter(({ error }) => error.setAside === 'tests').length;
    const [withdrawn, dropped] = [
      byTests + sum((run) => run.withdrawn_errors),
      sum((run) => run.dropped_errors),
    ];
    const unrecognised = verdicts.some(stillOccurs)
      ? undefined
      : await findUnrecognised(store, current, { part: scope.part, since: period.since }, setAside);
    const serverErrors =
      context.remote || verdicts.some(stillOccurs)
        ? undefined
        : findServerErrors(context.store, current, period.since!);
    const runs = [
      ...(listed.length > 0 ? listed.map((verdict) => verdict.latest) : latest.slice(0, 1)),
      ...current.filter((run) => isTroubled(run) || (chosen.length === 0 && (run.cut || isBusy(run)))),
    ];
    const isFolded =
      !status && !all && hours === undefined && !(old === chosen.length && old <= MAX_OLD_IN_FULL);
    const errors = (await toGroupsWithCalls(context, listed)).filter(
      ({ checked }, at) => checked || !(isFolded && listed[at]!.old),
    );
    notices.push(...(await addSeenByTeam(context, errors)));
    const doubt = status || all ? undefined : await findDoubt(store, [...verdicts, ...setAside], errors);
    return {
      total: chosen.length,
      counts: Object.fromEntries(STATUSES.map((one) => [one, withStatus(one).length])) as Record<
        ErrorStatus,
        number
      >,
      cursor,
      ...(old > 0 && { old }),
      ...(outside > 0 && { outside }),
      ...(unjudged > 0 && { unjudged }),
      ...(unrecognised && { unrecognised }),
      ...(serverErrors && { server_errors: serverErrors }),
      ...(withdrawn > 0 && { withdrawn }),
      ...(minor > 0 && { set_aside: minor }),
      ...(dropped > 0 && { dropped }),
      ...(doubt && { doubt }),
      ...(await failingElsewhere(store, scope)),
      errors: context.remote ? errors : await withThrowers(context.store, errors),
      runs: [...new Map(runs.map((run) => [run.id, run])).values()],
      ...(notices.length > 0 && { notices }),
    };
  },
  render(data, input) {
    const { total, counts, cursor, old = 0, outside, withdrawn, set_aside, dropped, doubt } = data;
    const folded = old === total && old <= MAX_OLD_IN_FULL ? 0 : old;
    const errors = data.errors.slice(0, total - folded);
    const tally = STATUSES.flatMap((one) =>
      counts[one] > 0 ? `${counts[one]} ${STATUS_WORDS[one]}` : [],
    ).join(', ');
    const hours = periodOf(input.hours ?? 1);
    const period = data.unjudged ? 'the latest runs' : hours;
    const rest = dotted(
      errors.length < total - folded && `showing ${errors.length} of ${total}`,
      data.unrecognised && `but ${describeUnrecognised(data.unrecognised)} (see get_log_context)`,
      outside !== undefined && `${plural(outside, 'error')} before ${hours}: raise hours`,
      data.unjudged !== undefined &&
        `${plural(data.unjudged, 'error')} of earlier runs not judged (search_logs has them)`,
      describeSetAside(withdrawn, set_aside),
      dropped !== undefined &&
        `${plural(dropped, 'older error')} dropped, as a run keeps ${MAX_ERROR_GROUPS} distinct ones`,
      `cursor ${cursor}`,
    );
    const footer = [
      ...(data.server_errors ? [describeServerErrors(data.server_errors)] : []),
      ...(doubt ? [doubtLines(doubt).join('\n')] : []),
      ...(folded > 0
        ? [`${plural(folded, 'older error')} not seen since (status "not_seen" lists them)`]
        : []),
      ...renderElsewhere(data),
    ];
    const [first] = data.runs;
    if (!first && total > 0) return dotted(plural(total, 'error group'), `cursor ${cursor}`);
    if (!first && input.process && input.project)
      return `${noRunsIn(input.process, input.project)}\ncursor ${cursor}`;
    if (!first) return `No runs are recorded. ${HOW_TO_START}\ncursor ${cursor}`;
    if (total === 0) {
      const where = data.runs.some(({ cut }) => cut) ? ' in the output that was not cut,' : '';
      const mayHaveFailed = data.unrecognised ?? first.status === 'ended';
      const clear =
        data.server_errors || data.runs.some(isTroubled)
          ? 'Not all is well, though no error is recorded'
          : `No errors${mayHaveFailed ? ' recognised' : ''}${where}`;
      const none = tally ? `None is ${STATUS_WORDS[input.status!]}, but ${tally}` : `${clear} in ${period}`;
      const heading = dotted(none, `latest: ${runHeading(first)}`, rest);
      const busy = data.runs.filter(isBusy).map(describeBusy);
      return [heading, ...data.runs.slice(1).map(runHeading), ...busy, ...footer].join('\n');
    }

    const isAskedInFull = input.set_aside === true || 'max_bytes' in input || input.status !== undefined;
    const since = (of: Run) => (input.cursor === undefined ? boundaryOf(of) : 'since your cursor');
    const groupsOf = (of: Run) =>
      renderErrorGroups(
        errors.filter((group) => belongsTo(group, of)),
        of,
        isAskedInFull,
      );
    const runs = data.runs.filter((run) => isTroubled(run) || errors.some((group) => belongsTo(group, run)));
    if (data.runs.length === 1) {
      const heading = dotted(runHeading(first), `${tally} ${since(first)}`, rest);
      return [heading, ...groupsOf(first), ...footer].join('\n\n');
    }
    const sections = runs.map((of) => [
      dotted(
        runHeading(of),
        whereItRan(of, runs),
        input.cursor === undefined && of.rebuild_time && `judged ${since(of)}`,
      ),
      ...groupsOf(of),
    ]);
    return [dotted(tally, rest), ...sections.flat(), ...footer].join('\n\n');
  },
  list: {
    noun: 'errors',
    advice: 'filter by process; get_log_context gives a trace whole',
    extras: ['runs', 'counts', 'doubt'],
    length: ({ errors }) => errors.length,
    cut(data, { keep, clip }, { format }) {
      const errors = clipErrorGroups(data.errors.slice(0, keep), clip, format);
      const runs = data.runs.filter(
        (run) => data.total === 0 || isTroubled(run) || errors.some((group) => belongsTo(group, run)),
      );
      const doubt = keep < data.errors.length || clip < Infinity ? undefined : data.doubt;
      return { ...data, errors, doubt, runs: runs.map((run) => clipRun(run, clip)) };
    },
  },
});

/** The latest run of each process, newest first. */
async function latestRuns(store: LogStore, scope: Scope): Promise<Run[]> {
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  return runs.filter(
    (run) =>
      run ===
      runs.find(
        (one) =>
          one.name === run.name && one.root === run.root && one.host === run.host && belongTogether(one, run),
      ),
  );
}

function belongsTo({ process_id, latest_run_id = process_id }: ErrorGroup, run: Run): boolean {
  return latest_run_id === run.id;
}

/** The run's folder or project, where that is needed to tell it from the other runs. */
function whereItRan({ name, project, root, cwd }: Run, runs: readonly Run[]): string | null {
  if (runs.some((other) => other.name === name && other.root === root && other.cwd !== cwd))
    return cwd && `in ${inline(cwd)}`;
  if (runs.every((other) => other.project === project && other.root === root)) return null;
  const isShared = runs.some((other) => other.project === project && other.root !== root);
  return project && `project ${inline(project)}${isShared && root ? ` in ${inline(root)}` : ''}`;
}

function boundaryOf(run: Run): string {
  return run.rebuild_time ? `since the reload at ${clock(run.rebuild_time)}` : 'in this run';
}

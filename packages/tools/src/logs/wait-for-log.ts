import type { Entry, ErrorGroup, Run, Scope } from '@console-mcp/core';
import * as z from 'zod';
import { cursor, partName, processName, projectName } from '../fields.js';
import { glanceAt } from '../inspect/glance.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { focusOn } from '../render/matches.js';
import { clipErrorGroups, renderErrorGroup } from '../render/errors.js';
import { clipRun, runHeading, whichProject } from '../render/runs.js';
import { clock, dotted, inline, plural } from '../render/text.js';
import { toGroupsWithCalls } from '../reproduce/cause.js';
import { defineAnyHostTool, type AnyHostContext } from '../tool.js';
import { judge, lastHour, stillOccurs, toGroups } from './error-report.js';
import { latestRun, liveScope, otherProjects, projectsOf, outsideWorkspace } from './scope.js';
import { waitForEvent, type WaitResult } from './waiting.js';

const DEFAULT_PATIENCE_SECONDS = 55;
const ERRORS_SHOWN = 20;
const NAMES_SHOWN = 10;
const NOT_KNOWN_UP =
  'no error yet, but it is not known whether it is up: make a request, or wait for a pattern';

export interface WaitReply {
  outcome: WaitResult['outcome'];
  cursor: string;
  run: Run | null;
  /** Set if the timeout was shortened, because the client would have given up first. */
  waited_seconds?: number;
  /** After a timeout: what the process is doing. */
  activity?: string;
  newer_run?: Run;
  known_processes?: string[];
  other_projects?: string[];
  /** `under_way` until it has finished. A restarted program may be known to be `up`. */
  rebuilds?: { process_id: number; part: string | null; tool: string | null; outcome: string; up?: true }[];
  total_errors?: number;
  entries: Entry[];
  errors: ErrorGroup[];
  gone?: ErrorGroup[];
  notices?: string[];
}

export const waitForLog = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Use instead of sleeping: waits until a dev server, build or test prints the pattern, fails, exits or has rebuilt.',
  input: {
    process: processName.min(1).optional(),
    part: partName,
    project: projectName.optional(),
    pattern: z.string().optional().describe('Literal'),
    cursor: cursor.describe('From before your edit'),
    timeout_seconds: z.number().min(0).default(30),
  },
  async run({ pattern, cursor, timeout_seconds, ...names }, context): Promise<WaitReply> {
    const scope = await liveScope(context, names);
    const seconds = Math.min(timeout_seconds, patienceOf(context));
    const request = { scope, pattern, cursor, timeoutMs: seconds * 1000, signal: context.signal };
    const reply = await toReply(context, scope, await waitForEvent(context.store, request));
    if (reply.outcome !== 'timeout') return reply;
    const missed = pattern === undefined && cursor === undefined && (await errorsBefore(context, scope));
    return {
      ...reply,
      activity: seconds > 0 ? await glanceAt(context, reply.run) : undefined,
      ...(seconds < timeout_seconds && { waited_seconds: seconds }),
      ...(missed && { notices: [...(reply.notices ?? []), missed] }),
    };
  },
  render(reply, input) {
    const { outcome, run, newer_run, known_processes = [], total_errors, errors, rebuilds = [] } = reply;
    const known = known_processes.length > 0 ? ` (known: ${inline(known_processes.join(', '))})` : '';
    const where = input.project === undefined ? '' : ` in the project ${inline(input.project)}`;
    const absent =
      input.process === undefined ? 'nothing has started' : `${inline(input.process)} has not started`;
    const heading = dotted(
      outcome === 'timeout'
        ? `timeout after ${reply.waited_seconds ?? input.timeout_seconds}s: no ${input.pattern ? 'match' : 'rebuild'}, error or exit`
        : outcome,
      run ? runHeading(run) : `${absent}${where}${known}`,
      run && whichProject(run, reply.other_projects),
      describeRebuilds(rebuilds),
      outcome === 'rebuilt' && errors.length === 0 && (isUnsure(rebuilds) ? NOT_KNOWN_UP : 'no new errors'),
      outcome === 'timeout' &&
        rebuilds.length === 0 &&
        run?.rebuild_time &&
        `last rebuild ${clock(run.rebuild_time)}`,
      total_errors !== undefined &&
        `showing ${errors.length} of ${total_errors} errors: get_recent_errors has all`,
      newer_run && `run ${newer_run.id} has started since: wait again with this cursor`,
      `cursor ${reply.cursor}`,
    );
    return [
      heading,
      ...(reply.activity ? [reply.activity] : []),
      ...renderEntries(reply.entries, run?.id),
      ...renderGroupsOf(reply),
    ].join('\n');
  },
  list: {
    noun: 'lines and errors',
    advice: 'use get_recent_errors',
    extras: ['run', 'newer_run', 'known_processes', 'other_projects', 'rebuilds'],
    length: ({ entries, errors, gone = [] }) => entries.length + errors.length + gone.length,
    cut({ entries, errors, gone, ...data }, { keep, clip }, { pattern, format }) {
      const groups = (list: ErrorGroup[], room: number) =>
        clipErrorGroups(list.slice(0, Math.max(0, room)), clip, format);
      return {
        ...data,
        run: data.run && clipRun(data.run, clip),
        newer_run: data.newer_run && clipRun(data.newer_run, clip),
        entries: clipEntries(
          entries.slice(0, keep),
          clip,
          format,
          pattern ? focusOn(pattern, 'literal') : undefined,
        ),
        errors: groups(errors, keep - entries.length),
        gone: gone && groups(gone, keep - entries.length - errors.length),
      };
    },
  },
});

/** A quick watcher may have failed before the wait began. The timeout must then not read as "all is well". */
async function errorsBefore({ store }: AnyHostContext, scope: Scope): Promise<string | undefined> {
  const { verdicts } = await judge(store, { ...scope, ...lastHour() });
  const { length } = verdicts.filter(
    (verdict) => stillOccurs(verdict) && verdict.latest.status === 'running',
  );
  return length > 0
    ? `still failing from before this wait: ${plural(length, 'error')}, in get_recent_errors`
    : undefined;
}

export function patienceOf({ patienceSeconds }: AnyHostContext): number {
  return patienceSeconds ?? DEFAULT_PATIENCE_SECONDS;
}

export async function toReply(context: AnyHostContext, scope: Scope, result: WaitResult): Promise<WaitReply> {
  const { store } = context;
  const { outcome, cursor, run, entries, errors, gone } = result;
  const latest =
    outcome === 'exited' ? await latestRun(store, { ...scope, host: run!.host, process: run!.name }) : null;
  const rest = outsideWorkspace(scope);
  const others = rest && !run && scope.process !== undefined ? await projectsOf(store, rest) : [];
  const rebuilds = result.rebuilds.map(({ runId, part, tool, end, reached }) => {
    return {
      process_id: runId,
      part,
      tool,
      outcome: end?.outcome ?? 'under_way',
      ...(reached?.up && { up: true as const }),
    };
  });
  return {
    outcome,
    cursor,
    run,
    ...(latest && latest.id !== run?.id && { newer_run: latest }),
    ...(!run && {
      known_processes: (await store.listNames('process', { roots: scope.roots })).slice(0, NAMES_SHOWN),
    }),
    ...(await otherProjects(store, run, scope)),
    ...(rebuilds.length > 0 && { rebuilds: rebuilds.slice(-NAMES_SHOWN) }),
    ...(errors.length > ERRORS_SHOWN && { total_errors: errors.length }),
    entries,
    errors: await toGroups(store, errors.slice(0, ERRORS_SHOWN)),
    ...(gone.length > 0 && { gone: await toGroupsWithCalls(context, gone.slice(0, ERRORS_SHOWN)) }),
    ...(others.length > 0 && {
      notices: [`that name has run only in ${others.join(', ')}; pass project to wait there`],
    }),
  };
}

/** The latest restart of some program has neither ended nor shown that it is up. */
function isUnsure(rebuilds: NonNullable<WaitReply['rebuilds']>): boolean {
  const latest = new Map(rebuilds.map((one) => [`${one.process_id} ${one.part} ${one.tool}`, one]));
  return [...latest.values()].some(({ tool, outcome, up }) => tool === null && outcome === 'unknown' && !up);
}

export function renderGroupsOf({
  run,
  errors,
  gone = [],
}: Pick<WaitReply, 'run' | 'errors' | 'gone'>): string[] {
  return [...errors, ...gone].map((group) => {
    const origin =
      group.process_name === run?.name ? '' : `${inline(group.process_name)} · run ${group.process_id}\n`;
    return `\n${origin}${renderErrorGroup(group)}`;
  });
}

export function describeRebuilds(rebuilds: NonNullable<WaitReply['rebuilds']>): string {
  return [...new Set(rebuilds.map(describeRebuild))].join(', ');
}

function describeRebuild({ part, tool, outcome }: NonNullable<WaitReply['rebuilds']>[number]): string {
  const words: Record<string, string> = { clean: 'clean', failed: 'failed', under_way: 'still rebuilding' };
  const done = words[outcome] ?? (tool === null ? 'restarted' : 'reloaded');
  return `${inline(part ?? tool ?? 'the program', 60)} ${done}`;
}

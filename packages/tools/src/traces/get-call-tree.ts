import { InputError, type Run, type Scope } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import * as z from 'zod';
import { processName, projectName, runId } from '../fields.js';
import { judge, toGroups } from '../logs/error-report.js';
import { resolveScope } from '../logs/scope.js';
import { renderProfile, renderTrees } from '../render/calls.js';
import { dotted, inline, plural } from '../render/text.js';
import { defineTool } from '../tool.js';
import { profile, type FunctionTime } from './calls/profile.js';
import {
  aboutFunction,
  aboutTest,
  aboutThrow,
  pathTo,
  type Answer,
  type TreeOptions,
} from './calls/questions.js';
import { printOf } from './calls/printed.js';
import { ANY_ACTION, nameOf, RecordedCalls } from './calls/recorded.js';
import { findTracedRequest } from './calls/request-of.js';
import { aboutRequest } from './calls/requests.js';
import { callAtPlace, testOf, throwersOf } from './calls/thrown.js';
import { countNodes, firstNodes, type CallNode } from './calls/tree.js';
import { hotNotice, whyNoTraces } from './gaps.js';

const ABOUT = { function: aboutFunction, request: aboutRequest, test: aboutTest };
const NAMED_SUBJECTS = ['function', 'request', 'test'] as const;
const SUBJECTS = [...NAMED_SUBJECTS, 'error', 'id'] as const;
const RUNS_CONSULTED = 100;
const FUNCTIONS_SHOWN = 12;
const NAMES_SHOWN = 15;

type Question = TreeOptions & Partial<Record<(typeof SUBJECTS)[number], string>>;

export interface CallTreeReply {
  process: string | null;
  run_id: number | null;
  /** The build of the calls shown, and the run's latest build. */
  build: number | null;
  latest_build: number | null;
  summary: string;
  trees: CallNode[];
  functions?: FunctionTime[];
  notices: string[];
}

/** A run's calls. Imported ones have no run. */
interface Source {
  run: Run | undefined;
  recorded: RecordedCalls;
}

const text = z.string().max(1000).optional();

export const getCallTree = defineTool({
  toolset: 'traces',
  effect: 'reads',
  description:
    'Debug a wrong value, throw or failing test in Node.js or Python run under `console-logger --trace`: calls, arguments, results. Give function, request, test, error (fp) or id; none for a time profile.',
  input: {
    process: processName.optional(),
    project: projectName.optional(),
    run_id: runId,
    function: text,
    request: text.describe('As GET /orders'),
    test: text,
    error: text,
    id: text,
    depth: z
      .int()
      .min(0)
      .transform((depth) => Math.min(depth, 50))
      .optional(),
    limit: z
      .int()
      .min(1)
      .transform((limit) => Math.min(limit, 1000))
      .optional(),
  },
  async run({ process, project, run_id, ...question }, context): Promise<CallTreeReply> {
    const { store } = context;
    const given = SUBJECTS.filter((name) => question[name] !== undefined);
    if (given.length > 1)
      throw new InputError(`${given.join(' and ')} do not go together. Give one of them.`);
    // An id names one call, wherever it ran.
    const within = project ?? (question.id !== undefined && process === undefined ? '*' : undefined);
    const { scope, notices = [] } = await resolveScope(context, { process, project: within, run_id });
    const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
    const reply = await answer(store, scope, runs, question);
    const run = runs.find(({ id }) => id === reply.run_id);
    const newer = runs.find(({ name, root }) => name === run?.name && root === run.root);
    if (newer && newer !== run)
      notices.push(
        `run ${newer.id} is newer${store.traces.recordingOf(newer.id) ? '' : ', but had no --trace'}`,
      );
    const hot = run && !reply.summary.includes('is hot') && hotNotice(store.traces, { processId: [run.id] });
    if (hot) notices.push(hot);
    return { ...reply, notices: [...notices, ...reply.notices] };
  },
  render({ process, run_id, build, latest_build, summary, trees, functions = [] }) {
    const isOld = build !== null && latest_build !== null && build < latest_build;
    const heading = dotted(
      process !== null && `${inline(process)} · run ${run_id}`,
      (latest_build ?? 1) > 1 && (isOld ? `build ${build}, before the latest reload` : `build ${build}`),
      summary,
    );
    return [heading, ...renderTrees(trees), ...renderProfile(functions)].join('\n');
  },
  list: {
    noun: 'calls',
    advice: 'lower depth',
    length: ({ trees, functions = [] }) => countNodes(trees) + functions.length,
    cut: (reply, { keep, clip }) => ({
      ...reply,
      trees: firstNodes(reply.trees, { room: keep }, clip),
      functions: reply.functions?.slice(0, keep),
    }),
  },
});

async function answer(store: Store, scope: Scope, runs: Run[], question: Question): Promise<CallTreeReply> {
  const { traces } = store;
  const sourceOf = (run: Run | undefined): Source => ({
    run,
    recorded: new RecordedCalls(traces, run ? { processId: [run.id], processName: [run.name] } : {}),
  });
  const hasCalls = ({ recorded }: Source): boolean => [...recorded.latest(ANY_ACTION, 1)].length > 0;
  const latestBuild = ({ run }: Source): number | undefined =>
    (run && traces.recordingOf(run.id)?.build) || undefined;
  const reply = (
    source: Source,
    { summary, build, trees }: Partial<Answer> & { summary: string },
  ): CallTreeReply => ({
    process: source.run?.name ?? null,
    run_id: source.run?.id ?? null,
    build: build ?? latestBuild(source) ?? null,
    latest_build: latestBuild(source) ?? null,
    summary,
    trees: trees ?? [],
    notices:
      (source.run &&
        traces
          .recordingOf(source.run.id)
          ?.notices.slice(-2)
          .map((notice) => inline(notice))) ??
      [],
  });
  const nothing = (among: Run[]): CallTreeReply =>
    reply(sourceOf(undefined), { summary: whyNoTraces(traces, among) });

  if (question.error !== undefined) {
    const { verdicts } = await judge(store, { ...scope, since: 0 });
    const [group] = await toGroups(
      store,
      verdicts.filter(({ error }) => error.fingerprint === question.error).slice(0, 1),
    );
    if (!group)
      throw new InputError(
        `No error has the fingerprint ${JSON.stringify(inline(question.error))}. It takes the fp of an error in get_recent_errors.`,
      );
    const source = sourceOf((await store.listRuns({ runId: group.process_id })).runs[0]);
    if (!hasCalls(source)) return nothing([source.run!]);
    const { recorded } = source;
    const request = await findTracedRequest(store, recorded, group);
    const [throwers, test] = [await throwersOf(store, recorded, group, request), testOf(group)];
    if (throwers.length > 0) return reply(source, aboutThrow(recorded, throwers, question));
    const print = request && printOf(recorded, group);
    if (print?.requestId) return reply(source, pathTo(recorded, print, question, 'where it was printed'));
    if (request) return reply(source, pathTo(recorded, request, question, 'its request'));
    const ofTest = test === undefined ? undefined : aboutTest(recorded, test, question);
    const near = ofTest ? undefined : callAtPlace(recorded, group);
    const summary = 'no recorded call ended with this error';
    return reply(
      source,
      ofTest ??
        (near
          ? pathTo(recorded, near, question, `${summary}; this is the last call at its place`)
          : { summary }),
    );
  }

  const traced = runs
    .map(sourceOf)
    .filter((source) => traces.recordingOf(source.run!.id) ?? hasCalls(source));
  if (question.id !== undefined) {
    const source = [...traced, sourceOf(undefined)].find(({ recorded }) => recorded.byId(question.id!));
    if (!source)
      throw new InputError(
        `No call has the id ${JSON.stringify(inline(question.id))}. It takes an id from this tool, or a rawId.`,
      );
    return reply(
      source,
      pathTo(source.recorded, source.recorded.byId(question.id)!, question, `call ${inline(question.id)}`),
    );
  }

  // Only the latest traced run of each process counts, since earlier ones ran older code.
  const latest = traced.filter(
    ({ run }) =>
      run === traced.find((other) => other.run!.name === run!.name && other.run!.root === run!.root)!.run,
  );
  const isUnscoped =
    (scope.process ?? scope.project ?? scope.runId ?? scope.roots) === undefined && runs.length === 0;
  const sources = (isUnscoped ? [sourceOf(undefined)] : latest).filter(hasCalls);
  const [first] = sources;
  if (!first) return nothing(runs);
  const [kind] = NAMED_SUBJECTS.filter((one) => question[one] !== undefined);
  if (kind === undefined) {
    const functions = profile(
      first.recorded,
      latestBuild(first) ?? [...first.recorded.latest(ANY_ACTION, 1)][0]!.build,
      first.run && (first.run.end_time === null ? Date.now() : Date.parse(first.run.end_time)),
    );
    const shown = functions.slice(0, question.limit ?? FUNCTIONS_SHOWN);
    const calls = functions.reduce((sum, one) => sum + one.calls, 0);
    const summary =
      calls > 0
        ? `${plural(calls, 'call')} of ${plural(functions.length, 'function')}, by self time`
        : 'no calls since the reload: repeat what you want to see';
    const found = reply(first, { summary });
    const others = sources.slice(1).map(({ run }) => inline(run!.name));
    return {
      ...found,
      functions: shown,
      notices: [...found.notices, ...(others.length > 0 ? [`also traced: ${others.join(', ')}`] : [])],
    };
  }

  const name = question[kind]!;
  for (const source of sources) {
    const found = ABOUT[kind](source.recorded, name, question);
    if (!found) continue;
    // A test watcher runs only some tests again, so the others' calls are still their latest.
    const isStale = found.build! < latestBuild(source)! && found.trees[0]!.test === undefined;
    return reply(
      source,
      isStale ? { summary: `no calls of ${inline(name)} since the reload: repeat what calls it` } : found,
    );
  }
  const recent = sources.flatMap(({ recorded }) => [
    ...recorded.latest(kind === 'request' ? { action: ['httpRequest'] } : {}, 5000),
  ]);
  const names = new Set(recent.flatMap((call) => (kind === 'test' ? (call.test ?? []) : nameOf(call))));
  const known = [...names].slice(0, NAMES_SHOWN).map((one) => inline(one, 60));
  return reply(first, {
    summary: `no ${kind} ${JSON.stringify(inline(name))} has run. Latest: ${known.join(', ') || 'none'}`,
  });
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { BROWSER, InputError } from '@console-mcp/core';
import type { ErrorGroup, Occurrence, RepeatOutcome, Run, Scope, Verdict } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import * as z from 'zod';
import { processName, projectName } from '../fields.js';
import { judge, lastHour, toGroups } from '../logs/error-report.js';
import { restartProcess } from '../logs/restart-process.js';
import { latestRun, liveScope, resolveScope } from '../logs/scope.js';
import { patienceOf, waitForLog, type WaitReply } from '../logs/wait-for-log.js';
import { inline } from '../render/text.js';
import { defineTool, type ToolContext } from '../tool.js';
import { planRepeat, type Plan } from './cause.js';
import { renderReproduction } from './render.js';
import { awaitRebuild, repeatIn } from './repeat.js';
import { report, type Rebuilds, type ReproduceReply } from './report.js';

const RUNS_CONSULTED = 50;
/** Errors this close together may have been caused by one request or click. */
const TOGETHER_MS = 2000;
const MAX_TOGETHER = 5;
/** A request's trace, or its line in an access log, reaches the store after its error does. */
const REQUEST_LAG_MS = 1500;
/** Waiting for the store and for late errors comes on top of the timeout. */
const RESERVE_SECONDS = 8;

interface Invocation {
  context: ToolContext;
  scope: Scope;
  confirm: boolean;
  /** Epoch milliseconds. */
  began: number;
  deadline: number;
}

export const reproduce = defineTool({
  toolset: 'logs',
  effect: 'deletes',
  description:
    "Prove a fix: after an edit, repeats an error's request, clicks or command, and gives the verdict. Or loads a url of the app, for its errors.",
  input: {
    error: z.string().min(1).max(100).optional().describe('fp'),
    url: z.string().min(1).max(8000).optional(),
    process: processName.min(1).optional(),
    project: projectName.optional(),
    confirm: z.boolean().default(false).describe('Allow what may change data'),
    timeout_seconds: z.number().min(1).default(30),
  },
  async run({ error, url, confirm, timeout_seconds, ...names }, context): Promise<ReproduceReply> {
    if ((error === undefined) === (url === undefined))
      throw new InputError('Give either error, the fp of an error in get_recent_errors, or url.');
    await resolveScope(context, names);
    // This tool has side effects, so it keeps to the workspace even if only another project has such a process.
    const scope = await liveScope(context, names);
    const seconds = Math.min(timeout_seconds, patienceOf(context) - RESERVE_SECONDS);
    const call = {
      context,
      scope,
      confirm,
      began: Date.now(),
      deadline: Date.now() + 1000 * Math.max(1, seconds),
    };
    return error === undefined
      ? loadPage(call, url!.trim())
      : repeatError(call, error.replace(/^\s*fp |\s/g, ''));
  },
  render: renderReproduction,
  list: {
    ...waitForLog.list!,
    length: (reply) => waitForLog.list!.length(reply as WaitReply),
    cut: (reply, ...rest) => waitForLog.list!.cut(reply as WaitReply, ...rest) as ReproduceReply,
  },
});

async function repeatError(call: Invocation, fingerprint: string): Promise<ReproduceReply> {
  const { context, scope, confirm, began, deadline } = call;
  const { store } = context;
  const { verdict, group, others } = await findError(store, scope, fingerprint);
  const plan = await awaitPlan(store, verdict, group);
  const reportOn = (run: Run, repeat: RepeatOutcome, cursor?: string, rebuilds: Rebuilds = []) =>
    report(context, { run, repeat, cursor, rebuilds, began, asked: verdict });
  if ('advice' in plan)
    return reportOn(verdict.latest, { state: 'refused', what: 'its cause', why: plan.advice, lines: [] });

  let { run } = plan;
  if (run.status !== 'running') {
    const what = `run ${inline(run.command, 200)}${plan.cause ? `, then ${plan.what}` : ''}`;
    if (!confirm) return reportOn(run, { state: 'needs_confirm', what, lines: [] });
    const timeout_seconds = (deadline - Date.now()) / 1000;
    const project = run.root ?? run.project ?? undefined;
    const again = await restartProcess.run(
      { run_id: run.id, project, trace: false, timeout_seconds },
      context,
    );
    if (!plan.cause || again.run?.status !== 'running')
      return { ...again, repeat: { state: 'done', what: inline(run.command, 200), lines: [] } };
    run = again.run;
  }

  // Only the browser knows whether it has a click to make.
  const isOnlyShown = plan.needsConfirm && !confirm && plan.cause?.type === 'requests';
  const rebuilds = isOnlyShown ? [] : await awaitRebuild(store, run, deadline);
  const { part } = verdict.error;
  const now = (await latestRun(store, { runId: run.id }))!;
  const isDown = now.parts.some(({ name, status }) => status === 'down' && (name === part || name === null));
  const why =
    now.status !== 'running' || isDown
      ? 'the program is down. Mend that, or use restart_process'
      : Date.now() >= deadline && 'the time ran out while it was rebuilding';
  if (why) return reportOn(now, { state: 'refused', what: plan.what, why, lines: [] }, undefined, rebuilds);
  const errors = [verdict, ...(await sameCause(store, plan, verdict, group, others))].map(lastOccurrence);
  const cursor = await store.cursorNow({ runId: run.id });
  const order = { cause: plan.cause!, errors, confirm, timeoutMs: deadline - Date.now() };
  return reportOn(
    run,
    await repeatIn(store, run, order, { part: part ?? undefined, cursor }),
    cursor,
    rebuilds,
  );
}

/** Plans the repeat. If the error has only just come, waits until its request is stored too. */
async function awaitPlan(store: Store, verdict: Verdict, group: ErrorGroup): Promise<Plan> {
  const { error, own } = verdict;
  for (;;) {
    const isLast = error.part === BROWSER || Date.now() >= error.last.time + REQUEST_LAG_MS;
    const plan = await planRepeat(store, verdict, group);
    const lacksRequest = store.traces.recordingOf(own.id)
      ? !('cause' in plan && plan.cause?.type === 'requests' && plan.cause.requests[0]!.id)
      : 'advice' in plan && own.status === 'running';
    if (isLast || !lacksRequest) return plan;
    await sleep(100);
  }
}

async function loadPage(
  { context, scope, began, deadline }: Invocation,
  given: string,
): Promise<ReproduceReply> {
  const { store } = context;
  const url = given.replace(/^(?=(?:localhost|127\.0\.0\.1|\[::1\]):\d)/i, 'http://');
  if (!url.startsWith('/') && !URL.canParse(url))
    throw new InputError(
      `${JSON.stringify(inline(url))} is no address. Give a path such as /cart, or all of it.`,
    );
  const { runs } = await store.listRuns({ ...scope, activeOnly: true, limit: RUNS_CONSULTED });
  const live = runs.filter(({ pid }) => pid !== null);
  const browsing = live.filter(({ parts }) => parts.some(({ name }) => name === BROWSER));
  const candidates =
    url.startsWith('/') && browsing.length > 0 ? browsing : [...new Set([...browsing, ...live])];
  if (candidates.length === 0)
    throw new InputError('No such app is running. Start it with: console-logger --browser NAME COMMAND');
  if (candidates.length > 1 && url.startsWith('/'))
    throw new InputError(
      `Give process, or the whole address. These are running: ${inline(candidates.map(({ name }) => name).join(', '))}.`,
    );
  const refusals: string[] = [];
  for (const run of candidates) {
    const rebuilds = await awaitRebuild(store, run, deadline);
    const cursor = await store.cursorNow({ runId: run.id });
    const timeoutMs = Math.max(0, deadline - Date.now());
    const order = { cause: { type: 'page', url } as const, errors: [], confirm: false, timeoutMs };
    const repeat = await repeatIn(store, run, order, { part: undefined, cursor });
    if (repeat.state !== 'refused') return report(context, { run, repeat, cursor, rebuilds, began });
    refusals.push(`${inline(run.name)}: ${repeat.why}.`);
  }
  throw new InputError(`Nothing was sent. Only the app's own addresses are loaded.\n${refusals.join('\n')}`);
}

/** Finds the error with a fingerprint. If several processes have it, the first that is not yet proved fixed. */
async function findError(store: Store, scope: Scope, fingerprint: string) {
  for (const period of [lastHour(), { since: 0 }]) {
    const { verdicts, setAside } = await judge(store, { ...scope, ...period });
    const found = [...verdicts, ...setAside].filter(({ error }) => error.fingerprints.includes(fingerprint));
    const groups = await toGroups(store, found);
    const at = Math.max(
      0,
      groups.findIndex(({ checked }) => !checked),
    );
    const verdict = found[at];
    if (verdict) return { verdict, group: groups[at]!, others: verdicts.filter((one) => one !== verdict) };
  }
  throw new InputError(
    `No error of this workspace has the fingerprint ${JSON.stringify(inline(fingerprint))}. It takes the fp of an error in get_recent_errors, and project for another's.`,
  );
}

/** The other errors that this repeat also tests: those of the same request or click, and of its earlier repeats. */
async function sameCause(
  store: Store,
  plan: Extract<Plan, { what: string }>,
  { error, repeats }: Verdict,
  group: ErrorGroup,
  others: readonly Verdict[],
): Promise<Verdict[]> {
  const wasRaised = ({ error: { runId, last } }: Verdict) =>
    repeats.some(
      (repeat) => repeat.runId === runId && repeat.time <= last.time && last.time <= repeat.endTime,
    );
  const isNear = ({ error: { runId, last } }: Verdict) =>
    runId === error.runId && Math.abs(last.time - error.last.time) < TOGETHER_MS;
  const near = others
    .filter((other) => other.error.part === error.part && other.error.kind === 'runtime')
    .filter((other) => wasRaised(other) || isNear(other))
    .slice(0, MAX_TOGETHER);
  const stepsOf = ({ text }: ErrorGroup) => /\nSteps before: .*/.exec(text)?.[0];
  const groups = await toGroups(store, near);
  const plans = await Promise.all(near.map((other, at) => planRepeat(store, other, groups[at]!)));
  return near.filter((other, at) => {
    const its = plans[at]!;
    if (!('what' in its) || its.what !== plan.what) return false;
    return (
      wasRaised(other) ||
      (isDeepStrictEqual(its.cause, plan.cause) &&
        stepsOf(groups[at]!) === stepsOf(group) &&
        other.error.test === error.test)
    );
  });
}

function lastOccurrence({ error }: Verdict): Occurrence {
  return { fingerprint: error.fingerprint, time: Math.trunc(error.last.time) };
}

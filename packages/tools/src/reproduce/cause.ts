import {
  BROWSER,
  cameFromTests,
  isSafeMethod,
  routeOf,
  type Cause,
  type ErrorGroup,
  type FailedRequest,
  type Run,
  type Verdict,
} from '@console-mcp/core';
import { listAddresses, type Store } from '@console-mcp/storage';
import { toGroups } from '../logs/error-report.js';
import { UNSURE } from '../proof/pairing.js';
import { loggedRequestOf } from '../proof/requests.js';
import { inline } from '../render/text.js';
import type { RemoteContext, ToolContext } from '../tool.js';
import { otherRequestsOf, requestOf } from '../traces/calls/request-of.js';

const RUNS_CONSULTED = 20;
const GROUPS_NAMED = 20;
const MAX_REQUESTS = 4;
const SETTLED_BY_A_RUN = /repeat|flaky|another command/;

/** How to reproduce an error, or advice if we cannot. `run` is the latest run of the wrapper that can do it. */
export type Plan = { run: Run; what: string; needsConfirm: boolean; cause?: Cause } | { advice: string };

/** A plan with no `cause` runs the command again. If the run has ended, a plan with one restarts it first. */
export async function planRepeat(store: Store, verdict: Verdict, group: ErrorGroup): Promise<Plan> {
  const { error, own, timeline } = verdict;
  const run = await findWrapper(store, own);
  const command = inline(own.command, 200);
  const found = cameFromTests(error, timeline) ? undefined : await findCause(store, verdict, group);
  const hasEnded = run?.status !== 'running';
  if (!run && own.status === 'running')
    return { advice: 'its wrapper runs no command, or is of an earlier release. Bring it about yourself' };
  if (found && 'advice' in found) return found;
  if (found && run) return { ...found, run, needsConfirm: found.needsConfirm || hasEnded };
  if (found)
    return {
      advice: `its wrapper has gone. Start it again, as console-logger --stay ${inline(own.name)} ${command}`,
    };
  if (run && hasEnded) return { run, what: command, needsConfirm: true };
  if (!run) return { advice: `run this again yourself, or under console-logger --stay: ${command}` };
  return {
    advice:
      error.kind === 'runtime'
        ? 'no request or click is known to have caused it. Bring it about yourself, or with url. If it came on starting, use restart_process'
        : 'its watcher runs it again when a file is saved. Use wait_for_log, or restart_process',
  };
}

async function findCause(
  store: Store,
  verdict: Verdict,
  group: ErrorGroup,
): Promise<{ cause: Cause; what: string; needsConfirm: boolean } | { advice: string } | undefined> {
  const { error, own } = verdict;
  if (error.part === BROWSER) {
    const needsConfirm = error.test === null && /\nSteps before: .*(?:click|submit) [^→]*$/.test(group.text);
    return { cause: { type: 'steps' }, what: needsConfirm ? 'those steps' : 'the page load', needsConfirm };
  }
  const traced = store.traces.recordingOf(own.id) ? await requestOf(store, group) : undefined;
  const inLog = await loggedRequestOf(store, verdict);
  const what = traced?.name ?? inLog;
  if (what === undefined) return undefined;
  if (what === UNSURE)
    return {
      advice: 'several requests failed around it, and none is clearly its own. Give url, or make it yourself',
    };
  const last = { what, id: traced?.id, logged: inLog?.startsWith(what) ? ifRepeatable(inLog) : undefined };
  if (last.id ?? last.logged) {
    const others = traced ? otherRequestsOf(store, group) : await firstRequestOf(store, verdict);
    const routes = new Map([...others, last].map((one) => [routeOf(one.what.replace(/\?.*/, '')), one]));
    const requests = [last, ...[...routes.values()].filter((one) => one !== last)].slice(0, MAX_REQUESTS);
    const needsConfirm = requests.some((one) => one.id !== undefined && !isSafeMethod(one.what));
    return {
      cause: { type: 'requests', requests },
      what: requests.map((one) => one.what).join(', '),
      needsConfirm,
    };
  }
  return {
    advice:
      `a log does not hold all of ${inline(what)}. Make it yourself. ` +
      'In Node.js, restart_process with trace true keeps the requests that fail from then on',
  };
}

/** The request, if its log line is enough to send it again: a GET with nothing redacted. */
function ifRepeatable(request: string): string | undefined {
  return isSafeMethod(request) && !request.includes('[REDACTED]') ? request : undefined;
}

/** Of an error's earlier occurrences, a store knows only where the first is. */
async function firstRequestOf(store: Store, verdict: Verdict): Promise<FailedRequest[]> {
  const { error, timeline } = verdict;
  const { position } = error.first;
  if (position === error.last.position || position < timeline.historyOf(error.runId).start) return [];
  const what = await loggedRequestOf(store, { ...verdict, error: { ...error, logId: position } });
  return what === undefined || what === UNSURE ? [] : [{ what, logged: ifRepeatable(what) }];
}

/** The latest run of an error's process whose wrapper is still there. */
async function findWrapper(store: Store, own: Run): Promise<Run | undefined> {
  const addresses = listAddresses(store.dir, 'inspect');
  const listens = ({ pid, start_time }: Run) =>
    addresses.some((address) => address.pid === pid && address.startTime === Date.parse(start_time));
  // On Windows the wrappers' addresses cannot be listed.
  if (own.status === 'running') return listens(own) || process.platform === 'win32' ? own : undefined;
  if (addresses.length === 0) return undefined;
  const scope = { process: own.name, roots: own.root === null ? undefined : [own.root] };
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  return runs.find(
    (run) =>
      run.cwd === own.cwd &&
      (run.command === own.command || run.status === 'running') &&
      run.status !== 'lost' &&
      listens(run),
  );
}

/** As `toGroups`, but a "not checked" note ends with the `reproduce` call that would settle it, if there is one. */
export async function toGroupsWithCalls(
  { store, remote }: Pick<ToolContext, 'store' | 'remote'> | RemoteContext,
  verdicts: readonly Verdict[],
  evenIfReadOnly = false,
): Promise<ErrorGroup[]> {
  const groups = await toGroups(store, verdicts);
  if (remote || (store.readOnly && !evenIfReadOnly)) return groups;
  const name = async (group: ErrorGroup, at: number): Promise<ErrorGroup> => {
    const verdict = verdicts[at]!;
    const wasTried = verdict.repeated?.checked === false;
    if (group.status !== 'not_seen' || group.checked || wasTried || at >= GROUPS_NAMED) return group;
    const plan = await planRepeat(store, verdict, group);
    // Running the command again changes nothing in a test that is skipped.
    if ('advice' in plan || (!plan.cause && !SETTLED_BY_A_RUN.test(group.note ?? ''))) return group;
    const call = `reproduce {error: "${group.fingerprint}"${plan.needsConfirm ? ', confirm: true' : ''}}`;
    const what = group.note?.includes(plan.what) ? '' : ` for ${inline(plan.what, 80)}`;
    return { ...group, note: `${group.note?.replace(/; repeat what caused it$/, '')}; call ${call}${what}` };
  };
  return Promise.all(groups.map(name));
}

/** Splits a note into its evidence and its `reproduce` call, for the hook, which has little room. */
export function splitOffCall(note: string): { evidence: string; call?: string } {
  const [, evidence = note, call] = /^(.*); call (reproduce \{error: [^}]*\})/s.exec(note) ?? [];
  return { evidence, call };
}

import { isAbsolute, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type LogStore, type Run, type Scope } from '@console-mcp/core';
import { findRoot, requestRestart, type RunAddress } from '@console-mcp/storage';
import * as z from 'zod';
import { processName, projectName, runId } from '../fields.js';
import { inline } from '../render/text.js';
import { defineTool, type ToolContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';
import { projectsOf, requireRun, resolveScope } from './scope.js';
import { waitForStart } from './starting.js';
import { patienceOf, toReply, waitForLog, type WaitReply } from './wait-for-log.js';

const RUNS_CONSULTED = 50;
const STORED_WITHIN_MS = 15_000;

export const restartProcess = defineTool({
  toolset: 'logs',
  effect: 'deletes',
  description: 'Restart a server with no watcher after an edit, and see which errors remain.',
  input: {
    process: processName.min(1).optional(),
    project: projectName.optional(),
    run_id: runId,
    pattern: z.string().optional(),
    trace: z.boolean().default(false).describe('Turn --trace on'),
    timeout_seconds: z.number().min(0).default(30),
  },
  async run({ pattern, trace, timeout_seconds, ...names }, context): Promise<WaitReply> {
    const { store, signal, askedAt = Date.now() } = context;
    const began = performance.now();
    const { project, run_id } = names;
    const name =
      run_id === undefined ? names.process : (await requireRun(store, 'run_id', run_id, names.process)).name;
    if (name === undefined) throw new InputError('Give process or run_id. list_processes shows both.');
    const runs = await findRuns(context, { process: name, project, runId: run_id });
    const first = runs[0]!;
    const process = { process: name, roots: first.root === null ? undefined : [first.root] };
    const started =
      (await restart(store.dir, runs, askedAt, trace)) ?? (await explainFailure(store, process, first));
    const run = await findStarted(store, process, started, signal);
    const seconds = Math.min(timeout_seconds, patienceOf(context) - (performance.now() - began) / 1000);
    const result = await waitForStart(store, {
      scope: process,
      run,
      replacedId: first.status === 'running' && first.id < run.id ? first.id : undefined,
      pattern,
      timeoutMs: seconds * 1000,
      signal,
    });
    const reply = await toReply(context, { ...process, runId: run.id }, result);
    return reply.outcome === 'timeout' && seconds < timeout_seconds
      ? { ...reply, waited_seconds: Math.round(seconds) }
      : reply;
  },
  render: (reply, input) => waitForLog.render!(reply, input),
  list: waitForLog.list,
});

/** The latest runs of the process, live ones first. Throws unless it is clear which root is meant. */
async function findRuns(
  context: ToolContext,
  { process, project, runId }: { process: string; project?: string; runId?: number },
): Promise<Run[]> {
  const { store } = context;
  const list = async (scope: Scope): Promise<Run[]> =>
    (await store.listRuns({ process, runId, ...scope, limit: RUNS_CONSULTED })).runs;
  const own = (await workspaceRoots(context))?.filter((root) => !root.endsWith(sep));
  const named = project === '*' ? undefined : project;
  const isRoot = named !== undefined && isAbsolute(named);
  await resolveScope(context, { process, project: isRoot ? undefined : named });
  let runs = own && !isRoot ? await list({ roots: own, project: named }) : [];
  if (runs.length === 0 && named !== undefined)
    runs = await list(isRoot ? { roots: [findRoot(named)] } : { project: named });
  if (runs.length === 0) {
    const places = (await projectsOf(store, { process, runId })).join(', ');
    const which = runId === undefined ? '' : `Run ${runId} of `;
    throw new InputError(
      `${which}${JSON.stringify(process)} has run only in ${places}. Nothing was restarted: name that project to restart it there.`,
    );
  }
  const live = runs.filter(({ status }) => status === 'running');
  const roots = [...new Set((live.length > 0 ? live : runs).map(({ root }) => root))];
  if (roots.length > 1)
    throw new InputError(
      `${JSON.stringify(process)} has run in ${inline(roots.join(' and '), 600)}. Nothing was restarted: give one of these folders as project.`,
    );
  if (live.length > 1)
    throw new InputError(
      `${JSON.stringify(process)} has ${live.length} live runs. Nothing was restarted: give one as run_id (in a shell, --run).\n${describeRuns(live)}`,
    );
  return [...live, ...runs.filter((run) => run.root === roots[0] && !live.includes(run))];
}

/** Asks the first of these runs' wrappers that is still there. Null if none is. */
async function restart(
  dir: string,
  runs: readonly Run[],
  askedAt: number,
  trace: boolean,
): Promise<RunAddress | null> {
  for (const { pid, start_time, name } of runs) {
    const answer =
      pid === null
        ? null
        : await requestRestart(dir, { pid, startTime: Date.parse(start_time) }, askedAt, trace);
    if (answer && 'refusal' in answer)
      throw new InputError(`Cannot restart ${inline(name)}: ${answer.refusal}.`);
    if (answer) return answer;
  }
  return null;
}

async function explainFailure(store: LogStore, scope: Scope, run: Run): Promise<never> {
  const { id, name, status, command, cwd } = run;
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  const live = runs.filter((other) => other.status === 'running');
  if (status !== 'running' && live.length > 0)
    throw new InputError(
      `Run ${id} has ended. Nothing was restarted: give a live one as run_id.\n${describeRuns(live)}`,
    );
  const why = status === 'running' ? 'cannot be reached' : 'has gone';
  throw new InputError(
    `The wrapper of ${inline(name)} ${why}, so nothing was restarted. Its command was: ${inline(command, 1000)}\n` +
      `Folder: ${inline(cwd ?? 'unknown', 500)}\nStart it there with console-logger --stay, which remains when the command ends.`,
  );
}

function describeRuns(runs: readonly Run[]): string {
  return runs
    .map(({ id, command, cwd }) => `run ${id}: ${inline(command, 120)} (in ${inline(cwd ?? 'unknown', 120)})`)
    .join('\n');
}

async function findStarted(
  store: LogStore,
  scope: Scope,
  started: RunAddress,
  signal?: AbortSignal,
): Promise<Run> {
  for (
    const deadline = performance.now() + STORED_WITHIN_MS;
    performance.now() < deadline;
    await sleep(20, undefined, { signal })
  ) {
    const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
    const run = runs.find(
      ({ pid, start_time }) => pid === started.pid && Date.parse(start_time) === started.startTime,
    );
    if (run) return run;
  }
  throw new InputError(
    'It was restarted, but the new run has not reached the store. Its terminal may say why.',
  );
}

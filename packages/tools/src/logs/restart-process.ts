import { isAbsolute, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, type LogStore, type Run, type Scope } from '@console-mcp/core';
import { findRoot, requestRestart, type RunAddress } from '@console-mcp/storage';
import * as z from 'zod';
import { processName, projectName } from '../fields.js';
import { inline } from '../render/text.js';
import { defineTool, type ToolContext } from '../tool.js';
import { workspaceRoots } from '../workspace.js';
import { placesOf, resolveScope } from './scope.js';
import { waitForStart } from './starting.js';
import { patienceOf, toReply, waitForLog, type WaitReply } from './wait-for-log.js';

const RUNS_CONSULTED = 50;
const STORED_WITHIN_MS = 15_000;

export const restartProcess = defineTool({
  toolset: 'logs',
  effect: 'deletes',
  description:
    'Restart a server that has no watcher, after an edit. Waits, and says which errors remain or went.',
  input: {
    process: processName.min(1),
    project: projectName.optional(),
    pattern: z.string().optional(),
    timeout_seconds: z.number().min(0).default(30),
  },
  async run({ pattern, timeout_seconds, ...names }, context): Promise<WaitReply> {
    const { store, signal, askedAt = Date.now() } = context;
    const began = performance.now();
    const runs = await findRuns(context, names);
    const started = await restart(store.dir, runs, askedAt);
    const process = { process: names.process, roots: runs[0]!.root === null ? undefined : [runs[0]!.root] };
    const run = await findStarted(store, process, started, signal);
    const seconds = Math.min(timeout_seconds, patienceOf(context) - (performance.now() - began) / 1000);
    const result = await waitForStart(store, {
      scope: process,
      run,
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

/** The latest runs of the process, all in one root that the caller has meant. */
async function findRuns(
  context: ToolContext,
  { process, project }: { process: string; project?: string },
): Promise<Run[]> {
  const { store } = context;
  const list = async (scope: Scope): Promise<Run[]> =>
    (await store.listRuns({ process, ...scope, limit: RUNS_CONSULTED })).runs;
  const own = (await workspaceRoots(context))?.filter((root) => !root.endsWith(sep));
  const named = project === '*' ? undefined : project;
  const isRoot = named !== undefined && isAbsolute(named);
  await resolveScope(context, { process, project: isRoot ? undefined : named });
  let runs = own && !isRoot ? await list({ roots: own, project: named }) : [];
  if (runs.length === 0 && named !== undefined)
    runs = await list(isRoot ? { roots: [findRoot(named)] } : { project: named });
  if (runs.length === 0) {
    const places = (await placesOf(store, { process })).join(', ');
    throw new InputError(
      `${JSON.stringify(process)} has run only in ${places}. Nothing was restarted: name that project to restart it there.`,
    );
  }
  const live = runs.filter(({ status }) => status === 'running');
  const roots = [...new Set((live.length > 0 ? live : runs).map(({ root }) => root))];
  if (roots.length > 1)
    throw new InputError(
      `${JSON.stringify(process)} has run in ${inline(roots.join(' and '), 600)}. Nothing was restarted: give one of these folders as project.`,
    );
  return [...live, ...runs.filter((run) => run.root === roots[0] && !live.includes(run))];
}

async function restart(dir: string, runs: readonly Run[], askedAt: number): Promise<RunAddress> {
  for (const { pid, start_time, name } of runs) {
    const answer =
      pid === null ? null : await requestRestart(dir, { pid, startTime: Date.parse(start_time) }, askedAt);
    if (answer && 'refusal' in answer)
      throw new InputError(`Cannot restart ${inline(name)}: ${answer.refusal}.`);
    if (answer) return answer;
  }
  const { name, status, command, cwd } = runs[0]!;
  const why = status === 'running' ? 'cannot be reached' : 'has gone';
  throw new InputError(
    `The wrapper of ${inline(name)} ${why}, so nothing was restarted. Its command was: ${inline(command, 1000)}\n` +
      `Folder: ${inline(cwd ?? 'unknown', 500)}\nStart it there with console-logger --stay, which remains when the command ends.`,
  );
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

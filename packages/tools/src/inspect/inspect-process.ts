import { InputError, parseConditions, type Run } from '@console-mcp/core';
import { parsePath, WATCH_MINUTES, type WatchResult } from '@console-mcp/traces';
import * as z from 'zod';
import { count, partName, processName, projectName } from '../fields.js';
import { textOrList } from '../logs/line-filter.js';
import { resolveScope } from '../logs/scope.js';
import { patienceOf } from '../logs/wait-for-log.js';
import { HOW_TO_START, runHeading } from '../render/runs.js';
import { dotted, inline } from '../render/text.js';
import { defineTool, type ToolContext } from '../tool.js';
import { resolveWorkspace } from '../workspace.js';
import { readActivity, type Activity } from './activity.js';
import { askWrapper } from './ask-wrapper.js';
import { resolvePlace } from './place.js';
import { renderActivity, renderWatch, HOW_TO_TRACE } from './render.js';

const SAMPLE_MS = 1000;
const MAX_PATHS = 20;
const RUNS_CONSULTED = 50;
const EDITED = 'no reload was seen since the file was saved, so this may be a line of its old code';

export type InspectReply = { run: Run; notices?: string[] } & (Activity | (WatchResult & { at: string }));

export const inspectProcess = defineTool({
  toolset: 'traces',
  effect: 'reads',
  description:
    'Look inside a live program. It hangs, spins or leaks: give no at, for its stacks, open calls, CPU and memory. ' +
    'A value is wrong: give at, instead of adding a print (Node.js, Python), make the line run, and ask again.',
  input: {
    process: processName.min(1).optional(),
    part: partName,
    project: projectName.optional(),
    at: z.string().max(5000).optional().describe('FILE:LINE'),
    show: textOrList(', ').describe('Paths, as order.items[0].qty, total. Default: the locals'),
    where: textOrList(' ').describe('As order.id=7 total>100'),
    limit: count(3, 20),
    timeout_seconds: z.number().min(0).default(3),
  },
  async run({ at, show, where, limit, timeout_seconds, part, ...names }, context): Promise<InspectReply> {
    const { scope, notices } = await resolveScope(context, { ...names, part });
    const run = await chooseRun(context, scope);
    if (at === undefined) {
      if ((show ?? where) !== undefined)
        throw new InputError('show and where need at, as in src/cart.ts:31.');
      return { run, ...(await readActivity(context.store, run, { ms: SAMPLE_MS, part })), notices };
    }
    const conditions = parseConditions(where ?? '');
    const paths = show?.match(/(?:[^\s,[]|\[[^\]]*\]?)+/g) ?? [];
    requirePaths([...paths, ...conditions.map(({ field }) => field)]);
    const { isEdited, ...place } = resolvePlace(at, run, (await resolveWorkspace(context)).dir);
    const ms = 1000 * Math.min(timeout_seconds, patienceOf(context) - 5);
    const request = { ...place, show: paths, where: conditions, limit };
    const { watch } = await askWrapper(context.store.dir, run, { type: 'watch', ms, watch: request });
    if (!watch)
      throw new InputError(`at needs tracing, which ${inline(run.name)} runs without: ${HOW_TO_TRACE}.`);
    return { run, at, ...watch, notices: isEdited ? [...(notices ?? []), EDITED] : notices };
  },
  render(reply) {
    const [summary, ...lines] =
      'hits' in reply ? renderWatch(reply.at, reply, WATCH_MINUTES) : renderActivity(reply);
    return [dotted(runHeading(reply.run), summary), ...lines].join('\n');
  },
  list: {
    noun: 'processes or hits',
    length: (reply) => ('hits' in reply ? reply.hits : reply.processes).length,
    cut(reply, { keep }) {
      if ('hits' in reply) return { ...reply, hits: reply.hits.slice(0, keep) };
      const kept = reply.processes.toSorted((a, b) => b.cpu_percent - a.cpu_percent).slice(0, keep);
      return { ...reply, processes: reply.processes.filter((one) => kept.includes(one)) };
    },
  },
});

/** The only live run, or else the latest one, whose wrapper may still be there under --stay. */
async function chooseRun(
  { store }: ToolContext,
  scope: Parameters<ToolContext['store']['listRuns']>[0],
): Promise<Run> {
  const { runs: live } = await store.listRuns({ ...scope, activeOnly: true, limit: RUNS_CONSULTED });
  const names = [...new Set(live.map(({ name }) => inline(name, 60)))];
  if (names.length > 1) throw new InputError(`Give process. These are running: ${names.join(', ')}.`);
  const run =
    live[0] ??
    (await store.listRuns({ ...scope, limit: RUNS_CONSULTED })).runs.find(({ pid }) => pid !== null);
  if (!run) throw new InputError(`Nothing is running. ${HOW_TO_START}`);
  return run;
}

function requirePaths(paths: readonly string[]): void {
  const bad = paths.find((path) => !parsePath(path));
  if (bad !== undefined)
    throw new InputError(
      `${JSON.stringify(inline(bad))} is no path. No code runs in the program: give a variable and its keys, as in order.items[0].qty.`,
    );
  if (paths.length > MAX_PATHS) throw new InputError(`show and where take ${MAX_PATHS} paths at most.`);
}

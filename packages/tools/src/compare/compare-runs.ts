import { InputError, type LogStore, type Run, type Verdict } from '@console-mcp/core';
import * as z from 'zod';
import { processName, projectName, runId } from '../fields.js';
import { judge } from '../logs/error-report.js';
import { latestRun, noRunsIn, requireRun, resolveScope } from '../logs/scope.js';
import { clip } from '../render/clip.js';
import { clipRun, HOW_TO_START } from '../render/runs.js';
import { inline, plural } from '../render/text.js';
import { onHost } from '../team.js';
import { defineTool, type ToolContext } from '../tool.js';
import { filesChangedBetween } from './changed-files.js';
import { findDifferences } from './differences.js';
import { maskFor } from './mask.js';
import { readOutput, type Output } from './output.js';
import { renderComparison, type Comparison } from './render.js';

const RUNS_CONSULTED = 1000;
const LISTS = [
  'errors_added',
  'errors_removed',
  'values',
  'added',
  'removed',
  'changed',
  'moved',
  'files_changed',
] as const;

export const compareRuns = defineTool({
  toolset: 'logs',
  effect: 'reads',
  anyHost: true,
  description:
    'What differed between two runs? Diffs lines, values, counts, order, errors, exit and commit. Default: the latest against the one before, or the last good one.',
  input: {
    process: processName.optional(),
    project: projectName.optional(),
    run_id: runId,
    base_run_id: runId,
    base_host: z.string().max(1000).optional().describe('Where the base ran; . for here'),
  },
  async run({ base_run_id, base_host, ...names }, context): Promise<Comparison> {
    const { store, signal } = context;
    const { scope, notices } = await resolveScope(context, names);
    const run = await latestRun(store, scope);
    if (!run)
      throw new InputError(
        names.process
          ? noRunsIn(names.process, names.project!)
          : (notices?.join('\n') ?? `No runs are recorded. ${HOW_TO_START}`),
      );
    const local = context.remote?.local ?? context;
    const there =
      base_host === undefined ? context : base_host === '.' ? local : await onHost(context, base_host);
    const [base, baseStore] =
      base_run_id === undefined
        ? await findBase(there, run, there === context)
        : [await requireRun(there.store, 'base_run_id', base_run_id, undefined), there.store];
    if (base.id === run.id && base.host === run.host)
      throw new InputError(`Run ${run.id} is both sides. Give another base_run_id, or leave it out.`);

    const mask = maskFor([run, base]);
    const read = async (from: LogStore, of: Run) => ({
      output: await readOutput(from, of, mask, signal),
      errors: (await judge(from, { runId: of.id })).verdicts.map(({ error }) => error),
    });
    const [now, before] = await Promise.all([read(store, run), read(baseStore, base)]);
    const gaps = [...gapsIn(run, now.output), ...gapsIn(base, before.output)];
    const { unlisted, ...lists } = await findDifferences(now.output, before.output);
    return {
      run,
      base,
      same: gaps.length + unlisted === 0 && Object.values(lists).every(({ length }) => length === 0),
      complete: gaps.length === 0,
      gaps,
      ...lists,
      unlisted,
      errors_added: onlyIn(now.errors, before.errors),
      errors_removed: onlyIn(before.errors, now.errors),
      files_changed: await filesChangedBetween(
        [
          [baseStore, base],
          [store, run],
        ],
        context,
      ),
      notices,
    };
  },
  render: renderComparison,
  list: {
    noun: 'differences of each kind',
    advice: 'use query_logs',
    length: (data) => Math.max(...LISTS.map((name) => data[name].length)),
    cut(data, cut) {
      const shorten = (_: string, value: unknown) =>
        typeof value === 'string' ? clip(value, cut.clip) : value;
      const lists = LISTS.map((name) => [
        name,
        JSON.parse(JSON.stringify(data[name].slice(0, cut.keep), shorten)) as unknown,
      ]);
      return {
        ...data,
        ...Object.fromEntries(lists),
        run: clipRun(data.run, cut.clip),
        base: clipRun(data.base, cut.clip),
      };
    },
  },
});

/** In the run's own store it is an earlier run of its root. A machine that has none is set against this one. */
async function findBase(context: ToolContext, run: Run, isOwnStore: boolean): Promise<[Run, LogStore]> {
  const { store, remote } = context;
  const scope = isOwnStore
    ? { host: run.host, process: run.name, roots: run.root === null ? undefined : [run.root] }
    : (await resolveScope(context, { process: run.name })).scope;
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  const earlier = runs.filter(({ id, host }) =>
    isOwnStore ? id < run.id : id !== run.id || host !== run.host,
  );
  const base =
    (run.status === 'failed' && earlier.find(({ status }) => status === 'completed')) || earlier[0];
  if (base) return [base, store];
  if (isOwnStore && remote && (await latestRun(remote.local.store, { process: run.name })))
    return findBase(remote.local, run, false);
  throw new InputError(
    `Run ${run.id} is the first of ${JSON.stringify(inline(run.name))} in its folder, so there is nothing to compare it with. ` +
      'Run it again, or pass a base_run_id from list_processes.',
  );
}

/** Why some of what a run printed could not be compared. */
function gapsIn(run: Run, { isCut, ids }: Output): string[] {
  return [
    isCut && `was read only up to line ${ids.length}`,
    run.dropped_lines > 0 && `had ${plural(run.dropped_lines, 'line')} dropped`,
    (run.unrecorded_since !== null || run.status === 'lost') && 'was not recorded to its end',
    run.full_screen && 'drew a full screen',
  ].flatMap((gap) => (gap ? `run ${run.id} ${gap}` : []));
}

function onlyIn(these: Verdict['error'][], those: Verdict['error'][]): Comparison['errors_added'] {
  const known = new Set(those.map(({ fingerprint }) => fingerprint));
  return these
    .filter(({ fingerprint }) => !known.has(fingerprint))
    .map(({ fingerprint, message, file, count, logId }) => ({
      fingerprint,
      message,
      file,
      count,
      log_id: logId,
    }));
}

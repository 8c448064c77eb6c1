import { InputError, type LogStore, type Run, type Verdict } from '@console-mcp/core';
import { processName, projectName, runId } from '../fields.js';
import { judge } from '../logs/error-report.js';
import { latestRun, noRunsIn, requireRun, resolveScope } from '../logs/scope.js';
import { clip } from '../render/clip.js';
import { clipRun, HOW_TO_START } from '../render/runs.js';
import { inline } from '../render/text.js';
import { defineTool } from '../tool.js';
import { filesChangedBetween } from './changed-files.js';
import { COMPARED_BY, findDifferences } from './differences.js';
import { renderComparison, type Comparison } from './render.js';

const RUNS_CONSULTED = 1000;
const LISTS = [
  'errors_added',
  'errors_removed',
  'values',
  'added',
  'removed',
  'changed',
  'files_changed',
] as const;

export const compareRuns = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'What differed between two runs? Diffs log patterns, counts, values, errors, exit and commit. Default: the latest against the one before, or the last good one.',
  input: {
    process: processName.optional(),
    project: projectName.optional(),
    run_id: runId,
    base_run_id: runId,
  },
  async run({ base_run_id, ...names }, context): Promise<Comparison> {
    const { store, signal } = context;
    const { scope, notices } = await resolveScope(context, names);
    const run = await latestRun(store, scope);
    if (!run)
      throw new InputError(
        names.process ? noRunsIn(names.process, names.project!) : `No runs are recorded. ${HOW_TO_START}`,
      );
    const base =
      base_run_id === undefined
        ? await findBase(store, run)
        : await requireRun(store, 'base_run_id', base_run_id, undefined);
    if (base.id === run.id)
      throw new InputError(`Run ${run.id} is both sides. Give another base_run_id, or leave it out.`);

    const count = ({ id }: Run) => store.countLines({ runId: id, groupBy: COMPARED_BY, signal });
    const [now, before] = [await count(run), await count(base)];
    const errorsOf = async ({ id }: Run) =>
      (await judge(store, { runId: id })).verdicts.map(({ error }) => error);
    const [errors, baseErrors] = [await errorsOf(run), await errorsOf(base)];
    return {
      run,
      base,
      complete: (now.cut ?? before.cut) === undefined,
      ...findDifferences(now.groups, before.groups, [run.pid, base.pid]),
      errors_added: onlyIn(errors, baseErrors),
      errors_removed: onlyIn(baseErrors, errors),
      files_changed: await filesChangedBetween(base, run, context),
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

async function findBase(store: LogStore, run: Run): Promise<Run> {
  const scope = { process: run.name, roots: run.root === null ? undefined : [run.root] };
  const earlier = (await store.listRuns({ ...scope, limit: RUNS_CONSULTED })).runs.filter(
    ({ id }) => id < run.id,
  );
  const base =
    (run.status === 'failed' && earlier.find(({ status }) => status === 'completed')) || earlier[0];
  if (base) return base;
  throw new InputError(
    `Run ${run.id} is the first of ${JSON.stringify(inline(run.name))} in its folder, so there is nothing to compare it with. ` +
      'Run it again, or pass a base_run_id from list_processes.',
  );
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

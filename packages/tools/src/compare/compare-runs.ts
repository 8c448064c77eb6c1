import {
  InputError,
  belongTogether,
  ranTheSame,
  type LogStore,
  type Run,
  type Verdict,
} from '@console-mcp/core';
import * as z from 'zod';
import { processName, projectName, runId } from '../fields.js';
import { judge } from '../logs/error-report.js';
import { latestRun, noRunsIn, requireRun, resolveScope } from '../logs/scope.js';
import { shorten } from '../render/clip.js';
import { clipRun, HOW_TO_START } from '../render/runs.js';
import { inline, plural } from '../render/text.js';
import { localOf, onHost } from '../team.js';
import { defineAnyHostTool, type AnyHostContext } from '../tool.js';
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

export const compareRuns = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'What differed between two runs? Diffs output, errors and commit. Default: latest against previous or last good.',
  input: {
    process: processName.optional(),
    project: projectName.optional(),
    run_id: runId,
    base_run_id: runId,
    base_host: z.string().max(1000).optional().describe('. for here'),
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
    const local = localOf(context);
    const baseContext =
      base_host === undefined ? context : base_host === '.' ? local : await onHost(context, base_host);
    const [base, baseStore] =
      base_run_id === undefined
        ? await findBase(baseContext, run, baseContext === context)
        : [await requireRun(baseContext.store, 'base_run_id', base_run_id, undefined), baseContext.store];
    if (base.id === run.id && base.host === run.host)
      throw new InputError(`Run ${run.id} is both sides. Give another base_run_id, or leave it out.`);

    const mask = maskFor([run, base]);
    const read = async (from: LogStore, of: Run) => ({
      output: await readOutput(from, of, mask, signal),
      errors: (await judge(from, { runId: of.id })).verdicts.map(({ error }) => error),
    });
    const [now, before] = await Promise.all([read(store, run), read(baseStore, base)]);
    const gaps = [...whyIncomplete(run, now.output), ...whyIncomplete(base, before.output)];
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
      // A run under `| tail` may have printed the lines that it seems to lack.
      ...(base.cut && { added: [], errors_added: [], changed: [], unlisted: 0 }),
      ...(run.cut && { removed: [], errors_removed: [], changed: [], unlisted: 0 }),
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
      const lists = LISTS.map((name) => [
        name,
        data[name].slice(0, cut.keep).map((item) => shorten(item, cut.clip)),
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

/** Picks the run to compare with: an earlier one in the same root or, if its host has none, one of this machine. */
async function findBase(context: AnyHostContext, run: Run, isSameStore: boolean): Promise<[Run, LogStore]> {
  const { store, remote } = context;
  const scope = isSameStore
    ? { host: run.host, process: run.name, roots: run.root === null ? undefined : [run.root] }
    : (await resolveScope(context, { process: run.name })).scope;
  const { runs } = await store.listRuns({ ...scope, limit: RUNS_CONSULTED });
  const all = isSameStore
    ? (await store.listRuns({ ...scope, process: undefined, limit: RUNS_CONSULTED })).runs
    : [];
  // Runs of the same name come first, then those that ran the same command under another name.
  const earlier = [...runs, ...all.filter((other) => ranTheSame(run, other))].filter((other) =>
    isSameStore
      ? other.id < run.id && (ranTheSame(run, other) || belongTogether(run, other))
      : other.id !== run.id || other.host !== run.host,
  );
  const base =
    (run.status === 'failed' && earlier.find(({ status }) => status === 'completed')) || earlier[0];
  if (base) return [base, store];
  if (isSameStore && remote && (await latestRun(remote.local.store, { process: run.name })))
    return findBase(remote.local, run, false);
  throw new InputError(
    `Run ${run.id} is the first of ${JSON.stringify(inline(run.name))} in its folder, so there is nothing to compare it with. ` +
      'Run it again, or pass a base_run_id from list_processes.',
  );
}

/** Why some of what a run printed could not be compared. */
function whyIncomplete(run: Run, { isTruncated, ids }: Output): string[] {
  return [
    isTruncated && `was read only up to line ${ids.length}`,
    run.dropped_lines > 0 && `had ${plural(run.dropped_lines, 'line')} dropped`,
    (run.unrecorded_since !== null || run.status === 'lost') && 'was not recorded to its end',
    run.cut && 'was cut (what it lacks is not listed)',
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

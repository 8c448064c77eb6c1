import { InputError } from '@console-mcp/core';
import { liveScope, type ToolData } from '@console-mcp/tools';
import { readDuration, type Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { counted } from '../output/amounts.js';
import { OK } from '../status.js';

export const prune: Command = {
  name: 'prune',
  summary: 'Delete the logs and traces older than an age, or whole runs. Summaries are kept',
  usage: ['AGE [options]', '--process NAME [AGE] [options]', '--run-id ID [options]'],
  operands: { most: 1 },
  tool: 'prune_old_logs',
  flags: {
    'max-age-hours': {
      describe: 'Hours, or an age such as 30m or 7d',
      value: 'HOURS',
      also: ['older-than', 'max-age', 'hours'],
    },
    process: { describe: "Delete this process's runs in this workspace", value: 'NAME', complete: 'process' },
    project: {
      describe: 'With --process: in that project, or * for all',
      value: 'NAME',
      complete: 'project',
    },
    'run-id': { describe: 'Delete this run', value: 'ID' },
    'dry-run': { describe: 'Only count' },
  },
  examples: [
    ['prune 7d --dry-run', 'What is older than a week?'],
    ['prune --max-age-hours 48', 'Keep two days'],
    ['prune --process load-test', 'Delete its runs'],
  ],
  async run(input, context) {
    const age = input.either('max-age-hours', input.operands[0]);
    const hours = age === undefined ? undefined : readDuration('max-age-hours', age, 'h');
    const data = await (input.has('process') || input.has('run-id') ? pruneRuns : pruneOld)(
      input,
      context,
      hours,
    );
    const traces = data.deleted_traces > 0 ? `, ${counted(data.deleted_traces, 'trace')}` : '';
    const amount = `${counted(data.deleted_logs, 'line')}${traces} and ${counted(data.deleted_processes, 'run')}`;
    await context.result(data, `${data.dry_run ? 'Would delete' : 'Deleted'} ${amount}.`);
    return OK;
  },
};

type Pruned = ToolData<'prune_old_logs'>;

async function pruneOld(input: Input, context: CommandContext, hours: number | undefined): Promise<Pruned> {
  input.refuse(['project'], 'pruning by age alone');
  if (hours === undefined)
    throw new InputError(
      'Give the age above which logs go, as in: console-mcp prune 7d. Or give --process or --run-id.',
    );
  const request = { ...input.toolArguments(), max_age_hours: hours };
  const data = await context.call('prune_old_logs', request);
  // The tool stops at a time limit, which a shell does not have.
  while (!data.complete) {
    context.out.status(`Deleted ${counted(data.deleted_logs, 'line')} so far…`);
    const more = await context.call('prune_old_logs', request);
    data.deleted_logs += more.deleted_logs;
    data.deleted_processes += more.deleted_processes;
    data.deleted_traces += more.deleted_traces;
    data.complete = more.complete;
  }
  return data;
}

async function pruneRuns(input: Input, context: CommandContext, hours: number | undefined): Promise<Pruned> {
  const names = {
    process: input.text('process'),
    project: input.text('project'),
    run_id: input.integer('run-id', 1),
  };
  const found = await context.scope(names);
  // A reading command falls back on another workspace's runs of that name, which must not be deleted unasked.
  const scope = await liveScope(context, names);
  if (scope.roots && !found.roots)
    throw new InputError(
      `${JSON.stringify(names.process)} has no runs in this workspace. Name its project with --project.`,
    );
  const dryRun = input.has('dry-run');
  const before = hours === undefined ? undefined : Date.now() - hours * 3600_000;
  const { lines, runs, traces, live } = await context.store.deleteRuns({ ...scope, before, dryRun });
  const left = `Run ${live.join(', ')} is still being recorded, and was left. Stop it first.`;
  if (live.length > 0 && runs === 0) throw new InputError(left);
  if (live.length > 0) context.out.note(left);
  return {
    deleted_logs: lines,
    deleted_processes: runs,
    deleted_traces: traces,
    dry_run: dryRun,
    complete: true,
  };
}

import { InputError } from '@console-mcp/core';
import { readDuration } from '../arguments/input.js';
import type { Command } from '../command.js';
import { counted } from '../output/amounts.js';
import { OK } from '../status.js';

export const prune: Command = {
  name: 'prune',
  summary: 'Delete the logs and traces that were stored longer ago than an age. Summaries are kept',
  usage: ['AGE [options]', '--max-age-hours HOURS [options]'],
  operands: { most: 1 },
  tool: 'prune_old_logs',
  flags: {
    'max-age-hours': {
      describe: 'Hours, or an age such as 30m or 7d',
      value: 'HOURS',
      also: ['older-than', 'max-age', 'hours'],
    },
    'dry-run': { describe: 'Only count' },
  },
  examples: [
    ['prune 7d --dry-run', 'What is older than a week?'],
    ['prune --max-age-hours 48', 'Keep two days'],
  ],
  async run(input, context) {
    const { out } = context;
    const age = input.either('max-age-hours', input.operands[0]);
    if (age === undefined)
      throw new InputError('Give the age above which logs go, as in: console-mcp prune 7d');
    const request = { ...input.toolArguments(), max_age_hours: readDuration('max-age-hours', age, 'h') };
    const data = await context.call('prune_old_logs', request);
    // The tool stops at a time limit, which a shell does not have.
    while (!data.complete) {
      out.status(`Deleted ${counted(data.deleted_logs, 'line')} so far…`);
      const more = await context.call('prune_old_logs', request);
      data.deleted_logs += more.deleted_logs;
      data.deleted_processes += more.deleted_processes;
      data.deleted_traces += more.deleted_traces;
      data.complete = more.complete;
    }
    const traces = data.deleted_traces > 0 ? `, ${counted(data.deleted_traces, 'trace')}` : '';
    const amount = `${counted(data.deleted_logs, 'line')}${traces} and ${counted(data.deleted_processes, 'run')}`;
    await (input.has('json')
      ? out.json(data)
      : out.lines([`${data.dry_run ? 'Would delete' : 'Deleted'} ${amount}.`]));
    return OK;
  },
};

import { InputError } from '@console-mcp/core';
import type { Configuration } from '@console-mcp/storage';
import { size } from '@console-mcp/tools';
import { readDuration, type Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import { counted, digits } from '../output/amounts.js';
import { printable } from '../output/printable.js';
import { OK } from '../status.js';

const LIMITS = ['max-age-hours', 'max-mb'] as const;

export const config: Command = {
  name: 'config',
  summary: "Show or set the store's limits, and what they will delete",
  usage: ['[options]'],
  operands: { most: 3, complete: LIMITS },
  flags: {
    'max-age-hours': {
      describe: 'Keep logs for so many hours, or an age such as 30d',
      value: 'HOURS',
      also: ['max-age'],
    },
    'max-mb': { describe: "Cap the folder's size", value: 'MB' },
    'dry-run': { describe: 'Only say what these limits would delete' },
    json: { describe: 'Print JSON' },
  },
  examples: [
    ['config --max-mb 200 --dry-run', 'What would a smaller cap delete?'],
    ['config --max-age-hours 30d', 'Keep a month'],
  ],
  async run(input, context) {
    const { out, env } = context;
    const [age, mb] = readLimits(input);
    if (mb !== undefined && !(Number(mb) > 0 && Number.isFinite(Number(mb))))
      throw new InputError(`Bad --max-mb: ${JSON.stringify(mb)}. It takes a number of megabytes above 0.`);
    const maxAgeHours = age === undefined ? undefined : readDuration('max-age-hours', age, 'h');
    if (maxAgeHours === 0)
      throw new InputError(`Bad --max-age-hours: ${JSON.stringify(age)}. It must be above 0.`);
    const dryRun = input.has('dry-run');
    const store = await context.wholeStore();
    const data = store.configure({ maxAgeHours, maxMb: mb === undefined ? undefined : Number(mb), dryRun });
    await context.result(
      data,
      `max-age-hours  ${data.max_age_hours}`,
      `max-mb         ${data.max_mb}`,
      ...losses(data, dryRun),
    );
    if (dryRun) out.note('Nothing was saved.');
    for (const name of ['CONSOLE_LOG_MAX_AGE_HOURS', 'CONSOLE_LOG_MAX_MB'].filter((it) => env[it]))
      out.note(`${name} is set. It binds the commands that are started with it, and is not saved.`);
    return OK;
  },
};

/** Takes the form of `git config` and `npm config set` too. */
function readLimits(input: Input): (string | undefined)[] {
  const [name, value, extra] = input.operands
    .slice(['set', 'get', 'list', 'show'].includes(input.operands[0]!) ? 1 : 0)
    .flatMap((word) => word.split('='));
  const limit = name?.replaceAll('_', '-');
  if (extra !== undefined || (limit !== undefined && !LIMITS.some((it) => it === limit)))
    throw new InputError(
      `Cannot use ${JSON.stringify(input.operands.join(' '))}. The limits are --${LIMITS.join(' and --')}.`,
    );
  return LIMITS.map((it) => input.either(it, it === limit ? value : undefined));
}

function losses({ too_old: old, too_large: large }: Configuration, dryRun: boolean): string[] {
  const deletes = dryRun ? 'would delete' : 'will delete';
  const traces = old.traces > 0 ? `, ${digits(old.traces)} traces` : '';
  const lines = [];
  if (old.lines + old.runs + old.traces > 0)
    lines.push(
      `The age limit ${deletes} ${counted(old.lines, 'line')}${traces} and ${counted(old.runs, 'run')}.`,
    );
  if (large.bytes > 0) {
    const first = large.largest === null ? '' : `, first from ${printable(large.largest)}`;
    lines.push(`The size cap ${deletes} about ${size(large.bytes)}${first}.`);
  }
  return lines.length > 0 ? lines : ['All that is stored lies within them.'];
}

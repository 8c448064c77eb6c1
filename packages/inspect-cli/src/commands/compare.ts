import { callTool } from '@console-mcp/tools';
import { InputError } from '@console-mcp/core';
import type { Command } from '../command.js';
import { bar } from '../output/bar.js';
import { printable } from '../output/printable.js';
import { OK } from '../status.js';

const BAR_COLUMNS = 17;
const ROW = /^(?:(?:NEW ERROR|ERROR GONE|ADDED|REMOVED) ×|COUNT (\d+)→)(\d+)/;

export const compare: Command = {
  name: 'compare',
  also: ['diff'],
  summary: 'Show what differed between two runs',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'compare_runs',
  flags: {
    'run-id': { describe: 'The run to look at (default: the latest)' },
    'base-run-id': {
      describe: 'The run to set it against (default: the one before, or the last good one)',
      also: ['base'],
    },
  },
  examples: [
    ['compare test', 'The latest run of test against the one before'],
    ['compare --run-id 42 --base 37', 'Any two runs'],
  ],
  status: '0 compared',
  async run(input, context) {
    const { out } = context;
    const request = { ...input.toolArguments(), process: input.either('process', input.operands[0]) };
    if (input.has('json')) {
      await out.json(await context.call('compare_runs', request));
      return OK;
    }
    await context.wholeStore();
    const { text, isError } = await callTool('compare_runs', { ...request, max_bytes: 2 ** 30 }, context);
    if (isError) throw new InputError(text);
    const [heading, ...rows] = text.split('\n').map(printable);
    const sizes = rows.map((row) => {
      const [, base = 0, count = 0] = ROW.exec(row) ?? [];
      return Number(count) - Number(base);
    });
    const largest = Math.max(...sizes.map(Math.abs));
    const barOf = (row: string, size: number) => {
      const paint = size < 0 || /^(REMOVED|ERROR GONE)/.test(row) ? out.colors.red : out.colors.green;
      return largest > 0 && out.columns < Infinity
        ? paint(bar(Math.abs(size) / largest).padEnd(BAR_COLUMNS))
        : '';
    };
    await out.lines([out.colors.bold(heading!), ...rows.map((row, at) => barOf(row, sizes[at]!) + row)]);
    return OK;
  },
};

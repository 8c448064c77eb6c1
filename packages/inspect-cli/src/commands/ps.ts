import type { Command } from '../command.js';
import { foundStatus, OK } from '../status.js';

export const ps: Command = {
  name: 'ps',
  also: ['ls', 'list', 'processes', 'runs'],
  summary: 'List recorded runs, newest first',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'list_processes',
  flags: {
    'active-only': { describe: 'Only those that are running', also: ['active', 'running'] },
    all: { describe: 'Up to 1,000 runs', short: 'a' },
  },
  examples: [
    ['ps', 'The latest runs'],
    ['ps api --active-only', 'Is api running? The exit status says'],
  ],
  status: '0 listed; 1 no run passes the filters',
  async run(input, context) {
    const { limit = input.has('all') ? 1000 : undefined, ...filters } = input.processArguments();
    const data = await context.call('list_processes', { ...filters, limit });
    await context.print('list_processes', data, filters, {
      remarksFirst: true,
      isEmpty: data.total === 0,
      cellsOf: (line) => (line.startsWith(' ') ? undefined : line.split(' · ')),
    });
    return Object.values(filters).some(Boolean) ? foundStatus(data.total) : OK;
  },
};

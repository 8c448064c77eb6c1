import type { Command } from '../command.js';
import { toolCommand } from './tool-command.js';

const ROW = /^(?:(?:NEW ERROR|ERROR GONE|ADDED|REMOVED) ×|COUNT (\d+)→)(\d+)/;

export const compare: Command = toolCommand({
  name: 'compare',
  also: ['diff'],
  summary: 'Show what differed between two runs',
  usage: ['[PROCESS] [options]'],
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
  layout: {
    amountOf(line) {
      const [, base = 0, count = 0] = ROW.exec(line) ?? [];
      return (/^(?:REMOVED|ERROR GONE)/.test(line) ? -1 : 1) * (Number(count) - Number(base));
    },
  },
});

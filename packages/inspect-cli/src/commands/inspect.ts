import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { NOT_FOUND, OK } from '../status.js';

export const inspect: Command = {
  name: 'inspect',
  summary: 'Show what a live process is doing, or the values at one of its lines',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'inspect_process',
  flags: {
    at: { describe: 'The line to watch, as FILE:LINE. It needs console-logger --trace' },
    show: { describe: 'A path such as order.items[0].qty. Default: the local variables', many: true },
    timeout: flags.timeout('3s'),
  },
  examples: [
    ['inspect api', 'Is it busy, waiting or blocked, and where?'],
    [
      `inspect api --at cart.js:31 --where 'total>100' --timeout 30s`,
      'The variables when that line next runs',
    ],
  ],
  status: '0 shown; 1 nothing was caught',
  async run(input, context) {
    const request = { ...input.processArguments(), timeout_seconds: input.timeoutSeconds() };
    const reply = await context.show('inspect_process', request);
    return 'hits' in reply && reply.hits.length === 0 ? NOT_FOUND : OK;
  },
};

import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { OK } from '../status.js';

export const stats: Command = {
  name: 'stats',
  also: ['statistics', 'status'],
  summary: 'Show what the store holds, and what each process has printed lately',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'get_log_summary',
  flags: {
    since: flags.since,
    all: { describe: 'However old', short: 'a' },
    json: {
      ...flags.json,
      describe: "Print get_log_statistics's JSON or, with any other option, get_log_summary's",
    },
  },
  examples: [
    ['stats', 'The store, and the last day'],
    ['stats api --hours 2 --json', "One process's lines by level, and its top errors"],
  ],
  async run(input, context) {
    const request = { ...input.processArguments(), hours: input.hours() };
    if (Object.values(request).every((value) => value === undefined)) {
      await context.show('get_log_statistics', {});
      if (input.has('json')) return OK;
      await context.out.lines(['']);
    }
    await context.show('get_log_summary', request);
    return OK;
  },
};

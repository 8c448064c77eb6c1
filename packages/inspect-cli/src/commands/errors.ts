import { renderTool } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { errorReport } from '../output/error-report.js';
import { inShellWords } from '../output/reply.js';
import { OK } from '../status.js';
import { printReport, reporterFlag } from './lint.js';

const MOST_GROUPS = 1000;

export const errors: Command = {
  name: 'errors',
  also: ['error'],
  summary: 'Show the distinct errors, each new, recurring or not seen since the latest restart',
  usage: ['[PROCESS] [options]'],
  operands: { most: 1, complete: 'process' },
  tool: 'get_recent_errors',
  flags: {
    since: flags.since,
    all: { describe: 'However old', short: 'a' },
    cursor: { describe: 'Judge by the cursor of an earlier --json reply, not by the restart' },
    'set-aside': { describe: 'Also what is set aside, such as echoes and what passing tests logged' },
    full: { describe: 'Whole traces, with library frames', also: ['verbose'] },
    reporter: { ...reporterFlag, describe: 'Give those that still occur by file, as lint does' },
  },
  examples: [
    ['errors', 'Why is it broken?'],
    ['errors api --since 2d --full', 'Further back, with whole traces'],
    ['errors build --reporter mcp', "A compiler's errors by file, as JSON"],
  ],
  status: '0 shown; with --reporter as in lint, 0 clean, 1 findings',
  async run(input, context) {
    const { out } = context;
    const reporter = input.text('reporter');
    const process = input.either('process', input.operands[0]);
    const request = {
      ...input.toolArguments(),
      process,
      // A build that failed this morning is not clean.
      hours: input.hours() ?? (reporter && process ? flags.ALL_HOURS : undefined),
      limit: input.text('limit') ?? (reporter && MOST_GROUPS),
    };
    const data = await context.call('get_recent_errors', request);
    if (reporter) {
      await printReport(errorReport(data, context.workspace), input, out);
      out.note(inShellWords(renderTool('get_recent_errors', data, request).split('\n')[0]!));
      return Math.sign(data.counts.new + data.counts.recurring);
    }
    if (input.has('full') && !input.has('json'))
      data.errors = data.errors.map((group) => ({ ...group, unfolded: true }));
    await context.print('get_recent_errors', data, request, {
      remarksFirst: true,
      isEmpty: data.total === 0,
    });
    return OK;
  },
};

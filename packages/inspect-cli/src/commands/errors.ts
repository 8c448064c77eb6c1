import { MAX_ERROR_GROUPS } from '@console-mcp/core';
import {
  describeSetAside,
  describeUnrecognised,
  doubtLines,
  HOW_TO_START,
  isVacant,
  troubleOf,
} from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { errorGroupLines, spaced } from '../output/error-groups.js';
import { errorReport } from '../output/error-report.js';
import { counted, digits } from '../output/amounts.js';
import { printable } from '../output/printable.js';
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
    const { total, counts, errors: groups, old = 0, outside, withdrawn, dropped, elsewhere } = data;
    if (reporter) {
      await printReport(errorReport(data, context.workspace), input, out);
    } else if (input.has('json')) {
      await out.json(data);
    } else {
      const current = old === total ? groups : groups.slice(0, total - old);
      await out.lines(spaced(current.map((group) => errorGroupLines(group, out.colors, input.has('full')))));
      if (data.doubt) await out.lines(['', ...doubtLines(data.doubt).map(printable)]);
      if (old > 0 && old < total)
        out.note(`${counted(old, 'older error')} not seen since. To list them: --status not_seen`);
      if (current.length < total - old || (old === total && groups.length < total))
        out.note(
          `${digits(current.length)} of ${counted(total, 'group')}. Raise --limit, or name a process.`,
        );
      if (total === 0 && !isVacant(data))
        out.note(
          data.runs.length > 0
            ? `No ${input.has('status') ? 'such ' : ''}errors in this period.`
            : `No runs are recorded. ${HOW_TO_START}`,
        );
    }
    for (const run of data.runs) for (const trouble of troubleOf(run)) out.note(`${run.name}: ${trouble}.`);
    if (outside)
      out.note(`There ${outside === 1 ? 'is' : 'are'} ${counted(outside, 'older error')}. Add --all to see.`);
    if (data.unrecognised)
      out.note(`No error was recognised, but ${describeUnrecognised(data.unrecognised)}.`);
    const setAside = describeSetAside(withdrawn, data.set_aside, '--set-aside');
    if (setAside) out.note(`S${setAside.slice(1)}.`);
    if (dropped)
      out.note(`Dropped, as a run keeps ${digits(MAX_ERROR_GROUPS)}: ${counted(dropped, 'older error')}.`);
    if (elsewhere && !isVacant(data))
      out.note(`Outside this workspace: ${counted(elsewhere.errors, 'error')}. To see all: --project '*'`);
    return reporter ? Math.sign(counts.new + counts.recurring) : OK;
  },
};

import { size, duration, type ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Command } from '../command.js';
import { spaced } from '../output/error-groups.js';
import type { Output } from '../output/output.js';
import { printable } from '../output/printable.js';
import { table } from '../output/table.js';
import { counted, digits } from '../output/amounts.js';
import { localTime } from '../output/times.js';
import { outcomeOf, paintOutcome } from '../output/run-outcome.js';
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
    const { out } = context;
    const request = {
      ...input.toolArguments(),
      process: input.either('process', input.operands[0]),
      hours: input.hours(),
    };
    const narrowed = Object.values(request).some((value) => value !== undefined);
    if (input.has('json')) {
      await out.json(
        await context.call(narrowed ? 'get_log_summary' : 'get_log_statistics', narrowed ? request : {}),
      );
      return OK;
    }
    const activity = activityLines(await context.call('get_log_summary', request), out);
    await out.lines(
      narrowed ? activity : spaced([storeLines(await context.call('get_log_statistics', {}), out), activity]),
    );
    return OK;
  },
};

function storeLines(store: ToolData<'get_log_statistics'>, { colors }: Output): string[] {
  const { oldest, newest } = store;
  return Object.entries({
    Database: printable(store.database),
    Holds: `${counted(store.lines, 'line')} in ${counted(store.runs, 'run')}`,
    ...(oldest && newest && { Covers: `${localTime(oldest)} to ${localTime(newest)}` }),
    Size: `${size(store.bytes_on_disk)} of at most ${digits(store.max_mb)} MB`,
    Kept: `for ${duration(store.max_age_hours * 3600_000)}`,
  }).map(([label, value]) => `${colors.bold(label.padEnd(8))}  ${value}`);
}

function activityLines({ hours, totals, processes }: ToolData<'get_log_summary'>, out: Output): string[] {
  const { colors } = out;
  const period = hours === flags.ALL_HOURS ? 'In all' : `In the last ${duration(hours * 3600_000)}`;
  const rows = table(
    processes,
    [
      { title: 'NAME', text: ({ name }) => name, paint: colors.cyan },
      {
        title: 'LATEST',
        text: ({ latest_run }) => outcomeOf(latest_run),
        paint: (text, { latest_run }) => paintOutcome(text, latest_run, colors),
      },
      { title: 'RUNS', right: true, text: ({ runs }) => digits(runs) },
      { title: 'LINES', right: true, text: ({ lines }) => digits(lines) },
      { title: 'WARN', right: true, text: ({ lines_by_level }) => digits(lines_by_level.warn) },
      { title: 'ERROR', right: true, text: ({ lines_by_level }) => digits(lines_by_level.error) },
      {
        title: 'TOP ERROR',
        text: ({ top_errors: [top] }) => (top ? `×${digits(top.count)} ${top.message}` : ''),
      },
    ],
    out,
  );
  return [`${period}: ${counted(totals.lines, 'line')} in ${counted(totals.runs, 'run')}`, ...rows];
}

import type { Run } from '@console-mcp/core';
import { size, HOW_TO_START, isVacant, duration } from '@console-mcp/tools';
import type { Command } from '../command.js';
import type { Output } from '../output/output.js';
import { table } from '../output/table.js';
import { ago } from '../output/times.js';
import { counted, digits } from '../output/amounts.js';
import { outcomeOf, paintOutcome } from '../output/run-outcome.js';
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
    const { out } = context;
    const { limit = input.has('all') ? 1000 : undefined, ...given } = input.toolArguments();
    const filters = { ...given, process: input.either('process', input.operands[0]) };
    const data = await context.call('list_processes', { ...filters, limit });
    const { total, processes } = data;
    if (input.has('json')) {
      await out.json(data);
    } else {
      await out.lines(runTable(processes, out));
      if (total === 0 && !isVacant(data))
        out.note(
          `${input.has('active-only') ? 'No such run is under way' : 'No runs are recorded'}. ${HOW_TO_START}`,
        );
      if (processes.length < total)
        out.note(`${processes.length} of ${counted(total, 'run')}. Raise --limit, or name a process.`);
    }
    return Object.values(filters).some(Boolean) ? foundStatus(total) : OK;
  },
};

function runTable(runs: readonly Run[], out: Output): string[] {
  const { colors } = out;
  const live = (run: Run) => (run.status === 'running' ? run.resources : null);
  const length = (run: Run) =>
    (run.end_time ? Date.parse(run.end_time) : Date.now()) - Date.parse(run.start_time);
  return table(
    runs,
    [
      { title: 'RUN', right: true, text: (run) => String(run.id) },
      { title: 'NAME', text: (run) => run.name, paint: colors.cyan },
      { title: 'HOST', text: (run) => run.host ?? '' },
      { title: 'STATUS', text: outcomeOf, paint: (text, run) => paintOutcome(text, run, colors) },
      { title: 'STARTED', right: true, text: (run) => ago(run.start_time) },
      { title: 'TIME', right: true, text: (run) => duration(length(run)) },
      { title: 'LINES', right: true, text: (run) => digits(run.lines) },
      {
        title: 'ERRORS',
        right: true,
        text: (run) => (run.error_lines ? digits(run.error_lines) : ''),
        paint: colors.red,
      },
      {
        title: 'CPU',
        right: true,
        text: (run) => (live(run) ? `${Math.round(live(run)!.cpu_percent)}%` : ''),
      },
      { title: 'MEMORY', right: true, text: (run) => (live(run) ? size(live(run)!.memory_bytes) : '') },
      { title: 'COMMAND', text: (run) => run.command },
    ],
    out,
  );
}

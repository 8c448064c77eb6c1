import { InputError, type Entry, type Level } from '@console-mcp/core';
import { HOW_TO_START } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { follow } from '../follow/follow.js';
import { lastLines, type Selection } from '../follow/last-lines.js';
import { EntryFormatter } from '../output/entries.js';
import { printableJson } from '../output/printable.js';
import { outcomeOf } from '../output/run-outcome.js';
import { OK } from '../status.js';

const DEFAULT_LINES = 20;
const MOST_LINES = 100_000;
/** What `tail_process_logs` gives at most. */
const TOOL_LINES = 1000;

export const tail: Command = {
  name: 'tail',
  also: ['logs', 'log'],
  summary: 'Show the last lines of a process, or of all merged by time',
  usage: ['[PROCESS…] [options]'],
  operands: { most: Infinity, complete: 'process' },
  tool: 'tail_process_logs',
  flags: {
    process: { many: true },
    lines: { describe: `How many lines (default ${DEFAULT_LINES})`, short: 'n', also: ['limit'] },
    follow: { describe: 'Go on printing new lines, across restarts', short: 'f' },
    all: { describe: 'Every process, as with no name', short: 'a' },
    raw: flags.raw,
    json: { ...flags.json, describe: `${flags.json.describe}; with --follow, one entry a line` },
  },
  examples: [
    ['tail api -n 100', "The end of api's latest run"],
    ['tail -f api', 'Follow api, also when it restarts'],
    ['tail -f --level error', 'Follow the errors of every process'],
  ],
  status: '0 shown',
  async run(input, context) {
    const { out } = context;
    // As in `tail -50`.
    const count = input.operands.find((word) => /^-\d+$/.test(word));
    const selection = {
      names: [
        ...new Set([...input.operands, ...(input.list('process') ?? [])].filter((word) => word !== count)),
      ],
      project: input.text('project'),
      runId: input.integer('run-id', 1),
      level: input.text('level') as Level | undefined,
    };
    if (selection.names.length > 0) input.refuse(['all'], 'a named process');
    const named = selection.names.length !== 1 && selection.runId === undefined;
    const formatter = new EntryFormatter({ colors: out.colors, raw: input.has('raw'), named });
    const print = (entries: readonly Entry[]) =>
      out.lines(input.has('json') ? entries.map((entry) => printableJson(entry)) : formatter.format(entries));
    const lines =
      input.integer('lines', 0, MOST_LINES) ?? (count ? Math.min(-count, MOST_LINES) : DEFAULT_LINES);
    if (input.has('follow')) return keepFollowing(input, context, selection, lines, print);

    const data = await readTail(input, context, selection, lines);
    await (input.has('json') ? out.json(data) : print(data.entries));
    if (!input.has('json') && data.entries.length === 0 && lines > 0) {
      out.note(
        context.store.listRuns({ limit: 0 }).total > 0
          ? 'No such lines.'
          : `No runs are recorded. ${HOW_TO_START}`,
      );
    }
    return OK;
  },
};

/** The tool takes one process and so many lines. Beyond that, the same shape comes from the store. */
async function readTail(
  input: Input,
  context: CommandContext,
  selection: Selection,
  lines: number,
): Promise<{ cursor: string; has_more: boolean; entries: Entry[] }> {
  const { names, project, runId } = selection;
  const ask = (process: string, amount: number, project?: string) =>
    context.call('tail_process_logs', { ...input.toolArguments(), process, project, lines: amount });
  if (names.length === 1 && lines > 0 && lines <= TOOL_LINES) return ask(names[0]!, lines, project);

  input.refuse(['cursor'], `this form: it needs one process and 1 to ${TOOL_LINES} lines`);
  await context.call('list_processes', { project, limit: 1 });
  for (const name of names) await ask(name, 1);
  context.requireRun(runId);
  const { entries, position } = lastLines(context.store, selection, lines);
  return { cursor: `c${position}`, has_more: false, entries };
}

async function keepFollowing(
  input: Input,
  context: CommandContext,
  selection: Selection,
  lines: number,
  print: (entries: readonly Entry[]) => Promise<void>,
): Promise<number> {
  const { out } = context;
  input.refuse(['cursor'], '--follow');
  if (selection.names.includes(''))
    throw new InputError('The process name is empty. Give one, or leave it out.');
  const store = await context.wholeStore();
  context.requireRun(selection.runId);
  const { entries, position } = lastLines(store, selection, lines);
  const news = follow(store, selection, position);
  // A lost run's last words will never be final. Those of a live one are printed when they are.
  const hasEnded = ({ process_id: runId }: Entry) => store.listRuns({ runId, activeOnly: true }).total === 0;
  await print(entries.filter((entry) => !entry.partial || hasEnded(entry)));

  const known = store.listNames('process');
  const absent = selection.names.filter((name) => !known.includes(name));
  if (known.length === 0) out.note(`Waiting for a first run. ${HOW_TO_START}`);
  else if (absent.length > 0)
    out.note(`Waiting for ${absent.join(', ')} to start. Known: ${known.slice(0, 30).join(', ')}.`);
  const { project } = selection;
  if (project !== undefined && store.listRuns({ project, limit: 0 }).total === 0) {
    out.note(
      `Waiting for a run in the project ${project}. Known: ${store.listNames('project').slice(0, 30).join(', ') || 'none'}.`,
    );
  }
  context.host.watchReader(() => (out.closed = true));
  for await (const { started, entries: arrived, ended, unfinished } of news) {
    for (const run of started) out.note(`── ${run.name}, run ${run.id}: ${run.command}`);
    await print(arrived);
    for (const run of ended) out.note(`── ${run.name}, run ${run.id}: ${outcomeOf(run)}`);
    if (out.closed) break;
    if (out.columns < Infinity) out.status(unfinished?.message ?? '');
  }
  return OK;
}

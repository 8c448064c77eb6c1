import { InputError, type Entry, type Level, type Scope } from '@console-mcp/core';
import { HOW_TO_START, runState } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { follow } from '../follow/follow.js';
import { lastLines, type Selection } from '../follow/last-lines.js';
import { EntryFormatter } from '../output/entries.js';
import { printableJson } from '../output/printable.js';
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
    const given = [...input.operands, ...(input.list('process') ?? [])];
    const names = [...new Set(given.filter((word) => word !== count))];
    if (names.length > 0) input.refuse(['all'], 'a named process');
    const named = names.length !== 1 && !input.has('run-id');
    const formatter = new EntryFormatter({ colors: out.colors, raw: input.has('raw'), named });
    const print = (entries: readonly Entry[]) =>
      out.lines(input.has('json') ? entries.map((entry) => printableJson(entry)) : formatter.format(entries));
    const lines =
      input.integer('lines', 0, MOST_LINES) ?? (count ? Math.min(-count, MOST_LINES) : DEFAULT_LINES);
    if (input.has('follow')) return keepFollowing(input, context, names, lines, print);

    const data = await readTail(input, context, names, lines);
    await (input.has('json') ? out.json(data) : print(data.entries));
    if (!input.has('json') && data.entries.length === 0 && lines > 0) {
      const { store } = await context.onHost();
      out.note(
        (await store.listRuns({ limit: 0 })).total > 0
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
  names: string[],
  lines: number,
): Promise<{ cursor: string; has_more: boolean; entries: Entry[] }> {
  if (names.length === 1 && lines > 0 && lines <= TOOL_LINES)
    return context.call('tail_process_logs', { ...input.toolArguments(), process: names[0], lines });
  input.refuse(['cursor'], `this form: it needs one process and 1 to ${TOOL_LINES} lines`);
  const selection = await select(input, names, (given) => context.scope(given));
  const { entries, cursor } = await lastLines((await context.onHost()).store, selection, lines);
  return { cursor, has_more: false, entries };
}

async function select(
  input: Input,
  names: string[],
  resolve: (given: Parameters<CommandContext['scope']>[0]) => Promise<Scope>,
): Promise<Selection> {
  const filter = {
    project: input.text('project'),
    part: input.text('part'),
    run_id: input.integer('run-id', 1),
  };
  const scopes = (names.length > 0 ? names : [undefined]).map((process) => resolve({ ...filter, process }));
  return { scopes: await Promise.all(scopes), level: input.text('level') as Level | undefined };
}

async function keepFollowing(
  input: Input,
  context: CommandContext,
  names: string[],
  lines: number,
  print: (entries: readonly Entry[]) => Promise<void>,
): Promise<number> {
  const { out } = context;
  input.refuse(['cursor'], '--follow');
  if (names.includes('')) throw new InputError('The process name is empty. Give one, or leave it out.');
  const { store } = await context.onHost();
  const selection = await select(input, names, async (given) => {
    const { process, part, run_id } = given;
    const project = given.project === '*' ? undefined : given.project;
    // What has not started yet is waited for.
    const hasRun = run_id !== undefined || (await store.listRuns({ process, project, limit: 0 })).total > 0;
    return hasRun ? context.scope(given) : { process, project, part };
  });
  const { entries, cursor } = await lastLines(store, selection, lines);
  const news = follow(store, selection, cursor);
  // A live run's unfinished line is printed once it is complete. That of a lost run never will be.
  const live = (await store.listRuns({ activeOnly: true, limit: Infinity })).runs.map(({ id }) => id);
  await print(entries.filter((entry) => !entry.partial || !live.includes(entry.process_id)));

  const [known, projects] = [await store.listNames('process'), await store.listNames('project')];
  const absent = names.filter((name) => !known.includes(name));
  if (known.length === 0) out.note(`Waiting for a first run. ${HOW_TO_START}`);
  else if (absent.length > 0)
    out.note(`Waiting for ${absent.join(', ')} to start. Known: ${known.slice(0, 30).join(', ')}.`);
  const { project } = selection.scopes[0]!;
  if (project !== undefined && !projects.includes(project))
    out.note(
      `Waiting for a run in the project ${project}. Known: ${projects.slice(0, 30).join(', ') || 'none'}.`,
    );
  context.host.watchReader(() => (out.closed = true));
  for await (const { started, entries: arrived, ended, unfinished } of news) {
    for (const run of started) out.note(`── ${run.name}, run ${run.id}: ${run.command}`);
    await print(arrived);
    for (const run of ended) out.note(`── ${run.name}, run ${run.id}: ${runState(run)}`);
    if (out.closed) break;
    if (out.columns < Infinity) out.status(unfinished?.message ?? '');
  }
  return OK;
}

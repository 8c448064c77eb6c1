import { finderOfQuery, InputError, type Entry } from '@console-mcp/core';
import { joinOverlaps, type ToolData } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import { joinWords, readMode } from '../arguments/query.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { EntryFormatter } from '../output/entries.js';
import { counted, digits } from '../output/amounts.js';
import { foundStatus } from '../status.js';

type Page = ToolData<'search_logs'>;

const FILTERS = ['where', 'exclude', 'process', 'part', 'project', 'run-id', 'level', 'since', 'until'];
const DEFAULT_LIMIT = 50;
const MOST_MATCHES = 100_000;
const MOST_CONTEXT = 50;
/** The tool ends a page once it holds too much context, so pages with context are short. */
const PAGE_LINES = 1000;

export const search: Command = {
  name: 'search',
  also: ['grep', 'find'],
  summary: 'Find log lines, newest first, ignoring case',
  usage: ['QUERY… [options]', '[options] -- QUERY…'],
  operands: { most: Infinity },
  tool: 'search_logs',
  flags: {
    query: { describe: 'The query, in place of the operands', short: 'e', also: ['pattern'] },
    limit: { also: ['lines', 'max-count'] },
    context: { short: 'C' },
    regex: flags.regex,
    literal: flags.literal,
    'ignore-case': { describe: 'Always on; accepted for the sake of habit', short: 'i' },
    quiet: { describe: 'Print nothing: the exit status says', short: 'q' },
    raw: flags.raw,
  },
  examples: [
    ['search connection refused', 'Lines that hold both words'],
    [`search '"out of memory"' --since 2h -C 3`, 'A phrase, with the lines around it'],
    [`search -p api --regex 'status=5\\d\\d'`, 'A regular expression, in one process'],
    [`search -p api --where 'duration_ms>1000'`, 'By a field'],
    ['search -- --force', 'Text that begins with a dash'],
  ],
  status: '0 found; 1 no match',
  async run(input, context) {
    const { out } = context;
    const query = input.either('query', joinWords(input.operands));
    if (query === undefined && !FILTERS.some((name) => input.has(name)))
      throw new InputError('Give the text to look for, as in: console-mcp search timeout');
    const limit = input.has('quiet') ? 1 : (input.integer('limit', 1, MOST_MATCHES) ?? DEFAULT_LIMIT);
    const around = input.integer('context', 0, MOST_CONTEXT) ?? 0;
    input.period();
    const request = { ...input.toolArguments(), query, mode: readMode(input), context: around };
    const data = await findAll(context, request, limit);

    const { entries } = data;
    if (input.has('quiet')) return foundStatus(entries.length);
    if (input.has('json')) {
      await out.json(data);
      return foundStatus(entries.length);
    }
    // A regular expression is not run again, as here it would have no time limit.
    const highlight =
      query === undefined || data.read_as === 'where' ? undefined : finderOfQuery(query, data.read_as);
    if (data.read_as === 'where') out.note('No line has that text, so it was run as --where.');
    const formatter = new EntryFormatter({
      colors: out.colors,
      raw: input.has('raw'),
      named: !input.has('process'),
      highlight,
    });
    await out.lines(around > 0 ? withContext(entries, formatter) : formatter.format(entries));
    if (entries.length === 0) out.note(`No matches (read as ${data.read_as}).`);
    if (data.has_more)
      out.note(
        `The ${data.order} ${counted(entries.length, 'match', 'matches')} of ${data.complete ? '' : 'at least '}${digits(data.total)}. Raise --limit, or get all with: console-mcp export --query`,
      );
    return foundStatus(entries.length);
  },
};

/** Goes on from page to page, since a shell has neither the tool's cap on matches nor its time limit. */
async function findAll(
  context: CommandContext,
  request: { context: number; [argument: string]: unknown },
  limit: number,
): Promise<Page> {
  const pageSize = request.context > 0 ? Math.ceil(PAGE_LINES / (2 * request.context + 1) / 2) : PAGE_LINES;
  const entries: Page['entries'] = [];
  for (let next = {}, first: Page | undefined; ;) {
    const page = await context.call('search_logs', {
      ...request,
      ...next,
      limit: Math.min(pageSize, limit - entries.length),
    });
    first ??= page;
    entries.push(...page.entries);
    if (page.next_cursor === null || entries.length >= limit)
      return {
        ...page,
        total: Math.max(first.total, entries.length),
        complete: first.complete || !page.has_more,
        entries,
      };
    next = { cursor: page.next_cursor };
  }
}

/** Each block reads downwards. Those that overlap are joined. */
function withContext(matches: Page['entries'], formatter: EntryFormatter): string[] {
  const matched = new Set<Entry>(matches);
  const blocks = joinOverlaps(matches);
  const texts = formatter.format(blocks.flat(), (line) => !matched.has(line)).values();
  return blocks.flatMap((block, index) => [
    ...(index > 0 ? ['--'] : []),
    ...block.map(() => texts.next().value!),
  ]);
}

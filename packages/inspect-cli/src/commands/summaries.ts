import { InputError } from '@console-mcp/core';
import { patiently, type SummaryList } from '@console-mcp/storage';
import { renderFullSummary, renderShortSummary, shareSummaries } from '@console-mcp/tools';
import * as flags from '../arguments/flags.js';
import type { Input } from '../arguments/input.js';
import { joinWords } from '../arguments/query.js';
import type { Command } from '../command.js';
import type { CommandContext } from '../context.js';
import { printable } from '../output/printable.js';
import { printReply } from '../output/reply.js';
import { counted, digits } from '../output/amounts.js';
import { foundStatus, OK } from '../status.js';

const FILTERS = ['query', 'project', 'tags', 'match', 'since', 'until', 'hours'];
const ONLY_TO_ADD = ['title', 'description', 'errors', 'files-changed', 'llm-model'];
const MOST_SUMMARIES = 1000;

export const summaries: Command = {
  name: 'summaries',
  also: ['summary'],
  summary: 'List, search, read, save or delete the notes on earlier work',
  usage: [
    '[list] [options]',
    '[search] QUERY… [options]',
    'show ID',
    'projects',
    'add --title TEXT --description TEXT [options]',
    'add --id ID [options]',
    'delete ID',
  ],
  operands: { most: Infinity, complete: ['list', 'search', 'show', 'projects', 'add', 'delete'] },
  tool: 'create_session_summary',
  flags: {
    query: { describe: 'Words, a path, an error or a question', value: 'TEXT', also: ['search'] },
    id: { describe: 'The same as show ID. With add: the summary to change', value: 'ID' },
    match: flags.match,
    hours: { describe: 'Only those of the last so many hours', value: 'N' },
    since: flags.since,
    until: flags.until,
    limit: { ...flags.limit, describe: 'At most this many (default 50)' },
    full: { describe: 'Whole descriptions, files and errors', also: ['verbose'] },
    title: { describe: 'add: the headline', value: 'TEXT' },
    description: { describe: 'add: the cause, the fix, and what to know next time', value: 'TEXT' },
    errors: { describe: 'add: fingerprints (default: those it evidently fixed)', value: 'LIST' },
    'files-changed': {
      describe: 'add: a changed file (default: as git says)',
      value: 'FILE',
      many: true,
      also: ['files'],
      complete: 'file',
    },
    'llm-model': { describe: 'add: the model that wrote it', value: 'NAME' },
  },
  examples: [
    ['summaries missing cart', 'How did we solve this last time?'],
    ['summaries --tags auth,db --match all', 'Those with both tags'],
    ['summaries show 12', 'Read one'],
  ],
  status: '0 found or saved; 1 nothing passes the query or the filters',
  run(input, context) {
    const [verb = 'list', ...words] = input.operands;
    if (['add', 'create'].includes(verb) && (words.length === 0 || input.has('title')))
      return add(input, context, words);
    input.refuse(ONLY_TO_ADD, 'reading summaries; it goes with "summaries add"');
    if (verb === 'delete' && words.length <= 1 && /^#?\d*$/.test(words[0] ?? ''))
      return remove(input, context, input.either('id', words[0]));
    if (verb === 'projects' && words.length === 0) return listProjects(input, context);
    if (verb === 'show' && words.length <= 1) return show(input, context, input.either('id', words[0]));
    if (input.has('id') && input.operands.length === 0) return show(input, context, input.text('id'));
    input.refuse(['id'], 'a search');
    const isVerb = verb === 'search' || (['list', 'recent'].includes(verb) && words.length === 0);
    return list(input, context, input.either('query', joinWords(isVerb ? words : input.operands)));
  },
};

async function list(input: Input, context: CommandContext, query: string | undefined): Promise<number> {
  const { out } = context;
  const data = await find(input, context, query);
  const filtered = query !== undefined || FILTERS.some((name) => input.has(name));
  if (input.has('json')) {
    await out.json(data);
  } else {
    const blocks = data.summaries.map((summary) =>
      input.has('full') ? renderFullSummary(summary, {}) : renderShortSummary(summary),
    );
    await printReply(blocks.join('\n\n'), out);
    if (data.total === 0)
      out.note(
        filtered
          ? 'No summary matches.'
          : 'No summaries are saved. An agent saves them, and so does: console-mcp summaries add',
      );
    if (blocks.length < data.total)
      out.note(`${digits(blocks.length)} of ${counted(data.total, 'summary', 'summaries')}. Raise --limit.`);
  }
  return filtered ? foundStatus(data.total) : OK;
}

async function find(input: Input, context: CommandContext, query: string | undefined): Promise<SummaryList> {
  const hours = input.hours();
  const limit = input.integer('limit', 1, MOST_SUMMARIES);
  const filter = {
    ...input.summaryFilter(),
    ...(hours && { since: Math.max(0, Date.now() - hours * 3600_000) }),
  };
  const { project, tags, match, since, until } = filter;
  if (query !== undefined && !tags) {
    const [from, to] = [since, until].map((time) =>
      time === undefined ? undefined : new Date(time).toISOString(),
    );
    return context.call('search_session_summaries', { query, project, since: from, until: to, limit });
  }
  if (query === undefined && until === undefined && [project, tags, hours].filter(Boolean).length <= 1) {
    if (project) return context.call('get_session_summaries_by_project', { project, limit });
    if (tags) return context.call('get_session_summaries_by_tags', { tags, match, limit });
    return context.call('get_recent_session_summaries', { hours: hours ?? flags.ALL_HOURS, limit });
  }
  // No one tool takes this mixture of filters. The store gives the same JSON.
  const store = await context.wholeStore();
  return query === undefined
    ? store.summaries.list({ ...filter, limit })
    : store.summaries.search(query, { ...filter, limit });
}

async function show(input: Input, context: CommandContext, id: string | undefined): Promise<number> {
  if (id === undefined)
    throw new InputError('Give the id of a summary, as in: console-mcp summaries show 12');
  input.refuse(FILTERS, 'one summary');
  await context.show('search_session_summaries', { id });
  return OK;
}

async function remove(input: Input, context: CommandContext, id: string | undefined): Promise<number> {
  if (!/^#?\d+$/.test(id ?? ''))
    throw new InputError('Give the id of a summary, as in: console-mcp summaries delete 12');
  input.refuse(FILTERS, 'one summary');
  const { summaries } = await context.wholeStore();
  const summary = await patiently(() => summaries.delete(Number(id!.replace('#', ''))));
  context.tell(await shareSummaries(context));
  await context.result({ deleted: summary }, printable(`Deleted summary ${summary.id}, "${summary.title}".`));
  return OK;
}

async function listProjects(input: Input, context: CommandContext): Promise<number> {
  input.refuse(FILTERS, 'the list of projects');
  await context.show(
    'list_projects',
    {},
    { remarksFirst: true, cellsOf: (line) => line.trim().split(' · ') },
  );
  return OK;
}

async function add(input: Input, context: CommandContext, words: readonly string[]): Promise<number> {
  if (words.length > 0)
    throw new InputError(
      `${JSON.stringify(words[0])} is one argument too many. Put quotes around a text of several words.`,
    );
  input.refuse(['query', 'match', 'since', 'until', 'hours'], 'a new summary');
  await context.show('create_session_summary', { ...input.toolArguments(), id: input.integer('id', 1) });
  return OK;
}

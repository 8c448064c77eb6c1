import { setImmediate } from 'node:timers/promises';
import {
  fieldOf,
  InputError,
  parseConditions,
  type Condition,
  type Entry,
  type LogStore,
} from '@console-mcp/core';
import * as z from 'zod';
import { count } from '../fields.js';
import { clipEntries } from '../render/entries.js';
import { focusOn, renderInContext, renderMatches, type Match } from '../render/matches.js';
import { dotted, plural } from '../render/text.js';
import { defineAnyHostTool } from '../tool.js';
import { LINE_FILTER, readFilter, requireFields } from './line-filter.js';
import { gapsIn, outsideWorkspace, resolveScope } from './scope.js';

const MODES = ['literal', 'fts', 'regex'] as const;
/** How a query was read. */
const READINGS = [...MODES, 'where'] as const;
type Reading = (typeof READINGS)[number];
/** Models write `error|warn` as they would for grep, and would take no match to mean that there is none. */
const LIKE_REGEX = /\S\|\S|\.[*+]|\\[bdsw.]|^\^/;
/** A page ends early once its context is more than any reply holds, or has taken this long. */
const MAX_CONTEXT_CHARACTERS = 2_000_000;
const CONTEXT_LIMIT_MS = 2000;
/** A caller with so low a limit wants the count, so all matches are counted. */
const COUNTING_LIMIT = 5;

/** The cursor carries the order and the reading, so that every page is read as the first was. */
const pageCursor = z.string().transform((text, context) => {
  const [, order, reading, id] = /^([so])([0-3])-(\d{1,16})$/.exec(text) ?? [];
  if (id) return { reading: READINGS[Number(reading)]!, isOldest: order === 'o', id: Number(id) };
  context.addIssue('It takes the next_cursor of a search_logs reply');
  return z.NEVER;
});

export const searchLogs = defineAnyHostTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Search (grep) log lines and count them, ignoring case. literal: every term or "quoted phrase". fts: AND, OR, NOT, prefix*.',
  input: {
    ...LINE_FILTER,
    order: z.enum(['newest', 'oldest']).optional(),
    limit: count(50),
    mode: z.enum(['auto', ...MODES]).default('auto'),
    context: count(0, 50, 0),
    cursor: pageCursor.optional(),
  },
  async run({ cursor, context, limit, ...input }, toolContext) {
    const { store, signal } = toolContext;
    const { where, exclude } = readFilter(input);
    const { mode, order: asked, query, ...filters } = input;
    if (query === undefined && Object.values(filters).every((value) => value === undefined))
      throw new InputError(
        'query is missing. Give the text to look for, or a filter such as where, level or process.',
      );
    const { scope, notices } = await resolveScope(toolContext, input);
    const order = (cursor ? cursor.isOldest : asked === 'oldest') ? ('oldest' as const) : ('newest' as const);
    const page = { order, limit, [order === 'oldest' ? 'after' : 'before']: cursor?.id };
    const filter = { ...scope, level: input.level, since: input.since, until: input.until, exclude, signal };
    // Keep `auto` if there is an `exclude`, whose syntax is detected apart from that of `query`.
    const isAuto = mode === 'auto' && (query === undefined || exclude.length > 0);
    const queryOf = (reading: Reading | 'auto') =>
      reading === 'where'
        ? { ...filter, where: [...where, ...conditionsIn(query)] }
        : { ...filter, where, query, mode: isAuto && reading !== 'regex' ? mode : reading };

    let found = await store.search({ ...queryOf(cursor?.reading ?? mode), ...page });
    let reading: Reading = cursor?.reading ?? found.mode;
    if (!cursor && found.entries.length === 0 && !found.timedOut) {
      await requireFields(store, scope, fieldsOf(where));
      const conditions = mode === 'auto' ? conditionsIn(query) : [];
      const sought = fieldsOf(conditions);
      const known = sought.length > 0 ? await store.listFields(scope, sought) : [];
      if (conditions.length > 0 && sought.every((name) => known.includes(name))) {
        reading = 'where';
        found = await store.search({ ...queryOf(reading), ...page });
      }
    }
    const isAll = !cursor && found.next === null;
    const effort =
      !cursor && (order === 'oldest' || limit <= COUNTING_LIMIT || where.length > 0 || reading === 'where')
        ? 'full'
        : 'quick';
    const counted =
      isAll || found.timedOut
        ? { total: 0, complete: isAll }
        : await store.countMatches(queryOf(reading), effort);
    const entries: Match[] = context > 0 ? await addContext(store, found.entries, context) : found.entries;
    const next = entries.length < found.entries.length ? entries.at(-1)!.id : found.next;
    const hasNextMatch = found.next !== null && !found.timedOut;
    const rest = entries.length === 0 && !notices ? outsideWorkspace(scope) : undefined;
    const allNotices = [
      ...(rest && (await store.listRuns({ ...rest, limit: 0 })).total > 0
        ? ['only this workspace was searched; project "*" searches all']
        : (notices ?? [])),
      ...(await gapsIn(store, scope)),
    ];
    return {
      read_as: reading,
      order,
      total: Math.max(counted.total, found.entries.length + Number(hasNextMatch)),
      complete: counted.complete,
      has_more: next !== null,
      next_cursor: next === null ? null : cursorAt(reading, order, next),
      ...(found.timedOut && { timed_out: true }),
      entries,
      notices: allNotices.length > 0 ? allNotices : undefined,
    };
  },
  render({ entries, read_as, order, total, complete, next_cursor, timed_out }, { context, query, mode }) {
    const matches = `${complete ? '' : 'at least '}${plural(total, 'match', 'matches')}`;
    const heading = dotted(
      entries.length === 0
        ? 'No matches'
        : `${entries.length < total || !complete ? `${entries.length} of ` : ''}${matches}, ${order} first`,
      query !== undefined &&
        (read_as === 'where'
          ? 'no line has that text, so it was run as a where condition'
          : `read as ${read_as}`),
      entries.length === 0 &&
        mode === 'auto' &&
        LIKE_REGEX.test(query ?? '') &&
        'for a regular expression pass mode "regex"',
      timed_out && `stopped at the time limit before the ${order === 'oldest' ? 'newest' : 'oldest'} lines`,
      next_cursor && `more with cursor ${next_cursor}`,
    );
    return [heading, ...(context === 0 ? renderMatches(entries, total) : renderInContext(entries))].join(
      '\n',
    );
  },
  list: {
    noun: 'matches',
    advice: 'use the cursor; get_log_context gives a line whole',
    length: ({ entries }) => entries.length,
    cut(data, { keep, clip }, { query, format }) {
      const { read_as, order } = data;
      const focus = query === undefined || read_as === 'where' ? undefined : focusOn(query, read_as);
      // Where even one match does not fit, its context shrinks along with its text.
      const around = Math.max(0, Math.floor((clip - 20) / 5));
      const entries = clipEntries(data.entries.slice(0, keep), clip, format, focus).map((entry) => ({
        ...entry,
        before:
          entry.before &&
          clipEntries(entry.before.slice(Math.max(0, entry.before.length - around)), clip, format),
        after: entry.after && clipEntries(entry.after.slice(0, around), clip, format),
      }));
      const first = data.entries.slice(keep).find(({ id }) => id !== null)?.id;
      const next = first && (entries.at(-1)?.id ?? first + (order === 'oldest' ? -1 : 1));
      const rest = next && { has_more: true, next_cursor: cursorAt(read_as, order, next) };
      return { ...data, entries, ...rest };
    },
  },
});

function cursorAt(reading: Reading, order: 'newest' | 'oldest', id: number): string {
  return `${order === 'oldest' ? 'o' : 's'}${READINGS.indexOf(reading)}-${id}`;
}

/** None, unless the whole query reads as conditions. */
function conditionsIn(query: string | undefined): Condition[] {
  try {
    return parseConditions(query ?? '');
  } catch {
    return [];
  }
}

function fieldsOf(conditions: readonly Condition[]): string[] {
  return conditions.flatMap((condition) => fieldOf(condition) ?? []);
}

async function addContext(store: LogStore, entries: readonly Entry[], lines: number): Promise<Match[]> {
  const deadline = performance.now() + CONTEXT_LIMIT_MS;
  let room = MAX_CONTEXT_CHARACTERS;
  const matches: Match[] = [];
  for (const entry of entries) {
    const around = entry.id !== null && (await store.linesAround(entry.id, lines, lines));
    if (!around) {
      matches.push(entry);
      continue;
    }
    const index = around.findIndex(({ id }) => id === entry.id);
    matches.push({ ...entry, before: around.slice(0, index), after: around.slice(index + 1) });
    for (const { message } of around) room -= Math.min(message.length, 2000) + 20;
    if (room <= 0 || performance.now() > deadline) break;
    await setImmediate();
  }
  return matches;
}

import { setImmediate } from 'node:timers/promises';
import {
  InputError,
  parseSearchQuery,
  type Entry,
  type Requirement,
  type SearchMode,
} from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import * as z from 'zod';
import { count, level, partName, processName, projectName, since, until } from '../fields.js';
import { clipEntries, renderEntries } from '../render/entries.js';
import { dotted, plural } from '../render/text.js';
import { defineTool } from '../tool.js';
import { resolveScope } from './scope.js';

const MODES = ['literal', 'fts', 'regex'] as const;
/** Models write `error|warn` as they would for grep, and would take no match to mean that there is none. */
const LIKE_REGEX = /\S\|\S|\.[*+]|\\[bdsw.]|^\^/;
/** A page ends early once its context is more than any reply holds, or has taken this long. */
const MAX_CONTEXT_CHARACTERS = 2_000_000;
const CONTEXT_LIMIT_MS = 2000;

export type Match = Entry & { before?: Entry[]; after?: Entry[] };

/** The cursor carries the mode, so that `auto` reads every page as it read the first. */
const pageCursor = z.string().transform((text, context) => {
  const [, mode, before] = /^s([012])-(\d{1,16})$/.exec(text) ?? [];
  if (before) return { mode: MODES[Number(mode)]!, before: Number(before) };
  context.addIssue('It takes the next_cursor of a search_logs reply');
  return z.NEVER;
});

export const searchLogs = defineTool({
  toolset: 'logs',
  effect: 'reads',
  description:
    'Find log lines, newest first, ignoring case. literal: lines holding every term (parts of words too) or "quoted phrase". fts: AND, OR, NOT, NEAR, prefix*. auto picks one of those two.',
  input: {
    query: z.string(),
    process: processName.optional(),
    part: partName,
    project: projectName.optional(),
    level,
    since,
    until,
    limit: count(50),
    mode: z.enum(['auto', ...MODES]).default('auto'),
    context: count(0, 50, 0).describe('Lines around each match'),
    cursor: pageCursor.optional().describe('For the next page'),
  },
  async run({ cursor, context, ...input }, toolContext) {
    const { store, signal } = toolContext;
    const { scope, notices } = await resolveScope(toolContext, input);
    if ((input.since ?? -Infinity) > (input.until ?? Infinity)) {
      const [from, to] = [input.since!, input.until!].map((time) => new Date(time).toISOString());
      throw new InputError(`since (${from}) is later than until (${to}). since takes the earlier time.`);
    }
    const found = await store.search({ ...input, ...scope, ...cursor, signal });
    const entries: Match[] = context > 0 ? await addContext(store, found.entries, context) : found.entries;
    const next = entries.length < found.entries.length ? entries.at(-1)!.id : found.next;
    return {
      read_as: found.mode,
      has_more: next !== null,
      next_cursor: next === null ? null : cursorBefore(found.mode, next),
      ...(found.timedOut && { timed_out: true }),
      entries,
      notices,
    };
  },
  render({ entries, read_as, next_cursor, timed_out }, { context, query, mode }) {
    const heading = dotted(
      entries.length === 0 ? 'No matches' : `${plural(entries.length, 'match', 'matches')}, newest first`,
      `read as ${read_as}`,
      entries.length === 0 &&
        mode === 'auto' &&
        LIKE_REGEX.test(query) &&
        'for a regular expression pass mode "regex"',
      timed_out && 'stopped at the time limit before the oldest lines',
      next_cursor && `more with cursor ${next_cursor}`,
    );
    if (context === 0) return [heading, ...renderEntries(entries)].join('\n');
    const ids = new Set(entries.map(({ id }) => id));
    const blocks = joinOverlaps(entries).map((block) =>
      renderEntries(block, undefined, ({ id }) => ids.has(id)),
    );
    return [heading, ...blocks.flat()].join('\n');
  },
  list: {
    noun: 'matches',
    advice: 'use the cursor; get_log_context gives a line whole',
    length: ({ entries }) => entries.length,
    cut(data, { keep, clip }, { query }) {
      const focus = focusOn(query, data.read_as);
      // Where even one match does not fit, its context shrinks along with its text.
      const around = Math.max(0, Math.floor((clip - 20) / 5));
      const entries = clipEntries(data.entries.slice(0, keep), clip, focus).map((entry) => ({
        ...entry,
        before:
          entry.before && clipEntries(entry.before.slice(Math.max(0, entry.before.length - around)), clip),
        after: entry.after && clipEntries(entry.after.slice(0, around), clip),
      }));
      const next = data.entries.slice(keep).find(({ id }) => id !== null)?.id;
      return {
        ...data,
        entries,
        ...(next && { has_more: true, next_cursor: cursorBefore(data.read_as, next + 1) }),
      };
    },
  },
});

function cursorBefore(mode: SearchMode, position: number): string {
  return `s${MODES.indexOf(mode)}-${position}`;
}

async function addContext(store: Store, entries: readonly Entry[], lines: number): Promise<Match[]> {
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

/** Matches that lie close together share one block of lines, which reads oldest first. */
function joinOverlaps(matches: readonly Match[]): Entry[][] {
  const matched = new Map(matches.map((match) => [match.id, match]));
  const blocks: Entry[][] = [];
  for (const match of matches) {
    const lines = [...(match.before ?? []), match, ...(match.after ?? [])];
    const overlap = lines.findIndex(({ id }) => id !== null && id === blocks.at(-1)?.[0]?.id);
    if (overlap < 0) blocks.push(lines);
    else blocks.at(-1)!.unshift(...lines.slice(0, overlap));
  }
  return blocks.map((block) => block.map((line) => (line.id !== null && matched.get(line.id)) || line));
}

/** Finds a match in a line by the query's plain text. A regex is not run again, as it would have no time limit. */
export function focusOn(query: string, mode: SearchMode): (text: string) => number {
  const texts = (requirement: Requirement): string[] => {
    if (requirement === null || typeof requirement === 'string')
      return requirement ? [requirement.toLowerCase()] : [];
    return ('all' in requirement ? requirement.all : requirement.any).flatMap(texts);
  };
  const required = texts(parseSearchQuery(query, mode).requires);
  const terms =
    required.length > 0 ? required : (query.toLowerCase().match(/(?<!\\)[\p{L}\p{N}]{2,}/gu) ?? []);
  terms.sort((a, b) => b.length - a.length);
  return (text) => {
    const lower = text.toLowerCase();
    const term = terms.find((candidate) => lower.includes(candidate));
    return term === undefined ? 0 : lower.indexOf(term);
  };
}

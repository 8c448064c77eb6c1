import { InputError, LEVELS } from '@console-mcp/core';
import type { ToolContext } from '@console-mcp/tools';
import type { LinesReply, ShownLine } from '../../replies.js';
import { readChoice, readInteger, readPeriod, readScope, readText } from './parameters.js';

const MAX_LINES = 1000;
const MAX_CHARACTERS = 1000;
/** What is kept in front of a match that lies far into a long line. */
const LEAD_IN = 40;

/** Pages both ways through the lines of any runs, which neither the tail nor the search tool does. */
export async function lines(parameters: URLSearchParams, context: ToolContext): Promise<LinesReply> {
  const before = readInteger(parameters, 'before', 1);
  const after = readInteger(parameters, 'after', 0);
  if (before !== undefined && after !== undefined) throw new InputError('Give before or after, not both.');
  const page = await context.store.pageLines({
    ...(await readScope(parameters, context)),
    ...readPeriod(parameters),
    level: readChoice(parameters, 'level', LEVELS),
    query: readText(parameters, 'query'),
    mode: readChoice(parameters, 'mode', ['auto', 'literal', 'fts', 'regex']),
    from: after !== undefined ? { after } : before !== undefined ? { before } : undefined,
    limit: Math.min(readInteger(parameters, 'limit', 1) ?? 500, MAX_LINES),
    signal: context.signal,
  });
  const { older, newer } = page;
  return { older, newer, at_end: page.atEnd, read_as: page.mode, entries: page.entries.map(clipLine) };
}

function clipLine(line: ShownLine): ShownLine {
  const { message, matches } = line;
  if (message.length <= MAX_CHARACTERS) return line;
  const firstMatch = matches?.[0]?.[0] ?? 0;
  const start = firstMatch > MAX_CHARACTERS - LEAD_IN ? firstMatch - LEAD_IN : 0;
  const end = start + MAX_CHARACTERS;
  const lead = start > 0 ? '…' : '';
  const move = (index: number) => Math.min(index, end) - start + lead.length;
  return {
    ...line,
    message: lead + message.slice(start, end).toWellFormed() + (end < message.length ? '…' : ''),
    matches: matches?.filter(([from]) => from < end).map(([from, to]) => [move(from), move(to)]),
    clipped: true,
  };
}

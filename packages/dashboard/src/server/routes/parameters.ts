import { InputError, parseConditions, type LineQuery } from '@console-mcp/core';
import { LINE_FILTER, parseInput, readFilter, resolveScope, type ToolContext } from '@console-mcp/tools';
import * as z from 'zod';

const MAX_CONDITIONS = 100;

/** The page's conditions can be longer than a tool takes them. */
const LINE_QUERY = {
  ...LINE_FILTER,
  where: z.string().optional(),
  mode: z.enum(['auto', 'literal', 'fts', 'regex']).optional(),
};

/** What the routes that read lines have in common. A process, project or run that does not exist is an error. */
export async function readLineQuery(parameters: object, context: ToolContext): Promise<LineQuery> {
  const input = parseInput(LINE_QUERY, parameters);
  const { level, query, mode, since, until } = input;
  const { scope } = await resolveScope(context, input);
  readFilter({ since, until });
  // Each hidden pattern is a line, and there may be more than a tool takes.
  const where = (input.where ?? '').split('\n').flatMap(parseConditions);
  if (where.length > MAX_CONDITIONS)
    throw new InputError(`There can be ${MAX_CONDITIONS} filters and hidden patterns at most. Remove some.`);
  return {
    ...scope,
    where,
    level,
    query,
    mode,
    since,
    until,
    signal: context.signal,
  };
}

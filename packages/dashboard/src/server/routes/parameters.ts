import { InputError, LEVELS, parseConditions, type LineQuery, type Scope } from '@console-mcp/core';
import { parseTime, resolveScope, type ToolContext } from '@console-mcp/tools';

// The query parameters of the routes that are not tools. An empty one counts as omitted.

/** A process, project or run that does not exist is an error, as it is for the tools. */
export async function readScope(parameters: URLSearchParams, context: ToolContext): Promise<Scope> {
  const [process, part, project] = ['process', 'part', 'project'].map((name) => readText(parameters, name));
  return (
    await resolveScope(context, { process, part, project, run_id: readInteger(parameters, 'run_id', 1) })
  ).scope;
}

/** What the routes that read lines have in common. */
export async function readLineQuery(parameters: URLSearchParams, context: ToolContext): Promise<LineQuery> {
  return {
    ...(await readScope(parameters, context)),
    ...readPeriod(parameters),
    level: readChoice(parameters, 'level', LEVELS),
    query: readText(parameters, 'query'),
    mode: readChoice(parameters, 'mode', ['auto', 'literal', 'fts', 'regex']),
    where: parseConditions(readText(parameters, 'where') ?? ''),
    signal: context.signal,
  };
}

export function readPeriod(parameters: URLSearchParams): { since?: number; until?: number } {
  const accepted = 'ISO 8601 (2026-01-05T09:30:00Z), a date (2026-01-05) or an age (15m, 2h, 7d)';
  const since = read(parameters, 'since', accepted, (text) => parseTime(text, 'start', Date.now()));
  const until = read(parameters, 'until', accepted, (text) => parseTime(text, 'end', Date.now()));
  if ((since ?? -Infinity) > (until ?? Infinity)) {
    throw new InputError('since is later than until. since takes the earlier time.');
  }
  return { since, until };
}

export function readInteger(parameters: URLSearchParams, name: string, least: number): number | undefined {
  return read(parameters, name, `a whole number of ${least} or more`, (text) =>
    /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined,
  );
}

function readChoice<Choice extends string>(
  parameters: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return read(parameters, name, `one of: ${choices.join(', ')}`, (text) =>
    choices.find((choice) => choice === text.toLowerCase()),
  );
}

export function readText(parameters: URLSearchParams, name: string): string | undefined {
  return parameters.get(name) || undefined;
}

function read<Value>(
  parameters: URLSearchParams,
  name: string,
  accepted: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const text = readText(parameters, name);
  const value = text === undefined ? undefined : parse(text);
  if (text === undefined || value !== undefined) return value;
  throw new InputError(`Bad ${name}: ${JSON.stringify(text.slice(0, 120))}. It takes ${accepted}.`);
}

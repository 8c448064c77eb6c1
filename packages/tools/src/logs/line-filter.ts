import {
  InputError,
  parseConditions,
  type Condition,
  type LineFilter,
  type LogStore,
} from '@console-mcp/core';
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { parseJson } from '../call/arguments.js';
import { level, partName, processName, projectName, runId, since, until } from '../fields.js';
import { inline } from '../render/text.js';

const MAX_CHARS = 10_000;
/** Enough to list all the fields of an ordinary log, so that the next call can get every name right. */
const NAMES_SHOWN = 24;

/** The schema says text, which takes fewer tokens, but a list is accepted too. */
export function textOrList(separator: string): z.ZodType<string | undefined> {
  return z.preprocess(
    (value) => toList(value)?.join(separator) ?? value,
    z.string().max(MAX_CHARS).optional(),
  );
}

function toList(value: unknown): unknown[] | undefined {
  const list = typeof value === 'string' && value.startsWith('["') ? parseJson(value) : value;
  return Array.isArray(list) ? list : undefined;
}

/** The arguments by which search_logs and query_logs choose lines. */
export const LINE_FILTER = {
  query: z.string().optional(),
  where: textOrList(' ').describe(
    'On fields of JSON, key=value and access logs: status>=500 took>1s path~/cart',
  ),
  exclude: textOrList('\n'),
  process: processName.optional(),
  part: partName,
  project: projectName.optional(),
  run_id: runId,
  level,
  since,
  until,
};

export function readFilter(input: { where?: string; exclude?: string; since?: number; until?: number }): {
  where: Condition[];
  exclude: string[];
} {
  if ((input.since ?? -Infinity) > (input.until ?? Infinity)) {
    const [from, to] = [input.since!, input.until!].map((time) => new Date(time).toISOString());
    throw new InputError(`since (${from}) is later than until (${to}). since takes the earlier time.`);
  }
  const exclude = (input.exclude ?? '').split('\n').filter((text) => text.trim() !== '');
  return { where: parseConditions(input.where ?? ''), exclude };
}

/** A misspelt field must not look like a field that no line matches. */
export async function requireFields(
  store: LogStore,
  scope: LineFilter,
  names: readonly string[],
): Promise<void> {
  const missing = await describeMissingField(store, scope, names);
  if (missing) throw new InputError(missing);
}

/** Says which of the fields no line has, with the nearest that some do. */
export async function describeMissingField(
  store: LogStore,
  scope: LineFilter,
  names: readonly string[],
): Promise<string | undefined> {
  const known = names.length > 0 ? await store.listFields(scope, names) : [];
  const missing = names.find((name) => !known.includes(name));
  if (missing === undefined || (await store.listRuns({ ...scope, limit: 0 })).total === 0) return undefined;
  const sought = missing.toLowerCase().slice(0, 200);
  const nameDistance = (name: string) => {
    const lower = name.toLowerCase();
    const isSimilar = lower.includes(sought) || sought.includes(lower.split('.').at(-1)!.padEnd(3));
    return (
      Math.min(distance(sought, lower), distance(sought, lower.split('.').at(-1)!)) - (isSimilar ? 100 : 0)
    );
  };
  const nearest = known.sort((a, b) => nameDistance(a) - nameDistance(b)).slice(0, NAMES_SHOWN);
  return (
    `No line has a field ${JSON.stringify(inline(missing, 200))}. ` +
    (nearest.length > 0
      ? `The nearest are: ${nearest.map((name) => inline(name, 60)).join(', ')}.`
      : 'These lines have no fields, which come from JSON, key=value pairs and access logs. Use query for text, or extract() in sql.')
  );
}

import { basename } from 'node:path';
import {
  collectShapes,
  fieldOf,
  InputError,
  isPatternFilter,
  mergeShapes,
  readFields,
  shapeOfLine,
  toNumber,
} from '@console-mcp/core';
import type { Entry, FieldValue, LogStore, Scope } from '@console-mcp/core';
import { count, parseInput, readRecord, requireFields, runTool, type ToolContext } from '@console-mcp/tools';
import * as z from 'zod';
import type { LineReply, LinesReply, ShownField, ShownLine } from '../../replies.js';
import { readLineQuery } from './parameters.js';

const MAX_CHARACTERS = 1000;
const MAX_FIELDS = 100;
const MAX_VALUE_CHARACTERS = 300;
/** What is kept in front of a match that lies far into a long line. */
const LEAD_IN = 40;

const position = z
  .string()
  .refine((text) => /^\d{1,15}$/.test(text), 'It takes the older or newer of a reply')
  .transform(Number)
  .optional();

/** Pages both ways through the lines of any runs, which neither the tail nor the search tool does. */
export async function lines(parameters: object, context: ToolContext): Promise<LinesReply> {
  const { before, after, limit } = parseInput(
    { before: position, after: position, limit: count(500) },
    parameters,
  );
  if (before !== undefined && after !== undefined) throw new InputError('Give before or after, not both.');
  const query = await readLineQuery(parameters, context);
  const page = await context.store.pageLines({
    ...query,
    from: after !== undefined ? { after } : before !== undefined ? { before } : undefined,
    limit,
  });
  if (page.entries.length === 0 && (before ?? after) === undefined) {
    const { process, roots, runId, where = [] } = query;
    await requireFields(
      context.store,
      { process, roots, runId },
      where.flatMap((one) => fieldOf(one) ?? []),
    );
  }
  const labels = await labelsOf(context.store, page.entries, query.roots);
  const entries = page.entries
    .map((entry) => ({ ...entry, process_label: labels.get(entry.process_id) ?? entry.process_name }))
    .map((entry) => ({ ...clipLine(entry), record: recordOf(entry) }));
  return { older: page.older, newer: page.newer, at_end: page.atEnd, read_as: page.mode, entries };
}

/** One line in full, with all its fields: also those of `key=value` pairs and of an access log. */
export async function line(parameters: object, context: ToolContext): Promise<LineReply> {
  const { id } = parseInput({ id: z.int().min(1) }, parameters);
  const { entries } = await runTool('get_log_context', { id, before: 0, after: 0 }, context);
  const { message } = entries.find((entry) => entry.id === id)!;
  const { fields, messageName } = readFields(message);
  const others = [...fields].filter(([name]) => name !== messageName);
  return { message, fields: others.slice(0, MAX_FIELDS).map(showField) };
}

/** The pattern under which a line is counted among those that pass the filter. */
export async function linePattern(parameters: object, context: ToolContext): Promise<{ pattern: string }> {
  const [{ message }, query] = await Promise.all([
    line(parameters, context),
    readLineQuery(parameters, context),
  ]);
  const where = query.where?.filter((condition) => !isPatternFilter(condition));
  const batches = context.store.readLines({ ...query, where });
  const shapes = await collectShapes(batches, (batch) => batch.lines.map(({ text }) => ({ message: text })));
  const shape = shapeOfLine(message);
  return { pattern: mergeShapes(shapes).get(shape) ?? shape };
}

/** By run, for the processes that have run in several roots. */
async function labelsOf(
  store: LogStore,
  entries: readonly Entry[],
  roots: Scope['roots'],
): Promise<Map<number, string>> {
  const labels = new Map<number, string>();
  for (const process of new Set(entries.map((entry) => entry.process_name))) {
    if ((await store.listNames('root', { process, roots })).length < 2) continue;
    for (const runId of new Set(
      entries.flatMap((entry) => (entry.process_name === process ? entry.process_id : [])),
    )) {
      const { root } = (await store.listRuns({ runId })).runs[0] ?? {};
      if (root) labels.set(runId, `${basename(root)}/${process}`);
    }
  }
  return labels;
}

function recordOf({ message, matches = [] }: ShownLine): ShownLine['record'] {
  const record = readRecord(message);
  if (!record || record.lead.length > MAX_CHARACTERS || record.fields.length > MAX_FIELDS) return undefined;
  const fields = record.fields.map(showField);
  const texts = [record.lead, ...fields.flatMap(({ name, value }) => [name, value])];
  const isShown = ([start, end]: [number, number]) =>
    texts.some((text) => text.includes(message.slice(start, end)));
  return matches.every(isShown) && texts.some(Boolean) ? { lead: record.lead, fields } : undefined;
}

function showField([name, given]: [string, FieldValue]): ShownField {
  const value = String(given);
  if (value.length > MAX_VALUE_CHARACTERS)
    return { name, value: `${value.slice(0, MAX_VALUE_CHARACTERS).toWellFormed()}…` };
  // A condition cannot spell every name, and some names stand for the line itself.
  if (/^$|[\s=!<>~,"'()]/.test(name) || !fieldOf({ field: name, operator: '=', value }))
    return { name, value };
  const where = `${name}=${/^[\w./:@-]+$/.test(value) ? value : JSON.stringify(value)}`;
  return { name, value, where, ...(!Number.isNaN(toNumber(given)) && { numeric: true }) };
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

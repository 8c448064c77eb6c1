import * as z from 'zod';
import { InputError } from '../input-error.js';
import type { PortableSummary } from '../records.js';

/** Built on first use, since every program that opens a store loads this file. */
let schema: z.ZodType<PortableSummary> | undefined;

function createSchema(): z.ZodType<PortableSummary> {
  const textOrNull = z.string().nullable().default(null);
  const texts = z.array(z.string()).default([]);
  const linkedError = z.object({
    fingerprint: z.string().regex(/^[0-9a-f]{12}$/, 'expected 12 hex digits'),
    fingerprint_version: z.int().min(1),
    message: z.string(),
    text: z.string(),
    file: textOrNull,
  });
  return z.object({
    uuid: z.guid('expected a UUID').toLowerCase(),
    format: z.literal(1, 'expected 1; a higher one needs a newer Console MCP'),
    title: z.string(),
    description: z.string(),
    tags: texts,
    timestamp: z.iso.datetime({ offset: true, error: 'expected an ISO 8601 time with its zone' }),
    project: z.string(),
    llm_model: textOrNull,
    files_changed: texts,
    branch: textOrNull,
    commit: textOrNull,
    errors: z.array(linkedError).default([]),
  });
}

/** Checks a record from someone's file. The `InputError` names the first field that is wrong. */
export function parsePortableSummary(value: unknown): PortableSummary {
  const result = (schema ??= createSchema()).safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const { path, message, input } = result.error.issues[0]!;
  const field = path.join('.') || 'the record';
  if (input === undefined) throw new InputError(`${field} is missing`);
  const found = JSON.stringify(input).slice(0, 60).toWellFormed();
  throw new InputError(`${field} is ${found} (${message.replace(/^Invalid input: /, '')})`);
}

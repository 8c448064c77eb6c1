import { InputError } from '@console-mcp/core';
import { isDocument, show, type Document } from './evaluate/values.js';
import { guardOperators, guardPipeline } from './guards.js';

const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 1000;
const MAX_QUERY_LENGTH = 1_000_000;
const MAX_RESULT_BYTES = 16_000_000;

export interface TraceBounds {
  /** How many documents to give: 100 by default, and at most 1,000. */
  limit?: number;
  /** How much JSON to give: at most, and by default, 16 MB. */
  maxBytes?: number;
}

/** Each part is an object or its JSON text, and may hold Extended JSON. */
export interface TraceFind extends TraceBounds {
  query?: unknown;
  projection?: unknown;
  sort?: unknown;
}

export interface TraceAggregate extends TraceBounds {
  /** An array of stages or its JSON text. */
  pipeline: unknown;
}

/** A request that has passed the guards. It is plain JSON. */
export type Request = Required<TraceBounds> &
  ({ filter: Document; projection: Document; sort: Document } | { pipeline: Document[] });

export function findRequest({ query, projection, sort, ...bounds }: TraceFind): Request {
  return {
    filter: objectOf('query', query, '{"rawTrace.action":"functionCall"}'),
    projection: objectOf('projection', projection, '{"rawTrace.functionName":1}'),
    sort: objectOf('sort', sort, '{"rawTrace.timestamp":-1}'),
    ...boundsOf(bounds),
  };
}

export function aggregateRequest({ pipeline: given, ...bounds }: TraceAggregate): Request {
  const parsed = parse('pipeline', given);
  const pipeline = Array.isArray(parsed) ? parsed.map((stage) => parse('stage', stage)) : parsed;
  guardPipeline(pipeline);
  return { pipeline, ...boundsOf(bounds) };
}

function objectOf(name: string, given: unknown, example: string): Document {
  const value = given === '' ? {} : (parse(name, given) ?? {});
  if (isDocument(value)) return value;
  throw new InputError(`The ${name} must be a JSON object, such as ${example}; got ${show(value)}.`);
}

/** An object goes through JSON too, so that what is checked is exactly what runs. */
function parse(name: string, given: unknown): unknown {
  if (typeof given !== 'string') guardOperators(given);
  const text = typeof given === 'string' ? given : JSON.stringify(given ?? null, toExtendedJson);
  if (text.length > MAX_QUERY_LENGTH) {
    throw new InputError(`The ${name} has ${text.length} characters; the limit is ${MAX_QUERY_LENGTH}.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `The ${name} ${show(text)} is not JSON (${(error as Error).message}). Put keys and strings in double quotes, and write a pattern as {"$regex":"^get"}.`,
    );
  }
  guardOperators(value);
  return value;
}

function toExtendedJson(this: Document, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof Date) return { $date: value };
  if (original instanceof RegExp) {
    return {
      $regularExpression: { pattern: original.source, options: original.flags.replace(/[^ims]/g, '') },
    };
  }
  return value;
}

function boundsOf({
  limit = DEFAULT_LIMIT,
  maxBytes = MAX_RESULT_BYTES,
}: TraceBounds): Required<TraceBounds> {
  for (const [name, value] of Object.entries({ limit, maxBytes })) {
    if (!Number.isInteger(value) || value < 1) {
      throw new InputError(`${name} must be a whole number of 1 or more; got ${show(value)}.`);
    }
  }
  return { limit: Math.min(limit, MAX_LIMIT), maxBytes: Math.min(maxBytes, MAX_RESULT_BYTES) };
}

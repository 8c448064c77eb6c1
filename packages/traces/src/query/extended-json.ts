import { InputError } from '@console-mcp/core';
import { isDocument, mapFields, show, type Document } from './evaluate/values.js';

/** The values that each backend builds in its own way. */
export interface Revivers {
  regex(pattern: string, options: string): unknown;
  objectId(hex: string): unknown;
}

const NUMBERS = new Set(['$numberInt', '$numberLong', '$numberDouble', '$numberDecimal']);

/** Turns the Extended JSON of a query, such as `{"$date": "2026-01-05"}`, into values. */
export function revive<T>(value: T, revivers: Revivers): T {
  if (Array.isArray(value)) return value.map((item) => revive(item, revivers)) as T;
  if (!isDocument(value)) return value;
  return (reviveWrapper(value, revivers) ?? mapFields(value, (inner) => revive(inner, revivers))) as T;
}

/** The number in a wrapper such as `{"$numberLong": "5"}`. */
export function wrappedNumber(value: unknown): number | undefined {
  const [entry, other] = isDocument(value) ? Object.entries(value) : [];
  if (!entry || other || !NUMBERS.has(entry[0])) return undefined;
  const number = Number(entry[1]);
  if (Number.isNaN(number) && entry[1] !== 'NaN') throw invalid(value, '{"$numberLong":"5"}');
  return number;
}

function reviveWrapper(value: Document, revivers: Revivers): unknown {
  if (Object.keys(value).length !== 1) return undefined;
  if ('$date' in value) {
    const time = wrappedNumber(value.$date) ?? value.$date;
    const date = new Date(typeof time === 'string' || typeof time === 'number' ? time : NaN);
    if (Number.isNaN(date.getTime())) throw invalid(value, '{"$date":"2026-01-05T09:30:00Z"}');
    return date;
  }
  if ('$regularExpression' in value) {
    const { pattern, options = '' } = Object(value.$regularExpression) as Document;
    if (typeof pattern === 'string' && typeof options === 'string') return revivers.regex(pattern, options);
    throw invalid(value, '{"$regularExpression":{"pattern":"^get","options":"i"}}');
  }
  if ('$oid' in value) {
    if (typeof value.$oid === 'string' && /^[\da-f]{24}$/i.test(value.$oid)) {
      return revivers.objectId(value.$oid);
    }
    throw invalid(value, '{"$oid":"<24 hex digits>"}');
  }
  return wrappedNumber(value);
}

function invalid(value: unknown, example: string): InputError {
  return new InputError(`${show(value)} is not valid Extended JSON. Write it as ${example}.`);
}

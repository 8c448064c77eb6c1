import { readFields, toNumber, type FieldValue, type Neighbours } from '@console-mcp/core';
import type { Cell } from './columns.js';

/** `0.2700` and `1.5s`, which a field keeps as text. In SQL any text is greater than any number. */
const MEASURE = /^(?:-?\d+\.\d+(?:e[+-]?\d+)?|\d+e[+-]\d+|\d[\d.hm]* ?[nuµμm]?s)$/;
const VERSION = /ver(?:sion)?$|release$|(?:^|\.)v$/i;

/** All of a line's fields. Where `nested`, `req.url` is also given as `url` within `req`. */
export function fieldsAsJson(line: string, neighbours: Neighbours, nested: boolean): string {
  const record = Object.create(null) as Record<string, unknown>;
  for (const [name, value] of readFields(line, neighbours).fields) {
    record[name] = listIn(value) ?? measured(name, value, line);
    if (nested && name.includes('.')) nest(record, name.split('.'), record[name]);
  }
  return JSON.stringify(record);
}

/** What `->>` would give for that field of the JSON. */
export function fieldAsCell(name: string, found: FieldValue | undefined, line: string): Cell {
  const value = measured(name, found ?? null, line);
  return typeof value === 'boolean' || Number.isInteger(value) ? BigInt(value!) : value;
}

/** A field holds a list as its JSON text. */
function listIn(value: FieldValue): unknown {
  try {
    return typeof value === 'string' && value.startsWith('[') ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

function measured(name: string, value: FieldValue, line: string): FieldValue {
  if (typeof value !== 'string' || !MEASURE.test(value)) return value;
  const isText = VERSION.test(name) || (!value.endsWith('s') && line.includes(`"${value}"`));
  const number = toNumber(value);
  return isText || !(Math.abs(number) <= Number.MAX_SAFE_INTEGER) ? value : number;
}

function nest(record: Record<string, unknown>, [name, ...rest]: string[], value: unknown): void {
  const inner: unknown = (record[name!] ??= rest.length > 0 ? Object.create(null) : value);
  if (rest.length > 0 && typeof inner === 'object') nest(inner as Record<string, unknown>, rest, value);
}

import { decodeString } from '../parsing/json.js';
import { escapeRegExp } from '../pattern.js';
import type { FieldValue } from './values.js';

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const TOKEN = new RegExp(String.raw`${STRING}|[{}[\]]|[^\s,:{}[\]"]+`, 'g');
const ANY_VALUE = String.raw`${STRING}|[\w.+-]+|\[[^"[\]]*(?:${STRING}[^"[\]]*)*\]`;
const OPENING = /\{\s*"/;
const MAX_FIELDS = 1000;
const MAX_NAME_CHARS = 500;

/** Where the value of one field lies in the JSON text. Nested keys are joined by dots. */
export interface JsonField {
  name: string;
  start: number;
  end: number;
}

/** The part of a line that may be a JSON object, as `[start, end]`. */
export function findJson(line: string): [number, number] | undefined {
  const start = line.startsWith('{"') ? 0 : line.search(OPENING);
  const end = start < 0 ? 0 : line.endsWith('}') ? line.length : line.lastIndexOf('}') + 1;
  return end > start + 1 ? [start, end] : undefined;
}

/** The first 1,000 fields, or undefined if the text is no JSON. */
export function listJsonFields(json: string): JsonField[] | undefined {
  try {
    JSON.parse(json);
  } catch {
    return undefined;
  }
  const fields: JsonField[] = [];
  const paths: string[] = [];
  let name: string | undefined;
  let lists = 0;
  let start = 0;
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (lists === 0) start = index;
    if (token === '[') lists++;
    else if (token === ']') lists--;
    if (lists > 0) continue;
    if (token === '{') paths.push(name === undefined ? '' : `${name}.`);
    else if (token === '}') paths.pop();
    else if (name === undefined) {
      name = `${paths.at(-1)}${fromJson(token)}`.slice(0, MAX_NAME_CHARS);
      continue;
    } else if (fields.push({ name, start, end: index + token.length }) >= MAX_FIELDS) break;
    name = undefined;
  }
  return fields;
}

/**
 * An expression for every record with these keys in this order. It captures the chosen fields, several times
 * faster than a record can be parsed.
 */
export function layoutOf(json: string, fields: readonly JsonField[], chosen: readonly JsonField[]): RegExp {
  const pieces = fields.map((field, index) => {
    const before = escapeRegExp(json.slice(fields[index - 1]?.end ?? 0, field.start));
    return `${before}(${chosen.includes(field) ? '' : '?:'}${ANY_VALUE})`;
  });
  return new RegExp(`^${pieces.join('')}${escapeRegExp(json.slice(fields.at(-1)?.end ?? 0))}$`);
}

export function fromJson(raw: string): FieldValue {
  if (raw.charCodeAt(0) === 0x22) return decodeString(raw.slice(1, -1)) ?? raw.slice(1, -1);
  if (raw === 'null') return null;
  if (raw === 'true' || raw === 'false') return raw === 'true';
  const number = Number(raw);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : raw;
}

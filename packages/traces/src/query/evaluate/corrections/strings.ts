import { InputError } from '@console-mcp/core';
import { integer, number, refuse, text } from '../operands.js';
import { compileRegex } from '../regex.js';
import { compare, type Document } from '../values.js';
import { listed, named, single, type Operator } from './forms.js';

export const STRINGS: Record<string, Operator> = {
  $toLower: single((value) => toText('$toLower', value).replace(/[A-Z]+/g, (part) => part.toLowerCase())),
  $toUpper: single(toUpper),
  $strcasecmp: listed((a, b) => Math.sign(compare(toUpper(a), toUpper(b)))),
  $strLenCP: single((value) => [...text('$strLenCP', value)].length),
  $substr: listed(substringOfBytes),
  $substrBytes: listed(substringOfBytes),
  $substrCP: listed((value, start, length) =>
    [...toText('$substrCP', value)]
      .slice(integer('$substrCP', start, 0))
      .slice(0, integer('$substrCP', length, 0))
      .join(''),
  ),
  $indexOfCP: listed((value, part, start = 0, end = Number.MAX_SAFE_INTEGER) => {
    if (value == null) return null;
    const from = integer('$indexOfCP', start, 0);
    const within = [...text('$indexOfCP', value)].slice(from, integer('$indexOfCP', end, 0)).join('');
    const index = within.indexOf(text('$indexOfCP', part));
    return index < 0 ? -1 : from + [...within.slice(0, index)].length;
  }),
  $split: listed((value, by) => {
    if (value == null || by == null) return null;
    return text('$split', value).split(text('$split', by) || refuse('$split', 'a separator', by));
  }),
  $regexMatch: named((operand) => !findMatches('$regexMatch', operand).next().done),
  $regexFind: named((operand) => findMatches('$regexFind', operand).next().value ?? null),
  $regexFindAll: named((operand) => [...findMatches('$regexFindAll', operand)]),
};

/** What the string operators make of their input. */
function toText(name: string, value: unknown): string {
  if (value == null) return '';
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

/** MongoDB changes the case of ASCII letters only. */
function toUpper(value: unknown): string {
  return toText('$toUpper', value).replace(/[a-z]+/g, (part) => part.toUpperCase());
}

function substringOfBytes(value: unknown, start: unknown, length: unknown): string {
  const bytes = Buffer.from(toText('$substr', value));
  const from = integer('$substr', Math.trunc(number('$substr', start)), 0);
  const to = number('$substr', length) < 0 ? bytes.length : from + Math.trunc(length as number);
  if ([from, to].some((index) => ((bytes[index] ?? 0) & 0xc0) === 0x80)) {
    throw new InputError('$substr counts bytes, and this range splits a character. Use $substrCP.');
  }
  return bytes.toString('utf8', from, to);
}

function* findMatches(name: string, { input, regex, options }: Document): Generator<Document, undefined> {
  if (input == null || regex == null) return;
  const pattern = compileRegex(regex, options ?? '');
  const subject = text(name, input);
  for (const match of subject.matchAll(new RegExp(pattern, `${pattern.flags}g`))) {
    const captures = match.slice(1).map((capture) => capture ?? null);
    yield { match: match[0], idx: [...subject.slice(0, match.index)].length, captures };
  }
}

import { InputError } from '@console-mcp/core';
import { evalExpr } from 'mingo/core';
import * as mingo from 'mingo/operators/expression';
import { integer, number, refuse, text } from '../operands.js';
import { compileRegex } from '../regex.js';
import { compare, type Document } from '../values.js';
import { listed, listedOrNull, named, single, type Operator } from './forms.js';

export const STRINGS: Record<string, Operator> = {
  $toLower: single((value) => toText('$toLower', value).replace(/[A-Z]+/g, (part) => part.toLowerCase())),
  $toUpper: single(toUpper),
  $strcasecmp: listed((a, b) => Math.sign(compare(toUpper(a), toUpper(b)))),
  $substr: listed(substringOfBytes),
  $substrBytes: listed(substringOfBytes),
  $substrCP: listed((value, start, length) =>
    [...toText('$substrCP', value)]
      .slice(integer('$substrCP', start, 0))
      .slice(0, integer('$substrCP', length, 0))
      .join(''),
  ),
  $indexOfCP: indexOf('$indexOfCP', (value) => [...value]),
  $indexOfBytes: indexOf('$indexOfBytes', (value) => [...Buffer.from(value).toString('latin1')]),
  $trim: trimming('$trim'),
  $ltrim: trimming('$ltrim'),
  $rtrim: trimming('$rtrim'),
  $replaceOne: replacing('$replaceOne', 'replace'),
  $replaceAll: replacing('$replaceAll', 'replaceAll'),
  $split: listedOrNull((value, by) =>
    text('$split', value).split(text('$split', by) || refuse('$split', 'a separator', by)),
  ),
  $regexMatch: named((operand) => !findMatches('$regexMatch', operand).next().done),
  $regexFind: named((operand) => findMatches('$regexFind', operand).next().value ?? null),
  $regexFindAll: named((operand) => [...findMatches('$regexFindAll', operand)]),
};

function indexOf(name: string, unitsOf: (value: string) => string[]): Operator {
  return listed((value, part, ...range) => {
    if (value == null) return null;
    const units = unitsOf(text(name, value));
    const [from = 0, to = units.length] = range.map((bound) => integer(name, bound, 0));
    const sought = unitsOf(text(name, part));
    // Counting characters, only the start of a match has to lie in the range.
    const within = units
      .slice(from, name === '$indexOfCP' && to > from ? to + Math.max(0, sought.length - 1) : to)
      .join('');
    const index = within.indexOf(sought.join(''));
    const last = name === '$indexOfCP' ? Math.max(0, units.length - 1) : units.length;
    return index < 0 || from > Math.min(to, last) ? -1 : from + [...within.slice(0, index)].length;
  });
}

function trimming(name: '$trim' | '$ltrim' | '$rtrim'): Operator {
  return (document, operand: Document, options) =>
    'chars' in operand && evalExpr(document, operand.chars, options) == null
      ? null
      : mingo[name](document, operand as never, options);
}

function replacing(name: string, method: 'replace' | 'replaceAll'): Operator {
  return named(({ input, find, replacement }) => {
    const [whole, part, other] = [input, find, replacement].map((value) =>
      value == null ? null : text(name, value),
    );
    return whole == null || part == null || other == null ? null : whole[method](part, () => other);
  });
}

/** As C's `%g` writes it. */
function withSixDigits(value: number): string {
  const [digits, exponent] = value.toExponential(5).split('e').map(Number) as [number, number];
  if (!(exponent < -4 || exponent > 5)) return String(Number(value.toPrecision(6)));
  return `${digits}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

/** What the string operators make of their input. */
function toText(name: string, value: unknown): string {
  if (value == null) return '';
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'number') return value === (value | 0) ? String(value) : withSixDigits(value);
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

/** MongoDB changes the case of ASCII letters only. */
function toUpper(value: unknown): string {
  return toText('$toUpper', value).replace(/[a-z]+/g, (part) => part.toUpperCase());
}

function substringOfBytes(value: unknown, start: unknown, length: unknown): string {
  const bytes = Buffer.from(toText('$substr', value));
  const from = integer('$substr', Math.trunc(number('$substr', start)), 0);
  const to = Math.trunc(number('$substr', length)) < 0 ? bytes.length : from + Math.trunc(length as number);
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
    // MongoDB does not look on at the end of the text.
    if (name === '$regexFindAll' && match.index === subject.length && subject !== '') return;
    const captures = match.slice(1).map((capture) => capture ?? null);
    yield { match: match[0], idx: [...subject.slice(0, match.index)].length, captures };
  }
}

import { shapeOfLine, toNumber } from '@console-mcp/core';
import type { Database } from 'better-sqlite3';
import { parseRegex } from '../search/regex.js';
import type { Cell } from './columns.js';

type Value = Cell | Buffer;

const NUMBER = /^[+-]?(?:\d+|(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]\d+)$/i;
/** A string in a logged SQL statement. An apostrophe within a word begins none. */
const QUOTED = /(?<!\w)'(?:[^']|'')*'(?!\w)/g;
const MAX_REGEXES = 100;

export const FUNCTIONS = 'x regexp re, extract(text, re), median(x), percentile(x, 95), shape(text)';

/** Adds what SQLite lacks for logs. */
export function addFunctions(db: Database): void {
  const regexes = new Map<Value, RegExp>();
  const regexOf = (source: Value): RegExp => {
    if (regexes.size > MAX_REGEXES) regexes.clear();
    if (!regexes.has(source)) regexes.set(source, parseRegex(String(source), ''));
    return regexes.get(source)!;
  };
  const options = { deterministic: true, safeIntegers: true };
  db.function('regexp', options, (source: Value, text: Value) =>
    source === null || text === null ? null : BigInt(regexOf(source).test(String(text))),
  );
  db.function('extract', options, (text: Value, source: Value) =>
    source === null || text === null ? null : extract(String(text), regexOf(source)),
  );
  db.function('shape', options, (text: Value) =>
    text === null ? null : shapeOfLine(String(text).replace(QUOTED, "'0'")),
  );
  addPercentiles(db);
}

/** The first group that took part in the match, or else all of the match. */
export function extract(text: string, regex: RegExp): Cell {
  const match = regex.exec(text);
  const found = match && (match[1] ?? (match.length === 1 ? match[0] : match.slice(2).find(Boolean)));
  if (found == null) return null;
  // An id stays text: one with a zero in front, unlike the hour 08, or one too long to be an exact number.
  if (!NUMBER.test(found) || /^0\d{3}/.test(found) || Math.abs(Number(found)) > Number.MAX_SAFE_INTEGER)
    return found;
  // The driver makes a REAL of every number, and 5.0 is no good in text or in a division of counts.
  return /[.e]/i.test(found) ? Number(found) : BigInt(found);
}

function addPercentiles(db: Database): void {
  type Sample = { values: number[]; percent: number };
  const add = (sample: Sample, value: unknown): void => {
    const number = toNumber(value as string | number | null);
    if (!Number.isNaN(number)) sample.values.push(number);
  };
  const start = (): Sample => ({ values: [], percent: 0 });
  db.aggregate('median', {
    start,
    step: add,
    result({ values }) {
      const [sorted, middle] = [Float64Array.from(values).sort(), (values.length - 1) / 2];
      return values.length === 0 ? null : (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
    },
  });
  db.aggregate('percentile', {
    start,
    step: ((sample: Sample, value: unknown, percent: unknown) => {
      if (typeof percent !== 'number' || percent > 100 || (percent < 1 && percent !== 0))
        throw new Error(`percentile takes a percentage such as 95, and not ${String(percent)}`);
      sample.percent = percent;
      add(sample, value);
    }) as typeof add,
    // By nearest rank, as in `stats`, so that it is a value that occurred.
    result: ({ values, percent }) =>
      Float64Array.from(values).sort()[Math.max(1, Math.ceil((percent * values.length) / 100)) - 1] ?? null,
  });
}

import { unquoted } from './tokens.js';

/** A value of each line that is worked out before the line is inserted, and has a column of its own. */
export interface Derived {
  kind: 'field' | 'extract' | 'step';
  /** The field's name, the regex, or what the time is divided by. */
  argument: string;
}

const MAX_DERIVED = 100;
/** Each stands for a few tokens, joined by \0. They capture a table's name with its dot, and a string or a number. */
const TABLE = String.raw`((?:\w+\0\.\0)?)`;
const STRING = String.raw`('[^\0]*')`;
const CALLS: [Derived['kind'], string][] = [
  ['extract', String.raw`extract\0\(\0${TABLE}message\0,\0${STRING}\0\)`],
  ['field', String.raw`${TABLE}fields\0->>\0${STRING}(?!\0->)`],
  ['field', String.raw`json_extract\0\(\0${TABLE}fields\0,\0(?='\$)${STRING}\0\)`],
  // Not beside an operator that would take one of its sides first.
  ['step', String.raw`(?<![*/%|>~.]\0)${TABLE}time\0/\0([1-9]\d{0,11})(?!\0(?:\|\||->))`],
];

export function columnOf(index: number): string {
  return `derived_${index}`;
}

/**
 * Puts a column in the place of each `fields->>'name'`, `extract(message, 'regex')` and `time / 60000`. Such a
 * value is quicker to insert than the text that it comes from, and is often the same for many lines.
 * The result is no valid SQL where a subquery stands between such a call and the table.
 */
export function pushDown(tokens: readonly string[]): { tokens: string[]; derived: Derived[] } {
  const derived: Derived[] = [];
  let text = `\0${tokens.join('\0')}\0`;
  for (const [kind, call] of CALLS) {
    text = text.replace(new RegExp(`(?<=\0)${call}(?=\0)`, 'g'), (all, table: string, string: string) => {
      const argument = kind === 'field' ? fieldIn(unquoted(string)) : unquoted(string);
      if (argument === undefined || derived.length >= MAX_DERIVED) return all;
      const known = derived.findIndex((one) => one.kind === kind && one.argument === argument);
      return table + columnOf(known >= 0 ? known : derived.push({ kind, argument }) - 1);
    });
  }
  const pushed = text.split('\0').slice(1, -1);
  return mayBindOutside(pushed) ? { tokens: [...tokens], derived: [] } : { tokens: pushed, derived };
}

/**
 * In `x in (select extract(message, …) from picked)`, `picked` has a `message` but no derived column, so SQLite
 * would take that of the outer line. That needs a subquery in an expression, and a column that is passed on.
 */
function mayBindOutside(tokens: readonly string[]): boolean {
  const isInExpression = (token: string, at: number) =>
    /^(?:select|with)$/.test(token) &&
    tokens[at - 1] === '(' &&
    !/^(?:from|join|as|materialized)$/.test(tokens[at - 2]!);
  return (
    tokens.some(isInExpression) && tokens.some((token) => /^(?:message|fields|time)$/i.test(unquoted(token)))
  );
}

/** Whether the added columns would show, as in `select *`, or a subquery may have its own `message`. */
export function seesAddedColumns(tokens: readonly string[]): boolean {
  return tokens.some(
    (token, at) =>
      (token === '*' && /^(?:select|distinct|all|[,.])$/.test(tokens[at - 1]!)) ||
      (/^(?:message|fields|time)$/.test(token) && /^(?:as|\))$/.test(tokens[at - 1]!)) ||
      token === 'natural',
  );
}

/** Both `req.url` and `$.req.url` name a field. A path into a list does not. */
function fieldIn(path: string): string | undefined {
  return /^(?:\$\.)?([^$"[\]]+)$/.exec(path)?.[1];
}

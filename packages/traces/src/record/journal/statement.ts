import { isPrivateName } from '../private-names.js';
import { MAX_NAME_CHARS } from './limits.js';

export type Dialect = keyof typeof LITERALS;

export interface Statement {
  /** On one line and without comments, with `?` for each literal and for each list of values. */
  sql: string;
  /** The same, short enough to show. */
  name: string;
  /** It names a secret, or inserts into columns that it does not name. */
  mayTakeSecret: boolean;
}

const MAX_READ_CHARS = 10_000;
const MAX_CACHED = 500;

/** Each matches a comment, a quoted name, or else a literal. One that is never closed runs to the end. */
const LITERALS = {
  postgres:
    /(--.*|\/\*[^]*?(?:\*\/|$))|("[^"]*")|\bE'(?:[^'\\]|\\[^]?|'')*'?|'(?:[^']|'')*'?|(?<!\w)(\$[a-z_]\w*\$|\$\$)[^]*?(?:\3|$)|\$\d+|\b\d[\w.]*/gi,
  mysql:
    /((?:-- |#).*|\/\*[^]*?(?:\*\/|$))|(`[^`]*`)|'(?:[^'\\]|\\[^]?|'')*'?|"(?:[^"\\]|\\[^]?|"")*"?|\b\d[\w.]*/g,
  sqlite: /(--.*|\/\*[^]*?(?:\*\/|$))|("[^"]*"|`[^`]*`)|'(?:[^']|'')*'?|\??\b\d[\w.]*/g,
};

const known = new Map<string, Statement>();

/** Statements that differ only in their values read alike. A literal may be a secret, so none is kept. */
export function readStatement(whole: string, dialect: Dialect): Statement {
  const text = whole.slice(0, MAX_READ_CHARS);
  const cached = known.get(dialect + text);
  if (cached) return cached;
  const sql = text
    .replace(LITERALS[dialect], (_, comment?: string, name?: string) => name ?? (comment ? ' ' : '?'))
    .replace(/\s+/g, ' ')
    .replace(/\?(?: ?, ?\?)+/g, '?')
    .replace(/\(\?\)(?: ?, ?\(\?\))+/g, '(?)')
    .trim();
  const statement = {
    sql,
    // An ORM lists every column, which would leave no room for the table.
    name: sql.replace(/^(select) (?:(?! from ).){60,}(?= from )/i, '$1 …').slice(0, MAX_NAME_CHARS),
    mayTakeSecret: /\binto [^\s(]+ values/i.test(sql) || (sql.match(/\w+/g) ?? []).some(isPrivateName),
  };
  if (known.size >= MAX_CACHED) known.clear();
  known.set(dialect + text, statement);
  return statement;
}

import { COLUMN_WEIGHTS, spaceOut } from './search-text.js';

/** `fts` is FTS5 syntax. Other text is read as its words: all of them or, failing that, any. */
export type SummaryReading = 'fts' | 'all_words' | 'any_word';

export interface Reading {
  readAs: SummaryReading;
  /** An FTS5 expression in which all of the user's text is quoted. It may still fail to parse. */
  expression: string;
}

const COLUMN = `(?:${Object.keys(COLUMN_WEIGHTS).join('|')}):`;
const TOKEN = new RegExp(`NEAR\\s*\\(|,\\s*\\d+\\s*\\)|[()]|${COLUMN}|"[^"]*"\\*?|[^\\s(),]+`, 'g');
const SYNTAX = new RegExp(`^(?:AND|OR|NOT|NEAR\\s*\\(|${COLUMN})$`);
const PUNCTUATION = /^(?:[()]|,\s*\d+\s*\))$/;
const HAS_WORD = /[\p{L}\p{N}]/u;

/** What a question has besides its subject. */
const FILLER = new Set(
  `a about again an and any anyone anything are as at be been before but by can could did do does for from had has
   have how i if in is it its last me my of on or our should so that the their them then there these they this time
   to us was we were what when where which who why will with would you`.split(/\s+/),
);

/** The ways to read a query, the most exact first. */
export function readQuery(query: string): Reading[] {
  const text = query.toWellFormed().replace(/\p{Cc}/gu, ' ');
  const words = phrasesOf(text);
  if (words.length === 0) return [];
  const plain: Reading[] = [{ readAs: 'all_words', expression: words.join(' AND ') }];
  if (words.length > 1) plain.push({ readAs: 'any_word', expression: words.join(' OR ') });

  // A colon before a space is prose, as in "errors: none", and names no column.
  const tokens = text.replace(/:(?=\s|$)/g, '').match(TOKEN) ?? [];
  if (!tokens.some((token) => SYNTAX.test(token) || isPrefix(token))) return plain;
  const expression = tokens.map((token) =>
    SYNTAX.test(token) || PUNCTUATION.test(token) ? token : toTerm(token),
  );
  // "column is NOT NULL" parses, but where a summary has those very words, they are what was meant.
  const verbatim: Reading[] = /\bNOT\b/.test(text) ? [{ readAs: 'all_words', expression: quote(text) }] : [];
  return [...verbatim, { readAs: 'fts', expression: expression.join(' ') }, ...plain];
}

function phrasesOf(text: string): string[] {
  return [...new Set(subjectOf(text).map(quote))];
}

/** The words of a question that say what it is about. */
export function subjectOf(text: string): string[] {
  const terms = (text.match(/"[^"]*"|\S+/g) ?? []).filter((term) => HAS_WORD.test(term));
  // A place in a file stands for the file, and "cart's" for "cart".
  const bare = terms.map((term) => term.replace(/(?<=\.[a-z]{1,10})(:\d+){1,2}\W?$|['’]s\W?$/i, ''));
  const subject = bare.filter((term) => !FILLER.has(term.toLowerCase().replace(/[?!.,]$/, '')));
  return subject.length > 0 ? subject : bare;
}

function isPrefix(token: string): boolean {
  return /[\p{L}\p{N}"]\*$/u.test(token) && !token.startsWith('*');
}

function toTerm(token: string): string {
  if (token === '+') return token;
  return (token.startsWith('^') ? '^' : '') + quote(token) + (isPrefix(token) ? '*' : '');
}

function quote(text: string): string {
  return `"${spaceOut(text.replace(/["*]/g, ' '))}"`;
}

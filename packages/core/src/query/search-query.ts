import { InputError } from '../input-error.js';
import { escapeRegExp } from '../pattern.js';
import { ftsRequirement, looksLikeFts, parseFts } from './fts.js';
import { regexRequirement } from './regex.js';
import { allOf, type Requirement } from './requirement.js';

const MAX_QUERY_LENGTH = 10_000;

/** How a query is read. */
export type SearchMode = 'literal' | 'fts' | 'regex';

export interface SearchQuery {
  /** The whitespace-separated terms and quoted phrases of a `literal` query. */
  terms: string[];
  /** What every matching line holds, case and diacritics aside. An index may narrow by it. */
  requires: Requirement;
  /** It has an upper-case operator or a `prefix*`, and is well formed. */
  looksLikeFts: boolean;
}

/** Whether a `regex` query is valid is for the engine that runs it to say. */
export function parseSearchQuery(query: string, mode: SearchMode): SearchQuery {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new InputError(
      `The query has ${query.length} characters, and the limit is ${MAX_QUERY_LENGTH}. Search for a distinctive part of it.`,
    );
  }
  if (mode === 'regex' ? query === '' : query.trim() === '') {
    throw new InputError('The query is empty. Give the text to look for.');
  }
  // Quotes inside a term, as in "level":50, are text.
  const terms = [...query.matchAll(/"([^"\n]+)"(?!\S)|\S+/g)].map(([term, phrase]) => phrase ?? term);
  const requires = {
    literal: () => allOf(terms),
    fts: () => ftsRequirement(parseFts(query)),
    regex: () => regexRequirement(query),
  }[mode]();
  return { terms, requires, looksLikeFts: looksLikeFts(query) };
}

/** The plain texts that a query looks for, the longest first. */
export function textsOfQuery(query: string, mode: SearchMode): string[] {
  const textsOf = (needed: Requirement): string[] =>
    typeof needed === 'string'
      ? [needed]
      : Object.values<Requirement[]>(needed ?? {})
          .flat()
          .flatMap(textsOf);
  return textsOf(parseSearchQuery(query, mode).requires).sort((a, b) => b.length - a.length);
}

/** Finds each of those texts in a line, in any case. */
export function finderOfQuery(query: string, mode: SearchMode): RegExp {
  const escaped = textsOfQuery(query, mode).map(escapeRegExp);
  return new RegExp(escaped.join('|') || '(?!)', 'giu');
}

import { parseFts, parseSearchQuery, type Requirement, type SearchMode } from '@console-mcp/core';
import { ftsSelector } from './fts.js';
import { regexSelector } from './regex.js';
import { linesHit, linesWhere, type Selector } from './selector.js';

/** V8 runs out of stack when it compiles some thousands of letters that have several cases. */
const LONGEST_PATTERN = 500;

type Pattern = Pick<RegExp, 'test'>;

/** The index narrows by `requires`; the line itself decides. */
export interface Matcher {
  requires: Requirement;
  select: Selector;
}

export function createMatcher(query: string, mode: SearchMode): Matcher {
  const { terms, requires } = parseSearchQuery(query, mode);
  if (mode === 'fts') return { requires, select: ftsSelector(parseFts(query)) };
  return { requires, select: mode === 'regex' ? regexSelector(query) : literalSelector(terms) };
}

/** Lines that match the first, or any line if there is none, and none of the others. */
export function except(matcher: Matcher | undefined, excluded: readonly Matcher[]): Matcher {
  return {
    requires: matcher?.requires ?? null,
    select(text) {
      const selected = matcher?.select(text) ?? linesWhere(text, () => true);
      const unwanted = new Set(selected.length > 0 ? excluded.flatMap(({ select }) => select(text)) : []);
      return selected.filter((index) => !unwanted.has(index));
    },
  };
}

/** Lines that hold the query as it stands, with its operators in capitals. */
export function verbatimMatcher(query: string): Matcher {
  const operators = (query.match(/\b(AND|OR|NOT|NEAR)\b/g) ?? []).map((operator) => new RegExp(operator));
  return { requires: query, select: selectByAll([anyCase(query), ...operators]) };
}

function literalSelector(terms: readonly string[]): Selector {
  return selectByAll(terms.map(anyCase));
}

function anyCase(term: string): Pattern {
  if (term.length > LONGEST_PATTERN) {
    const upper = term.toUpperCase();
    return { test: (text) => text.length >= term.length && text.toUpperCase().includes(upper) };
  }
  const escaped = term.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  // The capital of the Turkish ı is I, which grep knows and Unicode's case folding does not.
  return new RegExp(escaped.replace(/[iIı]/g, '[iı]'), 'iu');
}

function selectByAll(patterns: readonly Pattern[]): Selector {
  const holdsAll = (text: string) => patterns.every((pattern) => pattern.test(text));
  const [first, ...others] = patterns;
  if (!(first instanceof RegExp)) return (text) => (holdsAll(text) ? linesWhere(text, holdsAll) : []);
  const finder = new RegExp(first, `${first.flags}g`);
  return (text) => (others.every((pattern) => pattern.test(text)) ? linesHit(text, finder, holdsAll) : []);
}

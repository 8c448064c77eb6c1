import { InputError } from '../input-error.js';
import { readFtsTokens, type FtsTerm, type FtsToken } from './fts-tokens.js';
import { allOf, anyOf, type Requirement } from './requirement.js';

const MAX_DEPTH = 32;
const OPERATOR = /(?<![^\s()"])(?:AND|OR|NOT|NEAR)(?=[\s("])/;
/** `conn*`, `/api/*` and `10.0.*`, but not the regular expression `error.*`. */
const PREFIX = /(?:[\w"/\x80-\uffff]|\d\.)\*(?![^\s)])/;
/** Programs print these so often that they are text, even where no line has them. */
const SET_PHRASES = /(?<!AND )\bNOT (?:NULL|FOUND|EXISTS)\b/g;

export type FtsQuery = FtsTerm | { all: FtsQuery[] } | { any: FtsQuery[] } | { not: FtsQuery };

/** Whether a query has an upper-case operator or a `prefix*` outside its quotes, and is well formed. */
export function looksLikeFts(query: string): boolean {
  const unquoted = query.replace(/"[^"]*"/g, '""').replace(SET_PHRASES, '');
  if (!OPERATOR.test(unquoted) && !PREFIX.test(unquoted)) return false;
  try {
    parseFts(query);
    return true;
  } catch {
    return false;
  }
}

/** As in FTS5, adjacent terms bind tightest, then NOT, AND and OR. NOT may also come first, or after AND or OR. */
export function parseFts(query: string): FtsQuery {
  const tokens = readFtsTokens(query);
  let next = 0;
  const accept = (token: FtsToken) => tokens[next] === token && ++next > 0;

  const alternatives = (depth: number): FtsQuery => {
    if (depth > MAX_DEPTH)
      throw new InputError(`The query nests brackets deeper than the limit of ${MAX_DEPTH}.`);
    const any = [conjunction(depth)];
    while (accept('OR')) any.push(conjunction(depth));
    return { any };
  };

  const conjunction = (depth: number): FtsQuery => {
    const all: FtsQuery[] = [];
    do all.push(accept('NOT') ? { not: sequence(depth) } : sequence(depth));
    while (accept('AND') || tokens[next] === 'NOT');
    return { all };
  };

  const sequence = (depth: number): FtsQuery => {
    const all: FtsQuery[] = [];
    for (let token = tokens[next]; token === '(' || typeof token === 'object'; token = tokens[next]) {
      next++;
      all.push(token === '(' ? alternatives(depth + 1) : token);
      if (token === '(') accept(')');
    }
    if (all.length > 0) return { all };
    throw new InputError(
      `${JSON.stringify(query.slice(0, 200))} lacks a term beside an operator or a bracket. ` +
        'Put text in double quotes, or use mode "literal".',
    );
  };

  return alternatives(0);
}

export function ftsRequirement(query: FtsQuery): Requirement {
  if ('all' in query) return allOf(query.all.map(ftsRequirement));
  if ('any' in query) return anyOf(query.any.map(ftsRequirement));
  // What follows NOT constrains nothing: it may stand in other lines of the same chunk.
  if ('not' in query) return null;
  return 'text' in query ? query.text : allOf(query.words);
}

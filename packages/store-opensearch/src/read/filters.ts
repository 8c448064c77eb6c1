import { fieldOf, fromText, LEVELS, LineTest, numberOf, parseSearchQuery } from '@console-mcp/core';
import type { Condition, LineQuery, Scope, SearchMode } from '@console-mcp/core';
import { createMatcher } from '@console-mcp/storage';
import type { Query } from '../client.js';
import { SEPARATOR, toSortable, type LineDocument } from '../documents.js';
import { isAscii, LONGEST_TERM } from '../folding.js';
import { MAX_VALUE_CHARS } from '../send/lines.js';
import { all, any, not, range } from './clauses.js';
import { holds, isSearchable, MAX_SOUGHT_CHARS, mayMeet } from './text.js';

const RANGES: Record<string, string> = { '>': 'gt', '>=': 'gte', '<': 'lt', '<=': 'lte' };

export type LineCheck = (
  line: Pick<LineDocument, 'message' | 'level' | 'time' | 'process' | 'part'>,
) => boolean;

export interface Plan {
  filter: Query[];
  /** Set where the engine can only narrow: a regular expression, FTS5 syntax, a long text, a condition on `message`. */
  check: LineCheck | undefined;
}

/** `part` narrows only lines, so it is left to the caller. */
export function inScope({ host, process, project, runId: run, roots, exceptRoots }: Scope): Query[] {
  const terms = Object.entries({ host: host === '*' ? undefined : host, process, project, run });
  return [
    ...terms.flatMap(([field, value]) => (value === undefined ? [] : { term: { [field]: value } })),
    ...(roots ? [{ terms: { root: roots } }] : []),
    ...(exceptRoots ? [not({ terms: { root: exceptRoots } })] : []),
  ];
}

/** `modes` are those of the query and then of each excluded one. */
export function planQuery(query: LineQuery, modes: readonly SearchMode[]): Plan {
  const { part, level, since, until, where = [], exclude = [] } = query;
  const filter = [
    ...inScope(query),
    ...Object.entries({ part, level }).flatMap(([field, value]) =>
      value ? { term: { [field]: value } } : [],
    ),
    ...((since ?? until) === undefined ? [] : [range('time', { gte: since, lte: until })]),
  ];
  let isExact = true;
  let budget = MAX_SOUGHT_CHARS;
  [query.query, ...exclude].forEach((text, at) => {
    if (text === undefined) return;
    const { terms, requires } = parseSearchQuery(text, modes[at]!);
    budget -= text.length;
    const isPlain = modes[at] === 'literal' && budget >= 0 && terms.every(isSearchable);
    if (isPlain) filter.push(at === 0 ? all(...terms.map(holds)) : not(all(...terms.map(holds))));
    else if (at === 0) filter.push(mayMeet(requires));
    isExact &&= isPlain;
  });
  for (const condition of where) {
    const clause = meeting(condition);
    filter.push(clause ?? mayBeEqual(condition));
    isExact &&= clause !== undefined;
  }
  return {
    filter,
    check: isExact ? undefined : checkOf({ ...query, where: where.filter((one) => !meeting(one)) }, modes),
  };
}

/** The same test as the local store makes, for single lines. */
export function checkOf(
  { query, exclude = [], where = [] }: LineQuery,
  modes: readonly SearchMode[],
): LineCheck {
  const matchers = [query, ...exclude].map((text, at) =>
    text === undefined ? undefined : createMatcher(text, modes[at]!),
  );
  const test = new LineTest(where);
  return (line) =>
    matchers.every((matcher, at) => !matcher || matcher.select(line.message).length > 0 === (at === 0)) &&
    test.passes({ ...line, text: line.message });
}

/** The shapes that may fit a pattern. */
export function shapedLike(pattern: string): Query {
  const pieces = pattern
    .split('<*>')
    .join('\0')
    .slice(0, LONGEST_TERM)
    .split(/[\0\p{Surrogate}]/u);
  return { wildcard: { shape: `${pieces.map(escape).join('*')}*` } };
}

function meeting(condition: Condition): Query | undefined {
  const { field, operator, value } = condition;
  if (operator.endsWith('~') && value.length > LONGEST_TERM) return undefined;
  const negated = (query: Query, present: Query) =>
    operator.startsWith('!') ? all(present, not(query)) : query;
  if (fieldOf(condition) === undefined) {
    if (field === 'level') {
      const test = new LineTest([condition]);
      return {
        terms: {
          level: LEVELS.filter((level) => test.passes({ text: '', level, time: 0, process: '', part: null })),
        },
      };
    }
    if (RANGES[operator] || !['pattern', 'process', 'part'].includes(field)) return undefined;
    // The engine ignores the case of ASCII letters only.
    if (!isAscii(value) || value.length > LONGEST_TERM) return undefined;
    const wildcard = {
      value: operator.endsWith('~') ? `*${escape(value)}*` : escape(value),
      case_insensitive: true,
    };
    return negated({ wildcard: { [field === 'pattern' ? 'shape' : field]: wildcard } }, all());
  }
  const [name, number] = [field + SEPARATOR, numberOf(condition)];
  const text = value.slice(0, MAX_VALUE_CHARS).toLowerCase();
  const present = { term: { names: field } };
  if (operator.endsWith('~'))
    return negated({ wildcard: { terms: { value: `${escape(name)}*${escape(text)}*` } } }, present);
  const [stored, term] = Number.isNaN(number)
    ? ['terms', name + text]
    : ['numbers', name + toSortable(number)];
  if (!RANGES[operator]) {
    const same = { term: { [stored]: term } };
    if (Number.isNaN(number) || /[a-z]$/.test(text)) return negated(same, present);
    // The index does not tell the number 1.1 from the text "1.1", and only the number equals 1.10.
    if (typeof fromText(value) !== 'number') return undefined;
    const isDuration = { regexp: { terms: `${name.replace(/[^\p{L}\p{N}]/gu, '\\$&')}.*[a-z]` } };
    return negated(any({ term: { terms: name + text } }, all(same, isDuration)), present);
  }
  // A space is the next character after the separator.
  return range(stored, {
    ...(operator.startsWith('>') ? { lt: `${field} ` } : { gte: name }),
    [RANGES[operator]]: term,
  });
}

/** Narrows the lines that are tested one by one for a condition such as `ver=1.10`. */
function mayBeEqual(condition: Condition): Query {
  if (condition.operator !== '=' || fieldOf(condition) === undefined) return all();
  return { term: { numbers: condition.field + SEPARATOR + toSortable(numberOf(condition)) } };
}

export function escape(text: string): string {
  return text.replace(/[\\*?]/g, '\\$&');
}

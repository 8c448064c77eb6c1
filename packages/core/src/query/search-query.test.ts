import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error.js';
import { parseSearchQuery } from './search-query.js';

describe('parseSearchQuery', () => {
  it.each([
    ['a  b', ['a', 'b']],
    ['"a b" c', ['a b', 'c']],
    ['"open', ['"open']],
    ['"level":50', ['"level":50']],
  ])('splits %s into terms', (query, terms) => {
    expect(parseSearchQuery(query, 'literal').terms).toEqual(terms);
  });

  it.each([
    ['fts', 'a b NOT c', { all: ['a', 'b'] }],
    ['fts', 'a OR "b c" AND d.e*', { any: ['a', { all: [{ all: ['b', 'c'] }, 'd.e'] }] }],
    ['fts', 'a OR NOT b', null],
    ['fts', 'NEAR(a b, 100)', { all: ['a', 'b'] }],
    ['regex', 'users?/\\d+ (ok|bad) v1\\.2', { all: ['user', '/', ' ', ' v1.2'] }],
    ['regex', 'abc|def', null],
  ])('knows what a match of %s %s must hold', (mode, query, requires) => {
    expect(parseSearchQuery(query, mode).requires).toEqual(requires);
  });

  it('states its limits', () => {
    expect(() => parseSearchQuery('x'.repeat(10_001), 'literal')).toThrow(/limit is 10000/);
    expect(() => parseSearchQuery('('.repeat(5000), 'fts')).toThrow(/limit of 32/);
  });

  it('throws nothing but an InputError, on short queries and on their repeats up to the limit', () => {
    const unit = fc.constantFrom(...'"()[]{}\\*^+,:|-? a1é', 'AND ', 'OR ', 'NOT ', 'NEAR(', '\0', '\ud83d');
    fc.assert(
      fc.property(
        fc.string({ unit, minLength: 1 }),
        fc.constantFrom('literal', 'fts', 'regex'),
        fc.boolean(),
        (text, mode, long) => {
          try {
            parseSearchQuery(long ? text.repeat(10_000 / text.length) : text, mode);
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
          }
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

import { evalExpr } from 'mingo/core';
import * as mingo from 'mingo/operators/expression';
import { array, integer, refuse } from '../operands.js';
import { compileOrder } from '../order.js';
import { compare, isDocument, keyOf, type Document } from '../values.js';
import { listed, listedOrNull, named, single, singleOrNull, type Operator } from './forms.js';

/** MongoDB's memory limit allows about as many. */
const MAX_RANGE = 5_000_000;

export const ARRAYS: Record<string, Operator> = {
  $size: single((list) => array('$size', list).length),
  $first: singleOrNull((list) => array('$first', list)[0]),
  $last: singleOrNull((list) => array('$last', list).at(-1)),
  $range: listed((...bounds) => {
    const [start = 0, end = 0, step = 1] = bounds.map((bound) => integer('$range', bound));
    const length = Math.max(Math.ceil((end - start) / step), 0);
    if (step === 0 || length > MAX_RANGE)
      refuse('$range', `a step that gives at most ${MAX_RANGE} numbers`, bounds);
    return Array.from({ length }, (_, index) => start + index * step);
  }),
  $indexOfArray: listed((list, item, ...range) => {
    if (list == null) return null;
    const [from = 0, to = Infinity] = range.map((bound) => integer('$indexOfArray', bound, 0));
    return array('$indexOfArray', list).findIndex(
      (each, index) => index >= from && index < to && compare(each, item) === 0,
    );
  }),
  $firstN: named(({ input, n }) => array('$firstN', input).slice(0, integer('$firstN', n, 1))),
  $lastN: named(({ input, n }) => array('$lastN', input).slice(-integer('$lastN', n, 1))),
  $slice: listedOrNull(slice),
  $map: (document, operand, options) =>
    (mingo.$map(document, operand, options) as unknown[] | null)?.map((item) => item ?? null) ?? null,
  $filter(document, { limit, ...rest }: Document, options) {
    const most = evalExpr(document, limit, options);
    if (compare(evalExpr(document, rest.input, options), []) === 0) return [];
    return mingo.$filter(document, { ...rest, limit: most } as never, options);
  },
  // mingo's binds `$$this` only where no `$map` or `$filter` around it has.
  $reduce(document, { input, initialValue, in: step }: Document, options) {
    const items = evalExpr(document, input, options);
    if (items == null) return null;
    return array('$reduce', items).reduce(
      (value, item) => {
        const vars = { this: { $literal: item }, value: { $literal: value } };
        return mingo.$let(document, { vars, in: step }, options);
      },
      evalExpr(document, initialValue, options),
    );
  },
  $sortArray: named(({ input, sortBy }) => {
    if (input == null) return null;
    const order = compileOrder(isDocument(sortBy) ? sortBy : { value: sortBy });
    const keys = (value: unknown) => (isDocument(sortBy) ? order.keysOf(value as Document) : [value]);
    return array('$sortArray', input).toSorted((a, b) => order.compare(keys(a), keys(b)));
  }),
  $setUnion: onSets('$setUnion', (sets) => distinct(sets.flat()).sort(compare)),
  $setIntersection: onSets('$setIntersection', ([first = [], ...others]) =>
    distinct(first)
      .filter((item) => others.every((other) => other.some((each) => compare(each, item) === 0)))
      .sort(compare),
  ),
  $setDifference: onSets('$setDifference', ([first = [], second = []]) => {
    const excluded = new Set(second.map(keyOf));
    return distinct(first).filter((item) => !excluded.has(keyOf(item)));
  }),
  $zip(document, operand: Document, options) {
    const { inputs, useLongestLength } = evalExpr(document, operand, options) as Document;
    const isEmpty =
      !useLongestLength &&
      array('$zip', inputs).every(Array.isArray) &&
      (inputs as unknown[][]).some((list) => list.length === 0);
    return isEmpty ? [] : mingo.$zip(document, operand as never, options);
  },
};

/** `[list, n]` or `[list, position, n]`. */
export function slice(...[list, first, second]: unknown[]): unknown[] {
  const items = array('$slice', list);
  const start = integer('$slice', first);
  if (second !== undefined) return items.slice(start).slice(0, integer('$slice', second, 1));
  return start < 0 ? items.slice(start) : items.slice(0, start);
}

function onSets(name: string, run: (sets: unknown[][]) => unknown[]): Operator {
  return listedOrNull((...sets) => run(sets.map((set) => array(name, set))));
}

function distinct(items: unknown[]): unknown[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

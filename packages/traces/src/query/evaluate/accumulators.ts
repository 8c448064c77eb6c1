import { array, object, refuse } from './operands.js';
import { compare, keyOf, type Document } from './values.js';

/** Folds values one at a time, so that a group never holds its documents. */
export interface Accumulator<State = unknown> {
  start(): State;
  add(state: State, value: unknown): State;
  finish(state: State): unknown;
}

const UNSET = Symbol('unset');

const accumulators = {
  $sum: define<Total>({ start: () => 0, add: addToTotal, finish: totalOf }),
  $avg: define<{ total: Total; count: number }>({
    start: () => ({ total: 0, count: 0 }),
    add: (state, value) =>
      typeof value === 'number' ? { total: addToTotal(state.total, value), count: state.count + 1 } : state,
    finish: ({ total, count }) => (count === 0 ? null : totalOf(total) / count),
  }),
  $min: extreme(1),
  $max: extreme(-1),
  $first: define<unknown>({
    start: () => UNSET,
    add: (first, value) => (first === UNSET ? value : first),
    finish: (first) => first ?? null,
  }),
  $last: define<unknown>({ start: () => null, add: (_, value) => value, finish: (last) => last ?? null }),
  $push: collecting((values) => values),
  $addToSet: define<Map<unknown, unknown>>({
    start: () => new Map(),
    add: (set, value) => (value === undefined ? set : set.set(keyOf(value), value)),
    finish: (set) => [...set.values()],
  }),
  $mergeObjects: define<Document>({
    start: () => ({}),
    add: (merged, value) => (value == null ? merged : { ...merged, ...object('$mergeObjects', value) }),
    finish: (merged) => merged,
  }),
  $stdDevPop: deviation(0),
  $stdDevSamp: deviation(1),
};

export type AccumulatorName = keyof typeof accumulators;
export const ACCUMULATORS: Record<AccumulatorName, Accumulator> = accumulators;

export function define<State>(accumulator: Accumulator<State>): Accumulator {
  return accumulator as Accumulator;
}

export function collecting(finish: (values: unknown[]) => unknown): Accumulator {
  return define<unknown[]>({
    start: () => [],
    add(values, value) {
      if (value !== undefined) values.push(value);
      return values;
    },
    finish,
  });
}

/** Exact, where MongoDB estimates them for a large input. */
export function percentiles(values: unknown[], fractions: unknown): (number | null)[] {
  const sorted = Float64Array.from(values.filter((value) => typeof value === 'number')).sort();
  return array('$percentile', fractions).map((p) =>
    typeof p === 'number' && p >= 0 && p <= 1
      ? (sorted[Math.max(Math.ceil(p * sorted.length) - 1, 0)] ?? null)
      : refuse('$percentile', 'each p from 0 to 1', p),
  );
}

/** A sum, with the rounding error so far once there is one: MongoDB adds at double the precision. */
type Total = number | { sum: number; error: number };

function addToTotal(total: Total, value: unknown): Total {
  if (typeof value !== 'number') return total;
  const before = typeof total === 'number' ? total : total.sum;
  const sum = before + value;
  const error = (Math.abs(before) >= Math.abs(value) ? before - sum + value : value - sum + before) || 0;
  if (typeof total === 'number') return error === 0 ? sum : { sum, error };
  return { sum, error: total.error + error };
}

function totalOf(total: Total): number {
  return typeof total === 'number' ? total : total.sum + total.error;
}

function extreme(direction: number): Accumulator {
  return define<unknown>({
    start: () => null,
    add: (best, value) =>
      value != null && (best === null || compare(value, best) * direction < 0) ? value : best,
    finish: (best) => best,
  });
}

/** Welford's method. */
function deviation(correction: number): Accumulator {
  return define({
    start: () => ({ count: 0, mean: 0, squares: 0 }),
    add(state, value) {
      if (typeof value !== 'number') return state;
      const delta = value - state.mean;
      state.mean += delta / ++state.count;
      state.squares += delta * (value - state.mean);
      return state;
    },
    finish: ({ count, squares }) => (count > correction ? Math.sqrt(squares / (count - correction)) : null),
  });
}

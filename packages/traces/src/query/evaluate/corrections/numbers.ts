import { ACCUMULATORS, percentiles, type AccumulatorName } from '../accumulators.js';
import { integer, number, refuse } from '../operands.js';
import { listed, named, single, type Operator } from './forms.js';

export const NUMBERS: Record<string, Operator> = {
  $sum: folding('$sum'),
  $avg: folding('$avg'),
  $min: folding('$min'),
  $max: folding('$max'),
  $stdDevPop: folding('$stdDevPop'),
  $stdDevSamp: folding('$stdDevSamp'),
  $median: named(({ input }) => percentiles([input].flat(), [0.5])[0]),
  $percentile: named(({ input, p }) => percentiles([input].flat(), p)),
  $round: listed((value, ...places) => round('$round', value, places.length > 0 ? places[0] : 0)),
  $trunc: listed((value, ...places) => round('$trunc', value, places.length > 0 ? places[0] : 0)),
  $mod: listed((a, b) => {
    if (a == null || b == null) return null;
    return number('$mod', a) % (number('$mod', b) || refuse('$mod', 'a divisor other than 0', b));
  }),
  $ln: logarithm('$ln', Math.log),
  $log10: logarithm('$log10', Math.log10),
};

/** An accumulator as an expression: over its arguments, or over the array that is its only one. */
export function folding(name: AccumulatorName): Operator {
  return listed((...values) => {
    const { start, add, finish } = ACCUMULATORS[name];
    const items = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
    return finish(items.reduce(add, start()));
  });
}

function logarithm(name: string, run: (value: number) => number): Operator {
  return single((value) => {
    if (value == null) return null;
    return number(name, value) > 0 ? run(value as number) : refuse(name, 'a number above 0', value);
  });
}

/** Rounds the number's exact decimal value, a half to the even neighbour. */
function round(name: '$round' | '$trunc', value: unknown, places: unknown): number | null {
  if (value == null || places == null) return null;
  const [exact, digits] = [number(name, value), integer(name, places, -20)];
  if (!Number.isFinite(exact) || Math.abs(exact) >= 1e21) return exact;
  const [whole = '', fraction = ''] = Math.abs(exact).toFixed(100).split('.');
  const all = whole.padStart(22, '0') + fraction;
  const [kept, rest] = [BigInt(all.slice(0, 22 + digits)), all.slice(22 + digits).replace(/0+$/, '')];
  const up = name === '$round' && (rest === '5' ? kept % 2n === 1n : rest > '5');
  return Math.sign(exact) * Number(`${up ? kept + 1n : kept}e${-Math.min(digits, 100)}`);
}

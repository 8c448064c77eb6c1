import { ACCUMULATORS, percentiles, type AccumulatorName } from '../accumulators.js';
import { integer, number, refuse } from '../operands.js';
import { listed, listedOrNull, named, singleOrNull, type Operator } from './forms.js';

export const NUMBERS: Record<string, Operator> = {
  $sum: folding('$sum'),
  $avg: folding('$avg'),
  $min: folding('$min'),
  $max: folding('$max'),
  $stdDevPop: folding('$stdDevPop'),
  $stdDevSamp: folding('$stdDevSamp'),
  $median: named(({ input }) => percentiles([input].flat(), [0.5])[0]),
  $percentile: named(({ input, p }) => percentiles([input].flat(), p)),
  $round: listedOrNull((value, places = 0) => round('$round', value, places)),
  $trunc: listedOrNull((value, places = 0) => round('$trunc', value, places)),
  $mod: listedOrNull(
    (a, b) => number('$mod', a) % (number('$mod', b) || refuse('$mod', 'a divisor other than 0', b)),
  ),
  $ln: within('$ln', 'above 0', (x) => x > 0, Math.log),
  $log10: within('$log10', 'above 0', (x) => x > 0, Math.log10),
  $asin: within('$asin', 'from -1 to 1', (x) => Math.abs(x) <= 1, Math.asin),
  $acos: within('$acos', 'from -1 to 1', (x) => Math.abs(x) <= 1, Math.acos),
  $atanh: within('$atanh', 'from -1 to 1', (x) => Math.abs(x) <= 1, Math.atanh),
  $acosh: within('$acosh', 'of 1 or more', (x) => x >= 1, Math.acosh),
  $bitNot: singleOrNull((value) => ~int32('$bitNot', value)),
  $bitAnd: bitwise('$bitAnd', -1, (a, b) => a & b),
  $bitOr: bitwise('$bitOr', 0, (a, b) => a | b),
  $bitXor: bitwise('$bitXor', 0, (a, b) => a ^ b),
  $atan2: listedOrNull((y, x) => Math.atan2(number('$atan2', y), number('$atan2', x))),
  $log: listedOrNull((value, base) => {
    const isValid = number('$log', value) > 0 && number('$log', base) > 0 && base !== 1;
    return isValid
      ? Math.log(value as number) / Math.log(base as number)
      : refuse('$log', 'numbers above 0, and a base other than 1', [value, base]);
  }),
  $add: listedOrNull((...values) => {
    const date = values.find((value) => value instanceof Date);
    const amounts = values
      .toSpliced(values.indexOf(date), date ? 1 : 0)
      .map((value) => number('$add', value));
    const sum = amounts.reduce((all, amount) => all + (date ? wholeMs(amount) : amount), 0);
    return date ? new Date(date.getTime() + sum) : sum;
  }),
  $subtract: listedOrNull((a, b) => {
    if (!(a instanceof Date)) return number('$subtract', a) - number('$subtract', b);
    return b instanceof Date
      ? a.getTime() - b.getTime()
      : new Date(a.getTime() - wholeMs(number('$subtract', b)));
  }),
};

/** An accumulator as an expression: over its arguments, or over the array that is its only one. */
export function folding(name: AccumulatorName): Operator {
  return listed((...values) => {
    const { start, add, finish } = ACCUMULATORS[name];
    const items = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
    return finish(items.reduce(add, start()));
  });
}

function bitwise(name: string, start: number, run: (a: number, b: number) => number): Operator {
  return listedOrNull((...values) => values.map((value) => int32(name, value)).reduce(run, start));
}

function int32(name: string, value: unknown): number {
  return value === (Number(value) | 0) ? (value as number) : refuse(name, 'numbers that fit 32 bits', value);
}

/** A half is rounded away from 0. */
function wholeMs(amount: number): number {
  return Math.sign(amount) * Math.round(Math.abs(amount));
}

function within(
  name: string,
  range: string,
  isValid: (value: number) => boolean,
  run: (value: number) => number,
): Operator {
  return singleOrNull((value) =>
    isValid(number(name, value)) ? run(value as number) : refuse(name, `a number ${range}`, value),
  );
}

/** Rounds the number's exact decimal value, a half to the even neighbour. */
function round(name: '$round' | '$trunc', value: unknown, places: unknown): number {
  const [exact, digits] = [number(name, value), integer(name, places, -20)];
  if (digits > 100) refuse(name, 'at most 100 places', places);
  if (!Number.isFinite(exact) || Math.abs(exact) >= 1e21) return exact;
  const [whole = '', fraction = ''] = Math.abs(exact).toFixed(100).split('.');
  const all = whole.padStart(22, '0') + fraction;
  const [kept, rest] = [BigInt(all.slice(0, 22 + digits)), all.slice(22 + digits).replace(/0+$/, '')];
  const up = name === '$round' && (rest === '5' ? kept % 2n === 1n : rest > '5');
  return Math.sign(exact) * Number(`${up ? kept + 1n : kept}e${-digits}`);
}

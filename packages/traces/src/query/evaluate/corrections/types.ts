import { InputError } from '@console-mcp/core';
import { refuseHere } from '../operands.js';
import { isTruthy, show, typeName } from '../values.js';
import { readDate } from './date-text.js';
import { named, single, type Operator } from './forms.js';

export const TYPES: Record<string, Operator> = {
  $type: single(typeName),
  $toString: single((value) => convert(value, 'string')),
  $toBool: single((value) => convert(value, 'bool')),
  $toInt: single((value) => convert(value, 'int')),
  $toLong: single((value) => convert(value, 'long')),
  $toDouble: single((value) => convert(value, 'double')),
  $toDecimal: single((value) => convert(value, 'double')),
  $toDate: single((value) => convert(value, 'date')),
  $convert: named((operand) => {
    if (operand.input == null) return 'onNull' in operand ? operand.onNull : null;
    return convert(operand.input, operand.to, 'onError' in operand ? () => operand.onError : undefined);
  }),
};

/** Each gives `undefined` where MongoDB cannot convert. */
const CONVERSIONS: [name: string, code: number, run: (value: unknown) => unknown][] = [
  ['double', 1, toDouble],
  ['string', 2, (value) => (value instanceof Date ? value.toISOString() : toJson(value))],
  ['bool', 8, isTruthy],
  ['date', 9, toDate],
  ['int', 16, (value) => (value instanceof Date ? undefined : toInteger(value, 2 ** 31))],
  ['long', 18, (value) => toInteger(value, 2 ** 63)],
  ['decimal', 19, toDouble],
];

/** `$convert`, and its short forms such as `$toInt`. */
function convert(value: unknown, to: unknown, onError?: () => unknown): unknown {
  if (value == null || to == null) return null;
  const conversion = CONVERSIONS.find(([name, code]) => to === name || to === code);
  if (!conversion)
    return refuseHere('$convert', `a type other than ${CONVERSIONS.map(([name]) => name).join(', ')}`);
  const result = conversion[2](value);
  if (result !== undefined) return result;
  if (onError) return onError();
  throw new InputError(`Cannot convert ${show(value)} to ${conversion[0]}. Use $convert with onError.`);
}

function toJson(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function toDouble(value: unknown): number | undefined {
  if (typeof value === 'string')
    return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(value) ? Number(value) : undefined;
  return typeof value !== 'object' || value instanceof Date ? Number(value) : undefined;
}

function toInteger(value: unknown, bound: number): number | undefined {
  if (typeof value === 'string' && !/^[-+]?\d+$/.test(value)) return undefined;
  const result = Math.trunc(toDouble(value) ?? NaN);
  return result >= -bound && result < bound ? result : undefined;
}

function toDate(value: unknown): Date | undefined {
  if (typeof value === 'string') return readDate(value);
  if (typeof value === 'number') value = new Date(value);
  return value instanceof Date && !Number.isNaN(value.getTime()) ? value : undefined;
}

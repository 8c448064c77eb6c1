import { InputError } from '@console-mcp/core';
import { integer } from './operands.js';
import { someAt } from './paths.js';
import { compare, isDocument, isTruthy, keyOf, show, typeName, typeRank } from './values.js';

export type Predicate = (value: unknown) => boolean;
/** The path is empty for the value itself. */
type FieldOperator = (path: readonly string[], operand: unknown) => Predicate;

/** BSON's types, at the index of their number. */
const TYPES = (
  'missing double string object array binData undefined objectId bool date null regex dbPointer ' +
  'javascript symbol javascriptWithScope int timestamp long decimal minKey maxKey number'
).split(' ');

const $eq: FieldOperator = (path, operand) =>
  anyElement(path, (value) => compare(value ?? null, operand) === 0);

const $in: FieldOperator = (path, operand) => {
  const list = listOf('$in or $nin', operand);
  const keys = new Set(list.map(keyOf));
  const patterns = list.filter((item) => item instanceof RegExp);
  return anyElement(
    path,
    (value) => keys.has(keyOf(value ?? null)) || patterns.some((pattern) => matches(pattern, value)),
  );
};

const $elemMatch: FieldOperator = (path, test) =>
  anyValue(path, (value) => Array.isArray(value) && value.some((item) => (test as Predicate)(item)));

/**
 * These replace mingo's, which differ from MongoDB on null and missing fields, on paths through
 * arrays, on the order of fields and elements, and in accepting operands of the wrong type.
 */
export const FIELD_OPERATORS: Record<string, FieldOperator> = {
  $eq,
  $ne: (path, operand) => not($eq(path, operand)),
  $gt: ordering((order) => order > 0),
  $gte: ordering((order) => order >= 0),
  $lt: ordering((order) => order < 0),
  $lte: ordering((order) => order <= 0),
  $in,
  $nin: (path, operand) => not($in(path, operand)),
  $exists(path, operand) {
    const exists = anyValue(path, (value) => value !== undefined);
    return isTruthy(operand) ? exists : not(exists);
  },
  $type(path, operand) {
    const names = new Set([operand].flat().flatMap(typesNamed));
    if (names.size === 0) throw new InputError('$type takes a type, or a list of at least one.');
    return anyElement(path, (value) => names.has(typeName(value)));
  },
  $regex: (path, pattern) => anyElement(path, (value) => matches(pattern as RegExp, value)),
  $mod(path, operand) {
    const numbers = listOf('$mod', operand).map((item) =>
      typeof item === 'number' ? Math.trunc(item) : NaN,
    );
    const [divisor = 0, remainder] = numbers;
    if (numbers.length !== 2 || divisor === 0 || !numbers.every(Number.isFinite)) {
      throw new InputError(`$mod takes [divisor, remainder], the divisor not 0; got ${show(operand)}.`);
    }
    return anyElement(
      path,
      (value) => typeof value === 'number' && Math.trunc(value) % divisor === remainder,
    );
  },
  $size(path, size) {
    if (!Number.isInteger(size) || (size as number) < 0) {
      throw new InputError(`$size takes a whole number; got ${show(size)}. To compare a size, use $expr.`);
    }
    return anyValue(path, (value) => Array.isArray(value) && value.length === size);
  },
  $all(path, operand) {
    const tests = listOf('$all', operand).map((item) =>
      typeof item === 'function' ? $elemMatch(path, item) : $in(path, [item]),
    );
    return (document) => tests.length > 0 && tests.every((test) => test(document));
  },
  $elemMatch,
  $bitsAllSet: bits((set, mask) => set === mask),
  $bitsAnySet: bits((set) => set !== 0n),
  $bitsAllClear: bits((set) => set === 0n),
  $bitsAnyClear: bits((set, mask) => set !== mask),
};

function anyValue(path: readonly string[], test: (value: unknown, isElement: boolean) => boolean): Predicate {
  if (path.length === 0) return (value) => test(value, true);
  return (document) => someAt(document, path, test);
}

/** An array at the end of a path matches as a whole, or by any of its elements. */
function anyElement(path: readonly string[], test: Predicate): Predicate {
  return anyValue(
    path,
    (value, isElement) => test(value) || (!isElement && Array.isArray(value) && value.some(test)),
  );
}

/** Only values of the operand's type are compared. */
function ordering(accepts: (order: number) => boolean): FieldOperator {
  return (path, operand) => {
    const rank = typeRank(operand);
    return anyElement(path, (value = null) => typeRank(value) === rank && accepts(compare(value, operand)));
  };
}

/** The operand is a mask, or a list of bit positions. */
function bits(accepts: (set: bigint, mask: bigint) => boolean): FieldOperator {
  return (path, operand) => {
    const bitsOf = (value: unknown) => BigInt(integer('A bit test', value, 0));
    const mask = Array.isArray(operand)
      ? operand.reduce<bigint>((all, position) => all | (1n << bitsOf(position)), 0n)
      : bitsOf(operand);
    return anyElement(
      path,
      (value) => Number.isInteger(value) && accepts(BigInt(value as number) & mask, mask),
    );
  };
}

export function not(test: Predicate): Predicate {
  return (value) => !test(value);
}

function matches(pattern: RegExp, value: unknown): boolean {
  return typeof value === 'string' && pattern.test(value);
}

function listOf(name: string, operand: unknown): unknown[] {
  const isOperator = (item: unknown) => isDocument(item) && /^\$(?!oid$)/.test(Object.keys(item)[0] ?? '');
  if (Array.isArray(operand) && !operand.some(isOperator)) return operand;
  throw new InputError(`${name} takes an array of values; got ${show(operand)}.`);
}

function typesNamed(type: unknown): string[] {
  const name = typeof type === 'number' && type <= 19 ? TYPES[type] : type;
  if (typeof name !== 'string' || TYPES.indexOf(name) < 1) {
    throw new InputError(`Unknown $type ${show(type)}. Use string, number, bool, object, array or null.`);
  }
  return name === 'number' ? ['int', 'double'] : [name];
}

import { InputError } from '@console-mcp/core';
import { PARTS } from './calendar.js';
import { isDocument, show } from './values.js';

/** Operators that take a list, by its least and greatest length. Any other takes one argument. */
const LISTS: [min: number, max: number, names: string][] = [
  [0, Infinity, '$add $multiply $and $or $concat $concatArrays $setUnion $setIntersection $mergeObjects'],
  [0, Infinity, '$sum $avg $min $max $stdDevPop $stdDevSamp $bitAnd $bitOr $bitXor'],
  [1, 1, '$allElementsTrue $anyElementTrue'],
  [1, 2, '$round $trunc'],
  [2, 2, '$eq $ne $gt $gte $lt $lte $cmp $in $subtract $divide $mod $pow $log $atan2 $arrayElemAt'],
  [2, 2, '$split $strcasecmp $setDifference $setIsSubset'],
  [2, 3, '$slice $range'],
  [2, 4, '$indexOfArray $indexOfBytes $indexOfCP'],
  [2, Infinity, '$ifNull $setEquals'],
  [3, 3, '$cond $substr $substrBytes $substrCP'],
];

/** Operators that take an object, by its keys. Those with a `?` are optional. */
const OBJECTS: [keys: string, names: string][] = [
  ['if then else', '$cond'],
  ['branches default?', '$switch'],
  ['vars in', '$let'],
  ['input in as?', '$map'],
  ['input cond as? limit?', '$filter'],
  ['input initialValue in', '$reduce'],
  ['input sortBy', '$sortArray'],
  ['inputs useLongestLength? defaults?', '$zip'],
  ['input n', '$firstN $lastN $minN $maxN'],
  ['output sortBy', '$top $bottom'],
  ['output sortBy n', '$topN $bottomN'],
  ['input method', '$median'],
  ['input p method', '$percentile'],
  ['input regex options?', '$regexMatch $regexFind $regexFindAll'],
  ['input find replacement', '$replaceOne $replaceAll'],
  ['input chars?', '$trim $ltrim $rtrim'],
  ['input to onError? onNull?', '$convert'],
  ['field input?', '$getField'],
  ['field input value', '$setField'],
  ['field input', '$unsetField'],
  ['', '$rand'],
  ['startDate unit amount timezone?', '$dateAdd $dateSubtract'],
  ['startDate endDate unit timezone? startOfWeek?', '$dateDiff'],
  ['date unit binSize? timezone? startOfWeek?', '$dateTrunc'],
  ['date format? timezone? onNull?', '$dateToString'],
  ['date timezone? iso8601?', '$dateToParts'],
  ['dateString format? timezone? onError? onNull?', '$dateFromString'],
  ['year month? day? hour? minute? second? millisecond? timezone?', '$dateFromParts'],
];

const lengths = new Map(
  LISTS.flatMap(([min, max, names]) => names.split(' ').map((name) => [name, { min, max }])),
);
const keys = new Map(
  OBJECTS.flatMap(([list, names]) => names.split(' ').map((name) => [name, list.match(/\S+/g) ?? []])),
);

/** Checks an operator's arguments, and gives them in the one form that mingo reads rightly. */
export function checkArguments(name: string, given: unknown): { operand: unknown; named: boolean } {
  if (name === '$getField' && !(isDocument(given) && 'field' in given)) given = { field: given };
  if (name === '$getField') given = { input: '$$CURRENT', ...(given as object) };
  const isZoned = PARTS.some((part) => name === `$${part}`) && isDocument(given) && 'date' in given;
  const accepted = isZoned ? ['date', 'timezone?'] : keys.get(name);
  if (accepted && !(name === '$cond' && Array.isArray(given))) {
    checkKeys(name, given, accepted);
    return { operand: given, named: true };
  }
  const list = Array.isArray(given) ? given : [given];
  const { min, max } = lengths.get(name) ?? { min: 1, max: 1 };
  if (list.length < min || list.length > max) {
    const count = min === max ? min : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
    throw new InputError(`${name} takes ${count} argument${max === 1 ? '' : 's'}; got ${show(given)}.`);
  }
  if (lengths.has(name)) return { operand: list, named: false };
  // An array here is a value, not a list of arguments.
  return { operand: Array.isArray(list[0]) ? { $concatArrays: list } : list[0], named: false };
}

/** Refuses an argument that is no object, lacks a key or has an unknown one. */
export function checkKeys(name: string, given: unknown, accepted: readonly string[]): void {
  const fits =
    isDocument(given) &&
    accepted.every((key) => key.endsWith('?') || key in given) &&
    Object.keys(given).every((key) => accepted.includes(key) || accepted.includes(`${key}?`));
  if (!fits) throw new InputError(`${name} takes {${accepted.join(', ')}}; got ${show(given)}.`);
}

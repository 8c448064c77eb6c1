import { createRequire } from 'node:module';
import fc from 'fast-check';
import { ROOT } from '../support/apps.js';

const mingo = createRequire(`${ROOT}/packages/traces/`)('mingo/operators/expression');

const DATES = [
  ...['2024-01-31T23:30:00.250Z', '2024-02-29T00:00:00Z', '2023-01-01T12:00:00Z', '2021-01-03T05:06:07.089Z'],
  ...['2025-12-29T01:00:00Z', '2026-03-08T06:45:00Z', '2026-10-31T05:30:00Z', '1969-12-31T23:59:59.999Z'],
].map((text) => new Date(text));
const NUMBERS = [0, 1, -1, 2, 3, 13, -25, 0.5, -2.5, 1.005, 1e10, 1234567.891];
const TEXTS = ['', 'a', ' é b ', 'a.b', 'aXbXa', 'X', '12', '$&'];
const LISTS = [[], [1], [3, 1, 3], ['a', null], [[1], [2]], [0, { a: 1 }], [{ a: 2 }, { a: 1 }]];
const ANY = [null, undefined, true, false, {}, { a: 1 }, 0, 2, -0.5, 'a', '', [], [1, 2], DATES[0]];
const ZONES = ['UTC', 'America/New_York', 'Asia/Kolkata', '-03:30', '+09'];
const UNITS = 'year quarter month week day hour minute second millisecond'.split(' ');
const FORMATS = ['%Y-%m-%d %H:%M:%S.%L', '%j %w %u %U %V %G %%', '%z %Z', '%b %B', '%q'];
const DATE_TEXTS = [
  '2024-02-29',
  '2024-02-30',
  '2026-03-08T02:30:00',
  '2024-01-31T23:30:00.25Z',
  '2024-01-31 10:00+02:00',
  '31/01/2024',
  'soon',
  '2024-01-31 23:30:00.250',
];
const SMALL = [0, 1, 2, -1, 13, 61];

const zoned = { date: DATES, 'timezone?': ZONES };
const shifted = { startDate: DATES, unit: UNITS, amount: SMALL, 'timezone?': ZONES };
const counted = { input: LISTS, n: SMALL };
const searched = { input: TEXTS, regex: ['a', '(x)|b', '^', '\\w+'], 'options?': ['i', ''] };
const trimmed = { input: TEXTS, 'chars?': TEXTS };
const replaced = { input: TEXTS, find: TEXTS, replacement: TEXTS };
const WEEK_STARTS = ['mon', 'Saturday'];

/** By operator, the forms of its arguments: a list or an object of the values that each may take. */
// prettier-ignore
const FORMS = {
  'abs ceil floor exp ln log10 sqrt sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh degreesToRadians radiansToDegrees bitNot sigmoid round trunc': [[NUMBERS]],
  'add subtract': [[NUMBERS, NUMBERS], [DATES, NUMBERS], [DATES, DATES]],
  'multiply divide mod pow log atan2 bitAnd bitOr bitXor round trunc': [[NUMBERS, NUMBERS]],
  'range': [[SMALL, SMALL], [SMALL, SMALL, SMALL]],
  'sum avg min max stdDevPop stdDevSamp': [[LISTS], [NUMBERS, NUMBERS]],
  'and or eq ne gt gte lt lte cmp ifNull mergeObjects': [[ANY, ANY]],
  'not isArray isNumber type toBool objectToArray literal': [[ANY]],
  'toString toInt toLong toDouble toDecimal toDate': [[NUMBERS], [TEXTS], [DATES], [DATE_TEXTS]],
  'convert': [{ input: [...TEXTS, ...NUMBERS], to: ['int', 'string', 'bool', 'double'], 'onError?': TEXTS, 'onNull?': TEXTS }],
  'toLower toUpper strLenBytes strLenCP': [[TEXTS], [NUMBERS]],
  'concat split strcasecmp indexOfBytes indexOfCP': [[TEXTS, TEXTS]],
  'indexOfBytes indexOfCP': [[TEXTS, TEXTS, SMALL], [TEXTS, TEXTS, SMALL, SMALL]],
  'substr substrBytes substrCP': [[TEXTS, SMALL, SMALL]],
  'trim ltrim rtrim': [trimmed],
  'replaceOne replaceAll': [replaced],
  'regexMatch regexFind regexFindAll': [searched],
  'size first last reverseArray allElementsTrue anyElementTrue': [[LISTS]],
  'arrayToObject': [[[[['a', 1]], [{ k: 'a', v: 1 }], []]]],
  'concatArrays setUnion setIntersection setDifference setEquals setIsSubset': [[LISTS, LISTS]],
  'arrayElemAt slice': [[LISTS, SMALL]],
  'slice': [[LISTS, SMALL, SMALL]],
  'in': [[SMALL, LISTS]],
  'indexOfArray': [[LISTS, SMALL], [LISTS, SMALL, SMALL], [LISTS, SMALL, SMALL, SMALL]],
  'firstN lastN minN maxN': [counted],
  'median': [{ input: LISTS, method: 'approximate' }],
  'percentile': [{ input: LISTS, p: [0, 0.5, 1].map((p) => [p]), method: 'approximate' }],
  'sortArray': [{ input: LISTS, sortBy: 1 }],
  'zip': [{ inputs: { list: [LISTS, LISTS] } }, { inputs: { list: [LISTS, LISTS] }, useLongestLength: true }],
  'map': [{ input: LISTS, in: '$$this' }],
  'filter': [{ input: LISTS, cond: '$$this', 'limit?': SMALL }],
  'reduce': [{ input: LISTS, initialValue: ANY, in: '$$this' }],
  'let': [{ vars: { a: 1 }, in: ANY }],
  'cond': [[ANY, ANY, ANY]],
  'switch': [{ branches: { list: [{ case: ANY, then: ANY }] }, 'default?': ANY }],
  'getField unsetField': [{ field: 'a', input: ANY }],
  'setField': [{ field: 'a', input: ANY, value: ANY }],
  'year month week dayOfYear dayOfMonth dayOfWeek isoWeekYear isoWeek isoDayOfWeek hour minute second millisecond': [[DATES], zoned],
  'dateAdd dateSubtract': [shifted],
  'dateDiff': [{ startDate: DATES, endDate: DATES, unit: UNITS, 'timezone?': ZONES, 'startOfWeek?': WEEK_STARTS }],
  'dateTrunc': [{ ...zoned, unit: UNITS, 'binSize?': SMALL, 'startOfWeek?': WEEK_STARTS }],
  'dateToString': [{ ...zoned, 'format?': FORMATS, 'onNull?': TEXTS }],
  'dateToParts': [{ ...zoned, 'iso8601?': [true, false] }],
  'dateFromParts': [{ year: [2024, 2026], 'month?': SMALL, 'day?': SMALL, 'hour?': SMALL, 'millisecond?': SMALL, 'timezone?': ZONES }],
  'dateFromString': [{ dateString: DATE_TEXTS, 'format?': ['%d/%m/%Y', '%Y-%m-%d', FORMATS[0]], 'timezone?': ZONES, 'onError?': TEXTS, 'onNull?': TEXTS }],
};

const forms = Object.entries(FORMS).flatMap(([names, list]) =>
  names.split(' ').flatMap((name) => list.map((form) => [`$${name}`, form])),
);

/** The operators of mingo that no case has. */
export const UNCOVERED = Object.keys(mingo).filter((name) => !forms.some(([own]) => own === name));

/** Seeded expressions for every operator. One argument in six is of any kind, or missing. */
export function operatorCases(each) {
  const oneOf = (values) =>
    fc
      .oneof(
        { weight: 5, arbitrary: fc.constantFrom(...values) },
        { weight: 1, arbitrary: fc.constantFrom(...ANY) },
      )
      .map((value) => (value === undefined ? '$missing' : { $literal: value }));
  const slot = (form) => {
    if (Array.isArray(form)) return oneOf(form);
    if (form.list) return fc.tuple(...form.list.map(slot));
    return typeof form === 'object' ? named(form) : fc.constant(form);
  };
  const named = (form) => {
    const slots = Object.entries(form).map(([key, inner]) => [key.replace('?', ''), slot(inner)]);
    const requiredKeys = Object.keys(form).filter((key) => !key.endsWith('?'));
    return fc.record(Object.fromEntries(slots), { requiredKeys, noNullPrototype: true });
  };
  return forms.flatMap(([name, form], seed) => {
    const operands = Array.isArray(form) ? fc.tuple(...form.map(oneOf)) : named(form);
    const numRuns = /^\$date/.test(name) ? 10 * each : each;
    return fc.sample(operands, { seed, numRuns, unbiased: true }).map((operand) => ({ [name]: operand }));
  });
}

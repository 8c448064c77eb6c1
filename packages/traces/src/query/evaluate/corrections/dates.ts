import { InputError } from '@console-mcp/core';
import { evalExpr } from 'mingo/core';
import * as mingo from 'mingo/operators/expression';
import { isDocument, mapFields, show, type Document } from '../values.js';
import type { Operator } from './forms.js';

const NAMES = [
  ...'$year $month $week $dayOfYear $dayOfMonth $dayOfWeek $isoWeekYear $isoWeek $isoDayOfWeek'.split(' '),
  ...'$hour $minute $second $millisecond $dateToString $dateToParts $dateTrunc'.split(' '),
  ...'$dateAdd $dateSubtract $dateDiff'.split(' '),
];

/** mingo's own, but null for a missing date, and an error for a number, which `timestamp` is. */
export const DATES: Record<string, Operator> = Object.fromEntries(NAMES.map((name) => [name, checked(name)]));

function checked(name: string): Operator {
  const operator = mingo[name as keyof typeof mingo] as Operator;
  return (document, operand, options) => {
    const given = evalExpr(document, operand, options);
    const values: Document = isDocument(given) ? given : { date: given };
    const keys =
      name === '$dateDiff' ? ['startDate', 'endDate'] : /Add|Subtract/.test(name) ? ['startDate'] : ['date'];
    const dates = keys.map((key) => values[key]);
    if (dates.some((date) => date == null)) return values.onNull ?? null;
    const other = dates.find((date) => !(date instanceof Date));
    if (other !== undefined) {
      throw new InputError(
        `${name} needs a date; got ${show(other)}. Make one with {"$toDate":"$rawTrace.timestamp"}.`,
      );
    }
    return operator(document, mapFields(values, (value) => ({ $literal: value })) as never, options);
  };
}

import { InputError } from '@console-mcp/core';
import { evalExpr } from 'mingo/core';
import { array } from '../operands.js';
import { compare, isTruthy, type Document } from '../values.js';
import { listed, single, type Operator } from './forms.js';

export const LOGIC: Record<string, Operator> = {
  $cmp: listed((a, b) => Math.sign(compare(a, b))),
  $eq: listed((a, b) => compare(a, b) === 0),
  $ne: listed((a, b) => compare(a, b) !== 0),
  $gt: listed((a, b) => compare(a, b) > 0),
  $gte: listed((a, b) => compare(a, b) >= 0),
  $lt: listed((a, b) => compare(a, b) < 0),
  $lte: listed((a, b) => compare(a, b) <= 0),
  $in: listed((value, list) => array('$in', list).some((item) => compare(item, value) === 0)),
  $not: single((value) => !isTruthy(value)),
  $switch(document, { branches, ...rest }: { branches: unknown }, options) {
    const branch = array('$switch', branches).find((item) =>
      isTruthy(evalExpr(document, (item as Document).case, options)),
    ) as Document | undefined;
    if (branch) return evalExpr(document, branch.then, options);
    if ('default' in rest) return evalExpr(document, rest.default, options);
    throw new InputError('$switch found no matching branch. Give it a default.');
  },
};

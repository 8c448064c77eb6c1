import { InputError } from '@console-mcp/core';
import { Context } from 'mingo/core';
import { $and, $nor, $not, $or } from 'mingo/operators/query/logical';
import { Query } from 'mingo/query';
import { compileExpression, type Scope } from './expression.js';
import { FIELD_OPERATORS, type Predicate } from './field-operators.js';
import { compileRegex } from './regex.js';
import { isDocument, isTruthy, show, type Document } from './values.js';

type QueryOperators = Parameters<Context['addQueryOps']>[0];

const LOGICAL = new Set(['$and', '$or', '$nor']);

const context = Context.init({
  query: {
    $and,
    $or,
    $nor,
    $not,
    $expr: (_: string, test: unknown) => test,
    ...FIELD_OPERATORS,
  } as unknown as QueryOperators,
});

/** Compiles a filter, and refuses one that MongoDB would refuse. */
export function compileFilter(filter: unknown, scope: Scope): Predicate {
  return toPredicate(normalize(filter, scope));
}

/** Whether a field's condition is made of operators, rather than a value to equal. */
export function isOperators(condition: unknown): condition is Document {
  const first = isDocument(condition) ? Object.keys(condition)[0] : undefined;
  return first !== undefined && first.startsWith('$') && first !== '$oid';
}

function toPredicate(normalized: Document): Predicate {
  const query = new Query(normalized, { context, scriptEnabled: false });
  return (document) => query.test(document as Document);
}

/** Paths get a leading dot, as mingo mistakes a key `constructor` or `__proto__` for JavaScript's own. */
function normalize(filter: unknown, scope: Scope): Document {
  if (!isDocument(filter)) throw new InputError(`A filter must be an object; got ${show(filter)}.`);
  const normalized: Document = {};
  for (const [key, value] of Object.entries(filter)) {
    if (LOGICAL.has(key)) {
      if (!Array.isArray(value) || value.length === 0) {
        throw new InputError(`${key} takes a non-empty array of filters; got ${show(value)}.`);
      }
      normalized[key] = value.map((branch) => normalize(branch, scope));
    } else if (key === '$expr') {
      const evaluate = compileExpression(value, scope);
      normalized[key] = (document: Document) => isTruthy(evaluate(document));
    } else if (!key.startsWith('$')) {
      normalized[`.${key}`] = normalizeCondition(value, scope);
    } else if (key !== '$comment') {
      throw new InputError(
        `Unknown top-level operator ${key}. Use a field's path, $and, $or, $nor or $expr.`,
      );
    }
  }
  return normalized;
}

function normalizeCondition(condition: unknown, scope: Scope): Document {
  if (condition instanceof RegExp) return { $regex: condition };
  if (!isOperators(condition)) return { $eq: condition };
  const normalized: Document = {};
  for (const [name, operand] of Object.entries(condition)) {
    if (name === '$regex') normalized[name] = compileRegex(operand, condition.$options);
    else if (name === '$options') {
      if (!('$regex' in condition)) throw new InputError('$options needs a $regex beside it.');
    } else if (name === '$not') {
      if (!(operand instanceof RegExp) && !isOperators(operand)) {
        throw new InputError(`$not takes operators, such as {"$gt":5}; got ${show(operand)}. Or use $ne.`);
      }
      normalized[name] = normalizeCondition(operand, scope);
    } else if (name === '$elemMatch') normalized[name] = compileElementTest(operand, scope);
    else if (name === '$all' && Array.isArray(operand)) {
      normalized[name] = operand.map((item) =>
        isDocument(item) && '$elemMatch' in item ? compileElementTest(item.$elemMatch, scope) : item,
      );
    } else if (Object.hasOwn(FIELD_OPERATORS, name)) normalized[name] = operand;
    else {
      const known = [...Object.keys(FIELD_OPERATORS), '$not'].join(', ');
      throw new InputError(`Unknown operator ${name}. A field's condition takes ${known}.`);
    }
  }
  return normalized;
}

/** The argument of `$elemMatch`: operators on the element itself, or a filter on its fields. */
export function compileElementTest(operand: unknown, scope: Scope): Predicate {
  if (isOperators(operand) && !LOGICAL.has(Object.keys(operand)[0] as string)) {
    return toPredicate({ '': normalizeCondition(operand, scope) });
  }
  if (!isDocument(operand)) throw new InputError(`$elemMatch takes an object; got ${show(operand)}.`);
  const test = compileFilter(operand, scope);
  return (element) => (Array.isArray(element) ? test({ ...element }) : isDocument(element) && test(element));
}

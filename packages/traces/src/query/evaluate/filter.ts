import { InputError } from '@console-mcp/core';
import { compileExpression, type Scope } from './expression.js';
import { FIELD_OPERATORS, not, type Predicate } from './field-operators.js';
import { compileRegex } from './regex.js';
import { isDocument, isTruthy, show, type Document } from './values.js';

const LOGICAL: Record<string, (tests: Predicate[]) => Predicate> = {
  $and: allOf,
  $or: (tests) => (value) => tests.some((test) => test(value)),
  $nor: (tests) => (value) => !tests.some((test) => test(value)),
};

/** Compiles a filter, and refuses one that MongoDB would refuse. */
export function compileFilter(filter: unknown, scope: Scope): Predicate {
  if (!isDocument(filter)) throw new InputError(`A filter must be an object; got ${show(filter)}.`);
  return allOf(Object.entries(filter).flatMap(([key, value]) => compileClause(key, value, scope)));
}

/** Whether a field's condition is made of operators, rather than a value to equal. */
export function isOperators(condition: unknown): condition is Document {
  const first = isDocument(condition) ? Object.keys(condition)[0] : undefined;
  return first !== undefined && first.startsWith('$') && first !== '$oid';
}

function compileClause(key: string, value: unknown, scope: Scope): Predicate | [] {
  if (!key.startsWith('$')) return compileCondition(key.split('.'), value, scope);
  if (key === '$comment') return [];
  if (key === '$expr') {
    const evaluate = compileExpression(value, scope);
    return (document) => isTruthy(evaluate(document as Document));
  }
  const join = LOGICAL[key];
  if (!join)
    throw new InputError(`Unknown top-level operator ${key}. Use a field's path, $and, $or, $nor or $expr.`);
  if (!Array.isArray(value) || value.length === 0)
    throw new InputError(`${key} takes a non-empty array of filters; got ${show(value)}.`);
  return join(value.map((branch) => compileFilter(branch, scope)));
}

function compileCondition(path: readonly string[], condition: unknown, scope: Scope): Predicate {
  if (condition instanceof RegExp) return FIELD_OPERATORS.$regex!(path, condition);
  if (!isOperators(condition)) return FIELD_OPERATORS.$eq!(path, condition);
  const { $options, ...operators } = condition;
  if ('$options' in condition && !('$regex' in condition))
    throw new InputError('$options needs a $regex beside it.');
  const tests = Object.entries(operators).map(([name, operand]): Predicate => {
    if (name === '$not') {
      if (!(operand instanceof RegExp) && !isOperators(operand))
        throw new InputError(`$not takes operators, such as {"$gt":5}; got ${show(operand)}. Or use $ne.`);
      return not(compileCondition(path, operand, scope));
    }
    if (!Object.hasOwn(FIELD_OPERATORS, name)) {
      const known = [...Object.keys(FIELD_OPERATORS), '$not'].join(', ');
      throw new InputError(`Unknown operator ${name}. A field's condition takes ${known}.`);
    }
    if (name === '$regex') operand = compileRegex(operand, $options);
    if (name === '$elemMatch') operand = compileElementTest(operand, scope);
    if (name === '$all' && Array.isArray(operand))
      operand = operand.map((item) =>
        isDocument(item) && '$elemMatch' in item ? compileElementTest(item.$elemMatch, scope) : item,
      );
    return FIELD_OPERATORS[name]!(path, operand);
  });
  return allOf(tests);
}

/** The argument of `$elemMatch`: operators on the element itself, or a filter on its fields. */
export function compileElementTest(operand: unknown, scope: Scope): Predicate {
  if (isOperators(operand) && !LOGICAL[Object.keys(operand)[0]!]) return compileCondition([], operand, scope);
  if (!isDocument(operand)) throw new InputError(`$elemMatch takes an object; got ${show(operand)}.`);
  const test = compileFilter(operand, scope);
  return (element) => (Array.isArray(element) ? test({ ...element }) : isDocument(element) && test(element));
}

function allOf(tests: Predicate[]): Predicate {
  return (value) => tests.every((test) => test(value));
}

import { InputError } from '@console-mcp/core';
import { Context, evalExpr } from 'mingo/core';
import * as mingoOperators from 'mingo/operators/expression';
import type { Options } from 'mingo/types';
import { ARRAYS } from './corrections/arrays.js';
import { DATE_TEXT } from './corrections/date-text.js';
import { DATES } from './corrections/dates.js';
import { LOGIC } from './corrections/logic.js';
import { NUMBERS } from './corrections/numbers.js';
import { OBJECTS } from './corrections/objects.js';
import { STRINGS } from './corrections/strings.js';
import { TYPES } from './corrections/types.js';
import { parseName, parsePath, valueAt } from './paths.js';
import { checkArguments } from './signatures.js';
import { isDocument, mapFields, setField, show, type Document } from './values.js';

/** The variables of each `$lookup` around, in a chain of prototypes. They change with each document. */
export type Scope = Document;
export type Evaluate = (document: Document) => unknown;

export const NO_VARIABLES: Scope = Object.freeze(Object.create(null));

type ExpressionOperators = Parameters<Context['addExpressionOps']>[0];

/** The corrections stand in where mingo lacks an operator, or answers differently from MongoDB. */
const OPERATORS: Document = {
  ...mingoOperators,
  ...ARRAYS,
  ...DATES,
  ...DATE_TEXT,
  ...LOGIC,
  ...NUMBERS,
  ...OBJECTS,
  ...STRINGS,
  ...TYPES,
};
// MongoDB has no such expression, or gives another result.
for (const name of ['$function', '$sigmoid', '$sampleRate', '$toHashedIndexKey']) delete OPERATORS[name];

const context = Context.init({
  expression: {
    ...OPERATORS,
    // Field paths and object literals are compiled to functions, which this calls.
    $compiled: (document: Document, run: Compiled, options: Options) => run(document, options),
    $array: (document: Document, items: unknown[], options: Options) =>
      items.map((item) => evalExpr(document, item, options) ?? null),
    $options: (_: unknown, __: unknown, options: Options) => options,
  } as ExpressionOperators,
});

/** mingo copies all its operators on each call, unless it is given options that it built itself. */
const baseOptions = evalExpr({}, { $options: null }, {
  context,
  scriptEnabled: false,
} as Options) as Options;

type Compiled = (document: Document, options: Options) => unknown;

/** Compiles an aggregation expression. Unknown operators and variables are refused before any document is read. */
export function compileExpression(expression: unknown, scope: Scope): Evaluate {
  if (typeof expression === 'string' && /^\$[^$]/.test(expression)) {
    const path = parsePath(expression.slice(1));
    return (document) => valueAt(document, path);
  }
  if (isDocument(expression) && !isOperatorCall(expression)) {
    return objectBuilder(expression, (inner) => compileExpression(inner, scope));
  }
  const prepared = prepare(expression, scope, new Set());
  if (typeof prepared !== 'object') return () => prepared;
  return (document) => evalExpr(document, prepared, baseOptions);
}

export function isOperatorCall(expression: Document): boolean {
  return Object.keys(expression)[0]?.startsWith('$') ?? false;
}

/** Rewrites an expression for mingo. `bound` holds the variables of the `$let`, `$map` and the like around it. */
function prepare(expression: unknown, scope: Scope, bound: Set<string>): unknown {
  if (typeof expression === 'string' && expression.startsWith('$')) {
    return { $compiled: compileReference(expression, scope, bound) };
  }
  if (Array.isArray(expression)) return { $array: expression.map((item) => prepare(item, scope, bound)) };
  if (!isDocument(expression)) return expression;
  if (isOperatorCall(expression)) return prepareCall(expression, scope, bound);
  return {
    $compiled: objectBuilder(expression, (inner) => {
      const prepared = prepare(inner, scope, bound);
      return (document, options: Options) => evalExpr(document, prepared, options);
    }),
  };
}

function prepareCall(call: Document, scope: Scope, bound: Set<string>): unknown {
  const [[name, given], other] = Object.entries(call) as [[string, unknown], unknown?];
  if (other) throw new InputError(`An expression has one operator; got ${show(Object.keys(call))}.`);
  if (name === '$literal') return { $compiled: () => given };
  if (!Object.hasOwn(OPERATORS, name)) {
    throw new InputError(`Unknown expression operator ${name}.`);
  }
  const { operand, named } = checkArguments(name, given);
  if (Array.isArray(operand)) return { [name]: operand.map((item) => prepare(item, scope, bound)) };
  if (!named) return { [name]: prepare(operand, scope, bound) };
  const inner = new Set([...bound, ...variablesOf(name, operand as Document)]);
  const prepareNamed = (value: unknown, key: string): unknown => {
    if (key === 'sortBy') return value;
    if (key === 'vars' && isDocument(value)) return mapFields(value, (item) => prepare(item, scope, bound));
    if (key === 'branches' && Array.isArray(value)) {
      return value.map((branch) => mapFields(Object(branch), (item) => prepare(item, scope, bound)));
    }
    if (Array.isArray(value) && ['inputs', 'defaults', 'p'].includes(key)) {
      return value.map((item) => prepare(item, scope, bound));
    }
    return prepare(value, scope, key === 'in' || key === 'cond' ? inner : bound);
  };
  return { [name]: mapFields(operand as Document, prepareNamed) };
}

function variablesOf(name: string, operand: Document): string[] {
  if (name === '$let') return Object.keys(Object(operand.vars));
  if (name === '$reduce') return ['this', 'value'];
  return name === '$map' || name === '$filter' ? [String(operand.as ?? 'this')] : [];
}

function compileReference(reference: string, scope: Scope, bound: Set<string>): Compiled {
  const isVariable = reference.startsWith('$$');
  const [name = '', ...path] = isVariable
    ? parsePath(reference.slice(2))
    : ['ROOT', ...parsePath(reference.slice(1))];
  if (name === 'REMOVE') return () => undefined;
  if (name === 'NOW') {
    const now = new Date();
    return () => valueAt(now, path);
  }
  if (bound.has(name)) return (document, options) => valueAt(evalExpr(document, `$$${name}`, options), path);
  if (name === 'ROOT' || name === 'CURRENT') return (document) => valueAt(document, path);
  if (name in scope) return () => valueAt(scope[name], path);
  throw new InputError(
    `Use of undefined variable $$${name}. Define it in "let", or name a field with one $.`,
  );
}

function objectBuilder<Rest extends unknown[]>(
  fields: Document,
  compile: (expression: unknown) => (document: Document, ...rest: Rest) => unknown,
): (document: Document, ...rest: Rest) => Document {
  const builders = Object.entries(fields).map(([name, inner]) => [parseName(name), compile(inner)] as const);
  return (document, ...rest) => {
    const result: Document = {};
    for (const [name, build] of builders) setField(result, name, build(document, ...rest));
    return result;
  };
}

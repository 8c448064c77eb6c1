import type { TraceConditions } from '@console-mcp/storage';
import { compileExpression, NO_VARIABLES, type Scope } from '../evaluate/expression.js';
import { compileFilter, isOperators } from '../evaluate/filter.js';
import { isDocument, type Document } from '../evaluate/values.js';

// Conditions only narrow down what is read. The filter itself still judges each document, so they
// may let too much through, but never too little.

/** A trace must meet one of these. */
export type Alternatives = TraceConditions[];
/** Variables have their values only when the search runs. */
export type Narrowing = () => Alternatives;

const ANYTHING: Alternatives = [{}];
const MAX_ALTERNATIVES = 32;

const TEXT_COLUMNS = new Map<string, keyof TraceConditions>([
  ['rawId', 'rawId'],
  ['rawTrace.id', 'rawId'],
  ['parentId', 'parentId'],
  ['rawTrace.action', 'action'],
  ['rawTrace.functionName', 'functionName'],
  ['rawTrace.variableName', 'variableName'],
  ['process_name', 'processName'],
]);

/** What the indexes can do for a filter that has compiled. */
export function narrowFilter(filter: Document, scope: Scope): Narrowing {
  return allOf(
    Object.entries(filter).map(([key, value]): Narrowing => {
      if (key === '$and') return allOf((value as Document[]).map((branch) => narrowFilter(branch, scope)));
      if (key === '$or') return anyOf((value as Document[]).map((branch) => narrowFilter(branch, scope)));
      if (key === '$expr') return narrowExpression(value, scope);
      const alternatives = key.startsWith('$') ? ANYTHING : narrowField(key, value);
      return () => alternatives;
    }),
  );
}

/** Exactly the traces in which the field at `path` is one of `values`. Null if no index can tell. */
export function withValues(path: string, values: readonly unknown[]): Alternatives | null {
  if (path === 'process_id' || path === 'rawTrace.timestamp') {
    if (!values.every((value): value is number => Number.isFinite(value))) return null;
    if (path === 'process_id') return [{ processId: values }];
    return values.length > MAX_ALTERNATIVES ? null : values.map((time) => ({ minTime: time, maxTime: time }));
  }
  const column = TEXT_COLUMNS.get(path);
  if (!column) return null;
  const texts = values.filter((value) => typeof value === 'string');
  const others = values.filter((value) => typeof value !== 'string');
  // Ids and actions are always strings; the other fields of an imported trace may be anything.
  const isAlwaysText = path === 'rawId' || path === 'parentId' || path === 'rawTrace.action';
  if (others.some((value) => !isAlwaysText || value instanceof RegExp)) return null;
  if (path === 'rawTrace.id') return [{ rawId: texts, traceId: null }, { traceId: texts }];
  const alternatives: Alternatives = texts.length > 0 ? [{ [column]: texts }] : [];
  if (path === 'parentId' && others.some((value) => value == null)) alternatives.push({ parentId: null });
  return alternatives;
}

/** Keeps all of `right`, and what it can of `left`. */
export function intersect(left: Alternatives, right: Alternatives): Alternatives {
  if (left.length * right.length > MAX_ALTERNATIVES) return right;
  return left.flatMap((a) =>
    right.map((b) => ({
      ...a,
      ...b,
      ...(a.has && b.has && { has: [...a.has, ...b.has] }),
      ...(a.minTime !== undefined && { minTime: Math.max(a.minTime, b.minTime ?? -Infinity) }),
      ...(a.maxTime !== undefined && { maxTime: Math.min(a.maxTime, b.maxTime ?? Infinity) }),
    })),
  );
}

function narrowField(path: string, condition: unknown): Alternatives {
  const operators = isOperators(condition) ? Object.entries(condition) : [['$eq', condition] as const];
  const found = operators
    .map(([name, operand]) => narrowComparison(path, name, operand))
    .filter((each) => each !== null);
  if (found.length > 0) return found.reduce(intersect);
  const [first, key] = path.split('.');
  const needsField = first === 'rawTrace' && key !== undefined && !matchesNothingThere(path, condition);
  return needsField ? [{ has: [key] }] : ANYTHING;
}

function matchesNothingThere(path: string, condition: unknown): boolean {
  return compileFilter({ [path]: condition }, NO_VARIABLES)({ rawTrace: {} });
}

function narrowComparison(path: string, operator: string, operand: unknown): Alternatives | null {
  if (operator === '$eq') return withValues(path, [operand]);
  if (operator === '$in') return Array.isArray(operand) ? withValues(path, operand) : null;
  if (path !== 'rawTrace.timestamp' || !Number.isFinite(operand)) return null;
  if (operator === '$gt' || operator === '$gte') return [{ minTime: operand as number }];
  return operator === '$lt' || operator === '$lte' ? [{ maxTime: operand as number }] : null;
}

/** `$eq` and `$in` between a field and a constant or a variable, as `$lookup` uses them. */
function narrowExpression(expression: unknown, scope: Scope): Narrowing {
  const [name, operands] = (isDocument(expression) && Object.entries(expression)[0]) || [];
  if (!Array.isArray(operands)) return () => ANYTHING;
  if (name === '$and') return allOf(operands.map((operand) => narrowExpression(operand, scope)));
  if (name === '$or') return anyOf(operands.map((operand) => narrowExpression(operand, scope)));
  const [field, other] = name === '$eq' && !isFieldPath(operands[0]) ? operands.toReversed() : operands;
  if ((name !== '$eq' && name !== '$in') || !isFieldPath(field) || readsDocument(other))
    return () => ANYTHING;
  const evaluate = compileExpression(other, scope);
  return () => narrowComparison(field.slice(1), name, evaluate({})) ?? ANYTHING;
}

function isFieldPath(operand: unknown): operand is string {
  return typeof operand === 'string' && /^\$[^$]/.test(operand);
}

function readsDocument(operand: unknown): boolean {
  if (typeof operand === 'string') return isFieldPath(operand) || /^\$\$(ROOT|CURRENT)/.test(operand);
  if (typeof operand !== 'object' || operand === null) return false;
  return '$getField' in operand || '$rand' in operand || Object.values(operand).some(readsDocument);
}

function allOf(parts: Narrowing[]): Narrowing {
  return () => parts.map((part) => part()).reduce(intersect, ANYTHING);
}

function anyOf(parts: Narrowing[]): Narrowing {
  return () => {
    const alternatives = parts.flatMap((part) => part());
    const isOpen = alternatives.some((conditions) => Object.keys(conditions).length === 0);
    return isOpen || alternatives.length > MAX_ALTERNATIVES ? ANYTHING : alternatives;
  };
}

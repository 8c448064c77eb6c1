import { InputError } from '@console-mcp/core';
import { getField, isDocument, setField, show, type Document } from './values.js';

// A dotted path means one thing in a filter or a sort, and another in an expression.

/** Splits a path that names a field of the input or the output. */
export function parsePath(path: unknown): string[] {
  const parts = typeof path === 'string' ? path.split('.') : [''];
  if (parts.some((part) => part === '' || part.startsWith('$') || part.includes('\0'))) {
    throw new InputError(
      `${show(path)} is not a field path. Join names with dots; none may be empty or start with $.`,
    );
  }
  return parts;
}

/** Checks the name of a field where a path may not stand. */
export function parseName(name: unknown): string {
  const [first = '', ...rest] = parsePath(name);
  if (rest.length > 0) throw new InputError(`The field name ${show(name)} may not hold a dot here.`);
  return first;
}

/**
 * As in a filter: whether `test` holds for some value that the path reaches. A name descends into
 * each object of an array, and a number also picks that element, which `test` is told.
 */
export function someAt(
  value: unknown,
  path: readonly string[],
  test: (value: unknown, isElement: boolean) => boolean,
  from = 0,
): boolean {
  for (let i = from; i < path.length; i++) {
    const name = path[i] as string;
    if (Array.isArray(value)) {
      return value.some((item, index) => {
        if (isDocument(item) && someAt(item, path, test, i)) return true;
        if (name !== String(index)) return false;
        if (i === path.length - 1) return test(item, true);
        return (isDocument(item) || Array.isArray(item)) && someAt(item, path, test, i + 1);
      });
    }
    value = isDocument(value) ? getField(value, name) : undefined;
  }
  return test(value, false);
}

/** Every value that a filter's path reaches. */
export function allAt(document: Document, path: readonly string[]): unknown[] {
  const values: unknown[] = [];
  someAt(document, path, (value) => values.push(value) < 0);
  return values;
}

/** As in an expression: an array on the way gives an array of results, and numbers are only names. */
export function valueAt(value: unknown, path: readonly string[], from = 0): unknown {
  for (let i = from; i < path.length; i++) {
    if (Array.isArray(value)) {
      return value
        .map((item) => (isDocument(item) ? valueAt(item, path, i) : undefined))
        .filter((item) => item !== undefined);
    }
    if (!isDocument(value)) return undefined;
    value = getField(value, path[i] as string);
  }
  return value;
}

/** A copy with `value` at the path. Documents are shared between facets and joins, and never changed. */
export function withValueAt(document: unknown, path: readonly string[], value: unknown, from = 0): Document {
  const copy = isDocument(document) ? { ...document } : {};
  const name = path[from] as string;
  setField(
    copy,
    name,
    from === path.length - 1 ? value : withValueAt(getField(copy, name), path, value, from + 1),
  );
  return copy;
}

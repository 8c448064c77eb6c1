import { InputError } from '@console-mcp/core';
import { slice } from './corrections/arrays.js';
import { NO_VARIABLES } from './expression.js';
import { compileElementTest, compileFilter } from './filter.js';
import { parsePath, valueAt, withValueAt } from './paths.js';
import { compileProjection } from './projection.js';
import { isDocument, mapFields, type Document } from './values.js';

/** Changes the array at a path, seeing the whole document. */
type Narrow = (items: unknown[], document: Document) => unknown[] | undefined;

/** A find's projection: `$project`, and the forms `$slice`, `$elemMatch` and `path.$` that narrow an array. */
export function compileFindProjection(
  projection: Document,
  filter: Document,
): (document: Document) => Document {
  const narrowed: { path: string[]; narrow: Narrow; arraysOnly?: boolean }[] = [];
  const plain: [string, unknown][] = [];
  const sliced: [string, unknown][] = [];
  for (const [name, rule] of Object.entries(projection)) {
    const counts = isDocument(rule) ? [rule.$slice].flat() : [];
    if (counts.length > 0 && counts.every((count) => typeof count === 'number')) {
      narrowed.push({ path: parsePath(name), narrow: (items) => slice(items, ...counts) });
      sliced.push([name, 1]);
    } else if (isDocument(rule) && '$elemMatch' in rule) {
      if (name.includes('.'))
        throw new InputError(`$elemMatch cannot project the nested ${name}. Use $filter.`);
      const test = compileElementTest(rule.$elemMatch, NO_VARIABLES);
      narrowed.push({ path: parsePath(name), narrow: (items) => firstOf(items, test), arraysOnly: true });
      plain.push([name, 1]);
    } else if (name.endsWith('.$')) {
      const path = parsePath(name.slice(0, -2));
      narrowed.push({ path, narrow: positional(path, filter) });
      plain.push([path.join('.'), 1]);
    } else plain.push([name, rule]);
  }
  const keeps = plain.some(([, rule]) => !drops(rule));
  const rules = Object.fromEntries(keeps ? [...plain, ...sliced] : plain);
  const project =
    plain.length > 0 ? compileProjection(rules, NO_VARIABLES) : (document: Document) => document;
  return (document) =>
    narrowed.reduce(
      (result, { path, narrow, arraysOnly }) =>
        changeAt(result, path, (value) =>
          Array.isArray(value) ? narrow(value, document) : arraysOnly ? undefined : value,
        ) as Document,
      project(document),
    );
}

function drops(rule: unknown): boolean {
  if (!isDocument(rule)) return rule === 0 || rule === false;
  return Object.entries(rule).every(([name, inner]) => !name.startsWith('$') && drops(inner));
}

function firstOf(items: unknown[], test: (item: unknown) => boolean): unknown[] | undefined {
  const index = items.findIndex((item) => test(item));
  return index < 0 ? undefined : [items[index]];
}

/** The first element that alone would make the document match. */
function positional(path: string[], filter: Document): Narrow {
  const matches = compileFilter(filter, NO_VARIABLES);
  return (items, document) => {
    const depends = Array.isArray(valueAt(document, path)) && !matches(withValueAt(document, path, []));
    const first = depends && firstOf(items, (item) => matches(withValueAt(document, path, [item])));
    if (first) return first;
    throw new InputError(`The projection ${path.join('.')}.$ needs a condition on that array in the query.`);
  };
}

function changeAt(value: unknown, [name, ...rest]: string[], change: (value: unknown) => unknown): unknown {
  if (name === undefined) return change(value);
  if (Array.isArray(value)) return value.map((item) => changeAt(item, [name, ...rest], change));
  if (!isDocument(value)) return value;
  return mapFields(value, (inner, key) => (key === name ? changeAt(inner, rest, change) : inner));
}

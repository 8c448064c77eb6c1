export type Document = Record<string, unknown>;

/** mingo's own test reads `constructor`, which a traced object may have as a field. */
export function isDocument(value: unknown): value is Document {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A field's value, never an inherited one. `undefined` stands for a missing field throughout. */
export function getField(document: Document, name: string): unknown {
  return Object.hasOwn(document, name) ? document[name] : undefined;
}

/** Sets a field, also one named `__proto__`; `undefined` removes it. */
export function setField(document: Document, name: string, value: unknown): void {
  if (value === undefined) delete document[name];
  else if (name !== '__proto__') document[name] = value;
  else Object.defineProperty(document, name, { value, enumerable: true, writable: true, configurable: true });
}

export function mapFields(document: Document, map: (value: unknown, name: string) => unknown): Document {
  const result: Document = {};
  for (const name of Object.keys(document)) setField(result, name, map(document[name], name));
  return result;
}

export function isTruthy(value: unknown): boolean {
  return value != null && value !== false && value !== 0;
}

/** The BSON type that the value has once the driver has stored it. */
export function typeName(value: unknown): string {
  if (value === undefined) return 'missing';
  if (value === null) return 'null';
  if (typeof value === 'number') return (value | 0) === value ? 'int' : 'double';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (Array.isArray(value)) return 'array';
  if (value instanceof Date) return 'date';
  return value instanceof RegExp ? 'regex' : 'object';
}

/** Where a value's type stands in MongoDB's order. */
export function typeRank(value: unknown): number {
  if (typeof value === 'number') return 2;
  if (typeof value === 'string') return 3;
  if (value == null) return value === null ? 1 : 0;
  if (typeof value === 'boolean') return 6;
  if (Array.isArray(value)) return 5;
  if (value instanceof Date) return 7;
  return value instanceof RegExp ? 8 : 4;
}

/** MongoDB's order of values: negative, zero or positive. The order of fields and elements counts. */
export function compare(a: unknown, b: unknown): number {
  if (a === b) return 0;
  const byType = typeRank(a) - typeRank(b);
  if (byType !== 0) return byType;
  if (typeof a === 'string' || a instanceof RegExp) return compareText(String(a), String(b));
  if (Array.isArray(a)) return compareLists(a, b as unknown[], compare);
  if (isDocument(a)) return compareLists(Object.entries(a), Object.entries(b as Document), compareFields);
  const [x, y] = [Number(a), Number(b)];
  return Number(Number.isNaN(y)) - Number(Number.isNaN(x)) || x - y || 0;
}

/** A key for a Map or Set, the same for values that are equal. */
export function keyOf(value: unknown): unknown {
  if (typeof value === 'string') return value.startsWith('\0') ? `\0${JSON.stringify(value)}` : value;
  return typeof value === 'object' && value !== null ? `\0${spell(value)}` : value;
}

/** A value for an error message. */
export function show(value: unknown): string {
  const text = value === undefined ? 'nothing' : spell(value);
  return text.length > 120 ? `${text.slice(0, 120).toWellFormed()}…` : text;
}

function spell(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (value instanceof Date) return `Date(${value.getTime()})`;
  if (!isDocument(value)) return String(value);
  return `{${Object.keys(value)
    .map((name) => `${JSON.stringify(name)}:${spell(value[name])}`)
    .join()}}`;
}

function compareLists<T>(a: T[], b: T[], compareItems: (a: T, b: T) => number): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compareItems(a[i] as T, b[i] as T);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

function compareFields([aName, a]: [string, unknown], [bName, b]: [string, unknown]): number {
  return typeRank(a) - typeRank(b) || compareText(aName, bName) || compare(a, b);
}

/** By code point, as UTF-8 sorts. JavaScript's `<` puts emoji before U+E000. */
function compareText(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a.charCodeAt(i) === b.charCodeAt(i)) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

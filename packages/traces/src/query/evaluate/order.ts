import { InputError } from '@console-mcp/core';
import { allAt, parsePath } from './paths.js';
import { compare, isDocument, show, type Document } from './values.js';

export interface Order {
  keysOf(document: Document): unknown[];
  compare(a: unknown[], b: unknown[]): number;
}

/** The order of a sort specification, such as `{"rawTrace.timestamp": -1}`. */
export function compileOrder(specification: unknown): Order {
  const entries = isDocument(specification) ? Object.entries(specification) : [];
  if (entries.length === 0 || entries.some(([, direction]) => direction !== 1 && direction !== -1)) {
    throw new InputError(
      `A sort gives one or more fields, each 1 (ascending) or -1 (descending); got ${show(specification)}.`,
    );
  }
  const fields = entries.map(([path, direction]) => ({
    path: parsePath(path),
    direction: direction as number,
  }));
  return {
    keysOf: (document) => fields.map(({ path, direction }) => sortKey(allAt(document, path), direction)),
    compare(a, b) {
      for (let i = 0; i < fields.length; i++) {
        const order = compare(a[i], b[i]);
        if (order !== 0) return order * (fields[i]?.direction ?? 1);
      }
      return 0;
    },
  };
}

/** An array sorts by its element that comes first; an empty one before null; a missing field as null. */
function sortKey(values: unknown[], direction: number): unknown {
  if (values.length <= 1 && !Array.isArray(values[0])) return values[0] ?? null;
  return values
    .flatMap((value) => (Array.isArray(value) ? (value.length > 0 ? value : [undefined]) : [value ?? null]))
    .reduce((best, value) => (compare(value, best) * direction < 0 ? value : best));
}

/** Keeps the first `limit` items of an order, in memory for twice as many. Ties stay as they came. */
export class Leaders<Item> {
  private entries: { keys: unknown[]; item: Item }[] = [];
  private cutoff: unknown[] | undefined;

  constructor(
    private readonly compareKeys: Order['compare'],
    private readonly limit: number,
  ) {}

  add(keys: unknown[], item: Item): void {
    if (this.cutoff && this.compareKeys(keys, this.cutoff) >= 0) return;
    if (this.entries.push({ keys, item }) >= this.limit * 2) this.trim();
  }

  items(): Item[] {
    this.trim();
    return this.entries.map(({ item }) => item);
  }

  private trim(): void {
    this.entries = this.entries.sort((a, b) => this.compareKeys(a.keys, b.keys)).slice(0, this.limit);
    this.cutoff = this.entries[this.limit - 1]?.keys;
  }
}

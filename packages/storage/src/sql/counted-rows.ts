import type { Cell } from './columns.js';

// A query that only counts cannot tell a thousand equal rows from one row with a weight of 1,000. So it is
// given the one, which spares SQLite the inserting and the sorting that would take most of its time.

const MAX_DISTINCT = 50_000;
const COUNT = /(?<=\0)count\0\(\0(?:[*1]\0)?\)/g;
/** What needs each row by itself, or brings in other rows. */
const NEEDS_ROWS =
  /^(?:select|join|union|except|intersect|over|filter|random\w*|id|rowid|oid|_rowid_|["`[].*|count|sum|total|avg|median|percentile\w*|group_concat|string_agg|jsonb?_group_\w+)$/;

/** The same query over weighted rows, if the one SELECT that reads `lines` does nothing but count them. */
export function countByWeight(tokens: readonly string[]): string[] | undefined {
  const table = tokens.findIndex((token, at) => token === 'lines' && tokens[at - 1] === 'from');
  const follows = /^(?:where|group|order|limit|[);])$/.test(tokens[table + 1] ?? ';');
  if (table < 0 || !follows) return undefined;
  const [start, end] = [edge(tokens, table, -1), edge(tokens, table, 1)];
  const own = tokens.slice(start + 1, end).join('\0');
  const others = own.replace(COUNT, '').split('\0');
  const needsRows = (token: string, at: number) =>
    at > 0 && NEEDS_ROWS.test(token) && others[at + 2] !== 'distinct';
  const weighted = own.replace(COUNT, 'ifnull(sum(weight), 0)');
  if (others[0] !== 'select' || weighted === own || others.some(needsRows)) return undefined;
  return [...tokens.slice(0, start + 1), ...weighted.split('\0'), ...tokens.slice(end)];
}

/** The index of the bracket that encloses a token on one side, or else the one past that end. */
function edge(tokens: readonly string[], at: number, step: 1 | -1): number {
  for (let depth = 0; tokens[at] !== undefined; at += step) {
    depth += step * (Number(tokens[at] === '(') - Number(tokens[at] === ')'));
    if (depth < 0) break;
  }
  return at;
}

interface Node {
  weight: number;
  next?: Map<Cell, Node>;
}

/** Collects rows, and hands each distinct one on with its weight as a further cell. */
export class CountedRows {
  #root: Node = { weight: 0 };
  #distinct: [Cell[], Node][] = [];

  constructor(private readonly insert: (row: Cell[]) => void) {}

  add(row: readonly Cell[]): void {
    let node = this.#root;
    for (const cell of row) {
      let next = (node.next ??= new Map()).get(cell) as Node | undefined;
      if (!next) node.next.set(cell, (next = { weight: 0 }));
      node = next;
    }
    if (node.weight++ === 0 && this.#distinct.push([[...row], node]) >= MAX_DISTINCT) this.flush();
  }

  flush(): void {
    for (const [row, { weight }] of this.#distinct) this.insert([...row, weight]);
    [this.#root, this.#distinct] = [{ weight: 0 }, []];
  }
}

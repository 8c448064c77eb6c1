import type { Connection } from '../database/connection.js';
import type { Shape } from './write.js';

type Document = Record<string, unknown>;

/** The names of the fields to read, at the top level and in `rawTrace` alike. */
export type TraceFields = ReadonlySet<string> | 'all';

/** A trace as it was found. It is decoded on demand, since a scan seldom needs every field. */
export interface StoredTrace {
  read(fields: TraceFields): Document;
}

export const COLUMNS = 'id, time, shape_id, raw_id, parent_id, trace_id, function_name, variable_name, rest';

type Text = string | null;
export type Row = [number, number | null, number, string, Text, Text, Text, Text, string];

interface Layout extends Omit<Shape, 'keys' | 'lock'> {
  keys: string[];
  traceKeys: string[];
}

/** Turns the rows of one scan into traces. */
export function traceDecoder(connection: Connection): (row: Row) => StoredTrace | undefined {
  const layouts = new Map<number, Layout | undefined>();
  return (row) => {
    if (!layouts.has(row[2])) layouts.set(row[2], readLayout(connection, row[2]));
    const layout = layouts.get(row[2]);
    return layout && new RowTrace(connection, layout, row);
  };
}

/** None for an import that is under way, or a shape that was pruned since the row was read. */
function readLayout(connection: Connection, id: number): Layout | undefined {
  const shape = connection
    .statement<Omit<Shape, 'lock'>>(
      `SELECT run_id AS runId, process_name AS processName, process_id AS processId, action, keys
       FROM trace_shapes WHERE id = ? AND lock IS NULL`,
    )
    .get(id);
  if (!shape) return undefined;
  const [keys, traceKeys] = JSON.parse(shape.keys) as [string[], string[]];
  return { ...shape, keys, traceKeys };
}

class RowTrace implements StoredTrace {
  #rest: unknown[] | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly layout: Layout,
    private readonly row: Row,
  ) {}

  read(fields: TraceFields): Document {
    const rawTrace: Document = {};
    const document: Document = {};
    // `rest` holds the values of rawTrace first, then those of the document.
    let position = 0;
    for (const key of this.layout.traceKeys) {
      const column = this.#traceColumn(key);
      if (fields === 'all' || fields.has(key)) define(rawTrace, key, column ?? this.#restAt(position));
      if (column === null) position++;
    }
    for (const key of this.layout.keys) {
      const wanted = fields === 'all' || fields.has(key);
      if (key === 'rawTrace') document.rawTrace = rawTrace;
      else if (key === 'rawId') document.rawId = this.row[3];
      else if (key === 'parentId') document.parentId = this.row[4];
      else if (key === 'children' && this.layout.runId !== null) {
        if (wanted) document.children = this.#children();
      } else {
        const { processName, processId } = this.layout;
        const column = key === 'process_name' ? processName : key === 'process_id' ? processId : null;
        if (wanted) define(document, key, column ?? this.#restAt(position));
        if (column === null) position++;
      }
    }
    return document;
  }

  #traceColumn(key: string): string | number | null {
    if (key === 'id') return this.row[5] ?? this.row[3];
    if (key === 'action') return this.layout.action;
    if (key === 'timestamp') return this.row[1];
    if (key === 'functionName') return this.row[6];
    return key === 'variableName' ? this.row[7] : null;
  }

  #restAt(position: number): unknown {
    return (this.#rest ??= JSON.parse(this.row[8]) as unknown[])[position];
  }

  /** Calls arrive as they end. Within a millisecond, their ids tell which began first. */
  #children(): string[] {
    const children = this.connection
      .statement<[string, number]>('SELECT raw_id, time FROM traces WHERE parent_id = ?')
      .raw()
      .all(this.row[3]);
    return children
      .sort(([a, aTime], [b, bTime]) => aTime - bTime || a.length - b.length || (a < b ? -1 : 1))
      .map(([id]) => id);
  }
}

function define(target: Document, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

import type { Connection } from '../database/connection.js';
import { Column, type Row, type RowReader } from './rows.js';
import type { Keys, Shape } from './write.js';

type Document = Record<string, unknown>;

/** The names of the fields to read, at the top level and in `rawTrace` alike. */
export type TraceFields = ReadonlySet<string> | 'all';

/** A trace as it was found. It is decoded on demand, since a scan seldom needs every field. */
export interface StoredTrace {
  read(fields: TraceFields): Record<string, unknown>;
}

interface Layout extends Omit<Shape, 'keys' | 'lock'> {
  keys: string[];
  traceKeys: string[];
  /** Where in `rest` the keys without a column have their values. */
  positions: Map<string, number>;
  tracePositions: Map<string, number>;
}

/** Turns the rows of one scan into traces. */
export function traceDecoder(connection: Connection, rows: RowReader): (row: Row) => StoredTrace | undefined {
  const layouts = new Map<number, Layout | undefined>();
  return (row) => {
    if (!layouts.has(row[2])) layouts.set(row[2], readLayout(connection, row[2]));
    const layout = layouts.get(row[2]);
    return layout && new RowTrace(rows, layout, row);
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
  const { keys, traceKeys, rest, traceRest } = JSON.parse(shape.keys) as Keys;
  const tracePositions = new Map(traceRest.map((key, index) => [key, index]));
  const positions = new Map(rest.map((key, index) => [key, traceRest.length + index]));
  return { ...shape, keys, traceKeys, positions, tracePositions };
}

class RowTrace implements StoredTrace {
  #rest: unknown[] | undefined;

  constructor(
    private readonly rows: RowReader,
    private readonly layout: Layout,
    private readonly row: Row,
  ) {}

  read(fields: TraceFields): Document {
    const { keys, traceKeys } = this.layout;
    const rawTrace: Document = {};
    const document: Document = {};
    for (const key of traceKeys) {
      if (fields === 'all' || fields.has(key)) define(rawTrace, key, this.#traceField(key));
    }
    for (const key of keys) {
      if (key === 'rawTrace') document.rawTrace = rawTrace;
      else if (fields === 'all' || fields.has(key)) define(document, key, this.#field(key));
    }
    return document;
  }

  #traceField(key: string): unknown {
    const position = this.layout.tracePositions.get(key);
    if (position !== undefined) return this.#restAt(position);
    if (key === 'id') return this.#text(Column.traceId) ?? this.#text(Column.rawId);
    if (key === 'action') return this.layout.action;
    if (key === 'timestamp') return this.row[1];
    return this.#text(key === 'functionName' ? Column.functionName : Column.variableName);
  }

  #field(key: string): unknown {
    const position = this.layout.positions.get(key);
    if (position !== undefined) return this.#restAt(position);
    if (key === 'children') return this.#children();
    if (key === 'process_name') return this.layout.processName;
    if (key === 'process_id') return this.layout.processId;
    return this.#text(key === 'rawId' ? Column.rawId : Column.parentId);
  }

  #restAt(position: number): unknown {
    return (this.#rest ??= JSON.parse(this.#text(Column.rest) ?? '[]') as unknown[])[position];
  }

  #text(column: number): string | null {
    return this.rows.get(this.row, column);
  }

  /** Calls arrive as they end. Within a millisecond, their ids tell which began first. */
  #children(): string[] {
    const text = this.#text(Column.children) ?? '[]';
    if (text === '[]') return [];
    return (JSON.parse(text) as [string, number][])
      .sort(([a, aTime], [b, bTime]) => aTime - bTime || a.length - b.length || (a < b ? -1 : 1))
      .map(([id]) => id);
  }
}

function define(target: Document, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

import type { TraceDocument } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';

/** What a recorder gives. The store knows the process, and derives `children`. */
export type TraceRecord = Omit<TraceDocument, 'children' | 'process_name' | 'process_id'>;

/** What else a recorder has to say. Giving it, even empty, marks the run as traced. */
export interface TraceRemarks {
  /** The ids of records to delete. */
  dropped: readonly string[];
  notices: readonly string[];
  build: number;
}

export interface Shape {
  runId: number | null;
  processName: string | null;
  processId: number | null;
  action: string;
  keys: string;
  lock: string | null;
}

/** The names of a document's fields and of its `rawTrace`'s, in order. */
export interface Keys {
  keys: string[];
  traceKeys: string[];
  /** Those whose values are in the column `rest`, where `rawTrace`'s come first. */
  rest: string[];
  traceRest: string[];
}
type TraceKeys = Pick<Keys, 'traceKeys' | 'traceRest'>;

const RECORDED_KEYS = ['rawId', 'parentId', 'children', 'rawTrace', 'process_name', 'process_id'];

// A statement that can neither abort nor change two rows needs no journal of its own, which an upsert does.
const INSERT = `INSERT OR IGNORE INTO traces
  (shape_id, parent_id, trace_id, time, function_name, variable_name, rest, raw_id, stored_at)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const REPLACE = `UPDATE traces
  SET (shape_id, parent_id, trace_id, time, function_name, variable_name, rest) = (?, ?, ?, ?, ?, ?, ?)
  WHERE raw_id = ?`;

/** A record replaces an earlier one with its `rawId`. Runs in a write transaction. */
export function writeRecords(connection: Connection, runId: number, records: readonly TraceRecord[]): void {
  const now = Date.now();
  const run = connection
    .statement<{ name: string }>('UPDATE runs SET stored_at = ? WHERE id = ? RETURNING name')
    .get(now, runId);
  const source = { runId, processName: run?.name ?? null, processId: runId, lock: null };
  const insert = connection.statement(INSERT);
  const shapes: (TraceKeys & { action: string; id: number })[] = [];
  for (const record of records) {
    const { traceKeys, traceRest, values } = splitTrace(record.rawTrace);
    const { action } = record.rawTrace;
    let shape = shapes.find(
      (known) =>
        known.action === action &&
        areEqual(known.traceKeys, traceKeys) &&
        areEqual(known.traceRest, traceRest),
    );
    if (!shape) {
      const keys = JSON.stringify({ keys: RECORDED_KEYS, traceKeys, rest: [], traceRest } satisfies Keys);
      shape = { action, traceKeys, traceRest, id: findOrAddShape(connection, { ...source, action, keys }) };
      shapes.push(shape);
    }
    const row = toRow(shape.id, record, values);
    if (insert.run(...row, now).changes === 0) connection.statement(REPLACE).run(...row);
  }
}

/** Runs in a write transaction. */
export function writeRemarks(
  connection: Connection,
  runId: number,
  { dropped, notices, build }: TraceRemarks,
): void {
  connection
    .statement('DELETE FROM traces WHERE raw_id IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify(dropped));
  connection
    .statement(
      "UPDATE runs SET trace_notices = coalesce(trace_notices, '') || ?, trace_build = ? WHERE id = ?",
    )
    .run(notices.map((notice) => `${notice}\n`).join(''), build, runId);
}

/** Stores documents as they are, but none whose `rawId` is known. Gives the number added. */
export function writeDocuments(
  connection: Connection,
  lock: string,
  documents: readonly TraceDocument[],
): number {
  const insert = connection.statement(INSERT);
  const shapeIds = new Map<string, number>();
  const now = Date.now();
  let added = 0;
  for (const document of documents) {
    const processName = textOrNull(document.process_name);
    const processId = numberOrNull(document.process_id);
    const { traceKeys, traceRest, values } = splitTrace(document.rawTrace);
    const own: Keys = { keys: [], traceKeys, rest: [], traceRest };
    for (const [key, value] of Object.entries(document)) {
      if (value === undefined) continue;
      own.keys.push(key);
      if (key === 'rawId' || key === 'parentId' || key === 'rawTrace') continue;
      if (key === 'process_name' ? processName !== null : key === 'process_id' && processId !== null)
        continue;
      own.rest.push(key);
      values.push(value);
    }
    const { action } = document.rawTrace;
    const name = JSON.stringify([processName, processId, action, own]);
    let shapeId = shapeIds.get(name);
    if (shapeId === undefined) {
      const keys = JSON.stringify(own);
      shapeIds.set(
        name,
        (shapeId = findOrAddShape(connection, { runId: null, processName, processId, action, keys, lock })),
      );
    }
    added += insert.run(...toRow(shapeId, document, values), now).changes;
  }
  return added;
}

/** `values` are those of the keys that have no column, or whose column takes another type. */
function splitTrace(trace: TraceRecord['rawTrace']): TraceKeys & { values: unknown[] } {
  const split = { traceKeys: [] as string[], traceRest: [] as string[], values: [] as unknown[] };
  for (const key in trace) {
    const value = trace[key];
    if (value === undefined) continue;
    split.traceKeys.push(key);
    if (key === 'id' || key === 'action' || (key === 'timestamp' && Number.isFinite(value))) continue;
    if (typeof value === 'string' && (key === 'functionName' || key === 'variableName')) continue;
    split.traceRest.push(key);
    split.values.push(value);
  }
  return split;
}

function toRow(shapeId: number, { rawId, parentId, rawTrace }: TraceRecord, rest: unknown[]): unknown[] {
  return [
    shapeId,
    parentId ?? null,
    rawTrace.id === rawId ? null : (rawTrace.id ?? ''),
    numberOrNull(rawTrace.timestamp),
    textOrNull(rawTrace.functionName),
    textOrNull(rawTrace.variableName),
    JSON.stringify(rest),
    rawId,
  ];
}

/** Looked up in each transaction, as pruning removes a shape with its last trace. */
function findOrAddShape(connection: Connection, shape: Shape): number {
  const known = connection
    .statement<{ id: number }>(
      `SELECT id FROM trace_shapes INDEXED BY trace_shapes_by_run
       WHERE run_id IS :runId AND action = :action AND keys = :keys AND process_id IS :processId
         AND process_name IS :processName AND lock IS :lock`,
    )
    .get(shape);
  if (known) return known.id;
  const { lastInsertRowid } = connection
    .statement(
      `INSERT INTO trace_shapes (run_id, process_name, process_id, action, keys, lock)
       VALUES (:runId, :processName, :processId, :action, :keys, :lock)`,
    )
    .run(shape);
  return Number(lastInsertRowid);
}

function areEqual(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((key, index) => key === b[index]);
}

function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

function numberOrNull(value: unknown): number | null {
  return Number.isFinite(value) ? (value as number) : null;
}

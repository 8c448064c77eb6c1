import type { Connection } from '../database/connection.js';

/** A trace must meet all that is given. A list means any of its values. */
export interface TraceConditions {
  rawId?: readonly string[];
  /** `rawTrace.id` where it differs from `rawId`. Null, beside `rawId`, stands for the others. */
  traceId?: readonly string[] | null;
  /** Null stands for the traces without a parent. */
  parentId?: readonly string[] | null;
  functionName?: readonly string[];
  variableName?: readonly string[];
  action?: readonly string[];
  processName?: readonly string[];
  processId?: readonly number[];
  /** Fields that `rawTrace` has, all of them. */
  has?: readonly string[];
  /** Inclusive. */
  minTime?: number;
  maxTime?: number;
}

/** A condition on one column, which has the index `traces_by_<column>`. */
export interface Term {
  column: string;
  sql: string;
  values: unknown[];
}

export interface Plan {
  /** Those other than time. */
  terms: Term[];
  time: { min: number; max: number } | null;
  /** The column whose index drives the search, or null for none. */
  driver: string | null;
  /** Even that index gives many rows. */
  isWide: boolean;
}

/** Sorting this many index entries takes about a millisecond. */
const FEW = 5000;

/** SQLite has no statistics here, and would as soon search by action as by id; so count. */
export function planSearch(connection: Connection, conditions: TraceConditions, inTimeOrder: boolean): Plan {
  const { minTime, maxTime } = conditions;
  const time =
    (minTime ?? maxTime) === undefined ? null : { min: minTime ?? -Infinity, max: maxTime ?? Infinity };
  const terms = [
    anyOf('raw_id', conditions.rawId),
    anyOf('trace_id', conditions.traceId),
    anyOf('parent_id', conditions.parentId),
    anyOf('variable_name', conditions.variableName),
    anyOf('function_name', conditions.functionName),
    anyOf('shape_id', findShapes(connection, conditions)),
  ].filter((term) => term !== undefined);

  const candidates = time
    ? [{ column: 'time', sql: 'time BETWEEN ? AND ?', values: [time.min, time.max] }, ...terms]
    : terms;
  const byId = conditions.rawId ?? conditions.traceId;
  if (byId || (!time && !inTimeOrder && terms.length <= 1)) {
    return { terms, time, driver: terms[0]?.column ?? null, isWide: false };
  }
  let fewest = { column: candidates[0]?.column ?? null, count: FEW };
  for (const { column, sql, values } of candidates) {
    const count = connection
      .statement<number>(
        `SELECT count(*) FROM (SELECT 1 FROM traces INDEXED BY traces_by_${column} WHERE ${sql} LIMIT +?)`,
      )
      .pluck()
      .get(...values, fewest.count)!;
    if (count < fewest.count) fewest = { column, count };
  }
  return { terms, time, driver: fewest.column, isWide: fewest.count === FEW };
}

function findShapes(connection: Connection, conditions: TraceConditions): number[] | undefined {
  const terms = [
    anyOf('action', conditions.action),
    anyOf('process_name', conditions.processName),
    anyOf('process_id', conditions.processId),
    ...(conditions.has ?? []).slice(0, 4).map((key) => ({
      sql: "EXISTS (SELECT 1 FROM json_each(keys, '$.traceKeys') WHERE value = ?)",
      values: [key],
    })),
  ].filter((term) => term !== undefined);
  if (terms.length === 0) return undefined;
  return connection
    .statement<number>(`SELECT id FROM trace_shapes WHERE ${terms.map(({ sql }) => sql).join(' AND ')}`)
    .pluck()
    .all(...terms.flatMap(({ values }) => values));
}

function anyOf(column: string, values: readonly unknown[] | null | undefined): Term | undefined {
  if (values === null) return { column, sql: `${column} IS NULL`, values: [] };
  if (!values) return undefined;
  if (values.length === 1) return { column, sql: `${column} = ?`, values: [...values] };
  return { column, sql: `${column} IN (SELECT value FROM json_each(?))`, values: [JSON.stringify(values)] };
}

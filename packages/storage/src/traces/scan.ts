import type { Connection } from '../database/connection.js';
import { planSearch, type Plan, type TraceConditions } from './plan.js';
import { RowReader, type Row } from './rows.js';
import { traceDecoder, type StoredTrace } from './stored-trace.js';

export interface TraceSearch {
  /** A trace must meet one of these. All traces, if omitted. */
  anyOf?: readonly TraceConditions[];
  /** Asks for the order of timestamps, rising or falling. */
  timeOrder?: 1 | -1;
  /** How many traces will probably be read. */
  expected?: number;
}

export interface TraceScan extends Iterable<StoredTrace> {
  /** False where the order was not asked for, or some timestamps are not numbers. */
  inTimeOrder: boolean;
}

const LARGEST_PAGE = 4096;

/**
 * Finds traces by their indexes, in the order of arrival unless time is the better one. It reads a
 * page at a time and keeps no cursor open, so scans can nest and be dropped at any point.
 */
export function scanTraces(
  connection: Connection,
  { anyOf = [{}], timeOrder, expected = 128 }: TraceSearch,
): TraceScan {
  const inTimeOrder =
    timeOrder !== undefined && !connection.statement('SELECT 1 FROM traces WHERE time IS NULL').get();
  const plans = anyOf.map((conditions) => planSearch(connection, conditions, inTimeOrder));
  const isLongPeriod = plans.every(({ driver, isWide }) => driver === 'time' && isWide);
  const order = inTimeOrder ? timeOrder : isLongPeriod ? 1 : undefined;
  return {
    inTimeOrder,
    *[Symbol.iterator]() {
      const reader = new RowReader(connection);
      const decode = traceDecoder(connection, reader);
      let rows: Row[] = [];
      for (let wanted = expected; plans.length > 0; wanted *= 4) {
        const size = Math.min(wanted, LARGEST_PAGE);
        const page = { order, last: rows.at(-1), size, columns: reader.nextColumns(rows.length) };
        rows = connection.explaining(() => readPage(connection, plans, page));
        for (const row of rows) {
          const trace = decode(row);
          if (trace) yield trace;
        }
        if (rows.length < size) return;
      }
    },
  };
}

interface Page {
  /** By time, or else by id. */
  order: 1 | -1 | undefined;
  /** The row that ended the page before. */
  last: Row | undefined;
  size: number;
  columns: string;
}

function readPage(connection: Connection, plans: Plan[], page: Page): Row[] {
  const { order, size, columns } = page;
  // Without the +, SQLite prepares the statement again for each limit.
  const ending = `ORDER BY ${order === undefined ? 'id' : order > 0 ? 'time, id' : 'time DESC, id DESC'} LIMIT +?`;
  const searches = plans.map((plan) => searchAfter(plan, page));
  const read = (sql: string, values: unknown[]) =>
    connection
      .statement<Row>(sql)
      .raw()
      .all(...values, size);
  const [only, other] = searches;
  if (only && !other && only.isOrdered) return read(`SELECT ${columns} ${only.sql} ${ending}`, only.values);
  // Only ids pass through the sorter.
  const ids = searches.flatMap(({ sql, values }) =>
    connection
      .statement<number>(`SELECT id ${sql} ${ending}`)
      .pluck()
      .all(...values, size),
  );
  return read(
    `SELECT ${columns} FROM traces NOT INDEXED WHERE id IN (SELECT value FROM json_each(?)) ${ending}`,
    [JSON.stringify(ids)],
  );
}

function searchAfter(
  { terms, time, driver, isWide }: Plan,
  { order, last }: Page,
): { sql: string; values: unknown[]; isOrdered: boolean } {
  const where: { sql: string; values: unknown[] }[] = [...terms];
  let { min, max } = time ?? { min: -Infinity, max: Infinity };
  if (last && order) {
    const [id, lastTime] = last as [number, number, ...unknown[]];
    if (order > 0) min = Math.max(min, lastTime);
    else max = Math.min(max, lastTime);
    where.push({ sql: `(time <> ? OR id ${order > 0 ? '>' : '<'} ?)`, values: [lastTime, id] });
  } else if (last) where.push({ sql: 'id > ?', values: [last[0]] });
  if (time || order) where.push({ sql: 'time BETWEEN ? AND ?', values: [min, max] });

  // An index with many rows is of use only if it gives them in the order wanted.
  const column = isWide && order ? 'time' : isWide && driver === 'time' ? (terms[0]?.column ?? null) : driver;
  const term = terms.find((each) => each.column === column);
  return {
    sql: `FROM traces ${column ? `INDEXED BY traces_by_${column}` : 'NOT INDEXED'}
          WHERE ${where.map(({ sql }) => sql).join(' AND ') || 'true'}`,
    values: where.flatMap(({ values }) => values),
    isOrdered: order
      ? column === 'time'
      : column === null || (term !== undefined && !term.sql.includes(' IN ')),
  };
}

import { InputError, type LineQuery, type LogStore } from '@console-mcp/core';
import type { Database } from 'better-sqlite3';
import { openSqlite } from '../database/sqlite.js';
import { CellReader } from './cells.js';
import { COLUMNS, type Cell } from './columns.js';
import { CountedRows } from './counted-rows.js';
import { addFunctions, FUNCTIONS } from './functions.js';
import { Inserter } from './inserter.js';
import { planQuery, type Plan } from './plan.js';
import { columnOf } from './push-down.js';

export interface SqlQuery extends LineQuery {
  /** One SQLite `SELECT` over the table `lines`, which holds the lines that the rest of the query chooses. */
  sql: string;
  /** The most rows to give. */
  limit: number;
}

export interface SqlResult {
  columns: string[];
  rows: (string | number | null)[][];
  /** How many rows there are, with those left out. */
  total: number;
  /** How many lines the table held, and of how many runs. */
  lines: number;
  runs: number;
  /** Fields that the query names, and that none of the lines has. */
  unseenFields: string[];
}

const MAX_CELL_CHARS = 100_000;
const MAX_RESULT_CHARS = 4_000_000;
/** As in `fields->'req'->>'url'` and `'$.req.url'`. */
const WALKS_OBJECTS = /->(?!>)|'\s*->|'\$\.[^"']*\./;

/**
 * Answers a query from any store's lines, in a database in memory that holds nothing else. It sets no limits, and
 * may never return: call it in a process of its own. `onRead` is told how many lines there are so far.
 */
export async function querySql(
  store: LogStore,
  query: SqlQuery,
  onRead: (lines: number, isAll: boolean) => void,
): Promise<SqlResult> {
  const db = openSqlite(':memory:');
  try {
    db.exec('PRAGMA temp_store = MEMORY; PRAGMA page_size = 16384');
    addFunctions(db);
    const plan = explained(() => planQuery(db, query.sql));
    const read = await fill(db, plan, store, query, onRead);
    db.exec([...plan.indexes, 'PRAGMA query_only = ON'].join(';'));
    return { columns: plan.names, ...explained(() => rowsOf(db, plan.sql, query.limit)), ...read };
  } finally {
    db.close();
  }
}

async function fill(
  db: Database,
  { sql, derived, isWeighted, ...plan }: Plan,
  store: LogStore,
  query: LineQuery,
  onRead: (lines: number, isAll: boolean) => void,
): Promise<Pick<SqlResult, 'lines' | 'runs' | 'unseenFields'>> {
  const columns = isWeighted ? plan.columns : (['id', ...plan.columns] as const);
  const reader = explained(() => new CellReader(columns, derived, WALKS_OBJECTS.test(sql)));
  const added = [...derived.map((_, at) => columnOf(at)), ...(isWeighted ? ['weight'] : [])];
  const table = new Inserter(db, [...columns, ...added]);
  const rows = isWeighted ? new CountedRows((row) => table.add(row)) : table;
  const take = (row: readonly Cell[]) => rows.add(row);
  const runs = new Set<number>();
  let lines = 0;
  db.exec('BEGIN');
  for await (const batch of store.readLines({ ...query, withoutText: !reader.needsText })) {
    onRead((lines += batch.lines.length), false);
    runs.add(batch.runId);
    reader.read(batch, take);
  }
  rows.flush();
  table.flush();
  const patterns = reader.patterns();
  db.function('pattern_at', (index: string) => patterns[Number(index)]);
  if (patterns.length > 0) db.exec('UPDATE lines SET pattern = pattern_at(pattern)');
  db.exec('COMMIT');
  onRead(lines, true);
  return { lines, runs: runs.size, unseenFields: [...reader.unseenFields] };
}

function rowsOf(db: Database, sql: string, limit: number): Pick<SqlResult, 'rows' | 'total'> {
  const rows: SqlResult['rows'] = [];
  let [total, room] = [0, MAX_RESULT_CHARS];
  for (const row of db.prepare<[], unknown[]>(sql).raw().safeIntegers().iterate()) {
    if (total++ >= limit || room < 0) continue;
    const cells = row.map(toJsonValue);
    for (const cell of cells) room -= String(cell).length;
    rows.push(cells);
  }
  return { rows, total };
}

/** What JSON cannot hold exactly becomes text. */
function toJsonValue(value: unknown): string | number | null {
  if (value === null || Number.isFinite(value)) return value as number | null;
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  const text = Buffer.isBuffer(value) ? `x'${value.toString('hex', 0, MAX_CELL_CHARS)}'` : String(value);
  return text.length > MAX_CELL_CHARS ? `${text.slice(0, MAX_CELL_CHARS)}…` : text;
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = (error as Error).message.slice(0, 500).replace(/\.$/, '');
    throw new InputError(
      `Bad sql: ${fault}. The table is lines(${Object.keys(COLUMNS).join(', ')}). ` +
        `Read a field as fields->>'name'. Functions beyond SQLite's: ${FUNCTIONS}.`,
    );
  }
}

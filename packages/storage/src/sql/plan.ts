import type { Database } from 'better-sqlite3';
import { COLUMNS, type Column } from './columns.js';
import { countByWeight } from './counted-rows.js';
import { joinKeys } from './join-keys.js';
import { columnOf, pushDown, seesAddedColumns, type Derived } from './push-down.js';
import { tokensOf, unquoted } from './tokens.js';

/** How to answer a query with the least work. */
export interface Plan {
  /** Gives the same rows as the query that was asked. */
  sql: string;
  /** The names that the query gives to its result's columns. */
  names: string[];
  /** The table's own columns that it reads. The others stay empty. */
  columns: Column[];
  derived: Derived[];
  /** Equal rows are to be inserted once, with their number in the column `weight`. */
  isWeighted: boolean;
  /** To be created once the lines are in. */
  indexes: string[];
}

const NAMES = Object.keys(COLUMNS) as Column[];
/** SQLite's own tables, which tell of the database and the machine. */
const BUILT_IN =
  /^(?:sqlite_(?:temp_)?(?:master|schema)|sqlite_(?:dbpage|stmt|stat\d)|dbstat|pragma_\w+|fts\d\w+)$/i;

/** Creates the table `lines` in an empty database. Throws if the query is wrong, before any line is read. */
export function planQuery(db: Database, sql: string): Plan {
  const asked = tokensOf(sql);
  createTable(db, []);
  requireSelect(db, sql, asked);
  const names = db
    .prepare(sql)
    .columns()
    .map(({ name }) => name);
  if (!seesAddedColumns(asked)) {
    const { tokens, derived } = pushDown(asked);
    createTable(db, [...derived.keys()].map(columnOf).concat('weight INTEGER'));
    const pushed = attempt(() => explain(db, tokens));
    const isCountable = pushed?.scans === 1 && !pushed.columns.includes('message');
    const weighted = isCountable && !asked.includes('weight') ? countByWeight(tokens) : undefined;
    if (pushed)
      return { ...pushed, ...(weighted && explain(db, weighted)), names, derived, isWeighted: !!weighted };
    createTable(db, []);
  }
  return { ...explain(db, asked), sql, names, derived: [], isWeighted: false };
}

function createTable(db: Database, added: readonly string[]): void {
  const definitions = [...NAMES.map((name) => `${name} ${COLUMNS[name]}`), ...added];
  db.exec(`DROP TABLE IF EXISTS lines; CREATE TABLE lines (${definitions.join()})`);
}

function requireSelect(db: Database, sql: string, tokens: readonly string[]): void {
  // SQLite takes a string for a table's name too.
  const mayNameTable = (at: number) =>
    !tokens[at]!.startsWith("'") || /^(?:from|join|in|[,.(])$/.test(tokens[at - 1]!);
  const other = tokens.find((token, at) => BUILT_IN.test(unquoted(token)) && mayNameTable(at));
  if (other) throw new Error(`no such table: ${unquoted(other)}`);
  // The first word is tested first, since a PRAGMA takes effect as soon as it is prepared.
  if (!/^(?:select|with|values)$/.test(tokens[0] ?? '') || !db.prepare(sql).readonly)
    throw new Error('it must be one SELECT');
}

/** Reads from the compiled query which columns it takes from the table, and how often it opens that. */
function explain(
  db: Database,
  tokens: string[],
): Pick<Plan, 'sql' | 'columns' | 'indexes'> & { scans: number } {
  const sql = tokens.join(' ');
  const steps = db.prepare<[], { opcode: string; p1: number; p2: number }>(`EXPLAIN ${sql}`).all();
  const cursors = steps.filter(({ opcode }) => opcode === 'OpenRead').map(({ p1 }) => p1);
  const read = steps.filter(({ opcode, p1 }) => opcode === 'Column' && cursors.includes(p1));
  const columns = NAMES.filter((_, at) => read.some(({ p2 }) => p2 === at));
  return {
    sql,
    columns,
    scans: cursors.length,
    indexes: cursors.length > 1 ? chooseIndexes(db, tokens) : [],
  };
}

/** The expressions by which SQLite would look rows up. Which is best it can tell only from the lines. */
function chooseIndexes(db: Database, tokens: string[]): string[] {
  const planHas = (text: string) =>
    db
      .prepare<[], { detail: string }>(`EXPLAIN QUERY PLAN ${tokens.join(' ')}`)
      .all()
      .some(({ detail }) => detail.includes(text));
  // SQLite indexes a plain column by itself for a join, but not for a subquery that it runs for each row.
  const keys = joinKeys(tokens).filter((key) => key.includes(' ') || planHas('CORRELATED'));
  const useful = keys.filter((key) => {
    if (!attempt(() => db.prepare(`CREATE INDEX trial ON lines (${key})`).run())) return false;
    const isUsed = planHas('INDEX trial (');
    db.exec('DROP INDEX trial');
    return isUsed;
  });
  const creates = useful.map((key, at) => `CREATE INDEX key_${at} ON lines (${key})`);
  return creates.length > 0 ? [...creates, 'ANALYZE'] : [];
}

/** For SQL that we wrote from a guess. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

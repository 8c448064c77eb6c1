import type { Database } from 'better-sqlite3';
import { findRoot } from './root.js';

interface Column {
  name: string;
  dflt_value: string | null;
}

/**
 * Lets a reader that may not write read an earlier format as the current one. Migrations only add tables and
 * columns, so a temporary view with their defaults stands in for each table that they have changed.
 */
export function viewAsCurrent(earlier: Database, current: Database): void {
  const columnsOf = (sqlite: Database, table: string) =>
    sqlite.prepare<[string], Column>("SELECT * FROM pragma_table_info(?, 'main')").all(table);
  earlier.function('find_root', (cwd: unknown) => (typeof cwd === 'string' ? findRoot(cwd) : null));
  const tables = current.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
  for (const table of tables.all()) {
    const present = columnsOf(earlier, table).map(({ name }) => name);
    const added = columnsOf(current, table)
      .filter(({ name }) => !present.includes(name))
      .map(({ name, dflt_value }) => `${name === 'root' ? 'find_root(cwd)' : dflt_value} AS "${name}"`);
    if (added.length === 0) continue;
    const rest = present.length > 0 ? `, rowid AS rowid, * FROM main."${table}"` : ' WHERE 0';
    earlier.exec(`CREATE TEMP VIEW "${table}" AS SELECT ${added.join(', ')}${rest}`);
  }
}

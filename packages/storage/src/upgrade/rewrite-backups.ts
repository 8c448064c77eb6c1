import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOCK_WAIT_MS } from '../database/connection.js';
import { openSqlite } from '../database/sqlite.js';
import { explainFault } from '../store-error.js';

/** Passes every text in the first-generation files of a folder through `rewrite`, and leaves no old page. */
export function rewriteBackups(dir: string, rewrite: (text: string) => string): void {
  for (const name of readdirSync(dir).filter((it) =>
    /^console_logs\.first-generation(-\d+)?\.db$/.test(it),
  )) {
    const old = openSqlite(join(dir, name), { timeout: LOCK_WAIT_MS });
    try {
      old.function('rewrite', (value: unknown) => (typeof value === 'string' ? rewrite(value) : value));
      const names = (sql: string, value: string): string[] =>
        old.prepare<[string], string>(sql).pluck().all(value);
      const tables = "SELECT name FROM pragma_table_list WHERE type = ? AND name NOT LIKE 'sqlite%'";
      for (const table of names(tables, 'table')) {
        for (const column of names('SELECT name FROM pragma_table_info(?)', table).map(quote))
          old.exec(
            `UPDATE ${quote(table)} SET ${column} = rewrite(${column}) WHERE ${column} <> rewrite(${column})`,
          );
      }
      for (const index of names(tables, 'virtual').map(quote))
        old.exec(`INSERT INTO ${index} (${index}) VALUES ('rebuild')`);
      old.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (error) {
      throw explainFault(error, join(dir, name));
    } finally {
      old.close();
    }
  }
}

function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

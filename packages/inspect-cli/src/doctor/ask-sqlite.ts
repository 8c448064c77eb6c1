import Sqlite, { type Options } from 'better-sqlite3';

/** On Node 24, better-sqlite3 can abort the process when one of its objects is collected while idle. */
const neverCollected: object[] = [];

/** Runs the statements on a connection of their own, past the store, and gives the last one's first value. */
export function askSqlite(file: string, statements: readonly string[], options?: Options): unknown {
  const database = new Sqlite(file, options);
  neverCollected.push(database);
  try {
    let value: unknown;
    for (const sql of statements) {
      const statement = database.prepare(sql);
      neverCollected.push(statement);
      value = statement.reader ? statement.pluck().get() : statement.run();
    }
    return value;
  } finally {
    database.close();
  }
}

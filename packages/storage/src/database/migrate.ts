import { StoreError } from '../store-error.js';
import type { Connection } from './connection.js';
import MIGRATIONS from './migrations.json' with { type: 'json' };
import { findRoot } from './root.js';

/** `PRAGMA user_version` counts the migrations that a database has had. */
export const FORMAT_VERSION: number = MIGRATIONS.length;

/** Refuses a database that this release must not touch. */
export function readFormatVersion(connection: Connection): number {
  const { version, tables } = connection
    .statement<{ version: number; tables: number }>(
      'SELECT user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version',
    )
    .get()!;
  if (version > FORMAT_VERSION) {
    throw new StoreError(
      'newer_format',
      `${connection.file} has format ${version}, which is newer than this release reads (${FORMAT_VERSION}). ` +
        'It was left as it is. Upgrade Console MCP, or set CONSOLE_LOG_DIR to another folder.',
    );
  }
  if (version < 1 && tables > 0) {
    throw new StoreError(
      'corrupt',
      `${connection.file} is not a Console MCP database, and was left as it is. Set CONSOLE_LOG_DIR to another folder.`,
    );
  }
  return version;
}

export function migrate(connection: Connection): void {
  connection.write(() => {
    // Another process may have migrated while we waited for the lock.
    for (const migration of MIGRATIONS.slice(readFormatVersion(connection))) {
      connection.sqlite.exec(migration.sql);
    }
    fillRoots(connection);
    connection.sqlite.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
  });
}

/** Format 1 has no roots. */
function fillRoots({ sqlite }: Connection): void {
  const folders = sqlite.prepare<[], string>(
    'SELECT DISTINCT cwd FROM runs WHERE root IS NULL AND cwd IS NOT NULL',
  );
  const fill = sqlite.prepare('UPDATE runs SET root = ? WHERE cwd = ? AND root IS NULL');
  for (const cwd of folders.pluck().all()) fill.run(findRoot(cwd), cwd);
}

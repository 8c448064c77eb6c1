import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isAbandoned } from '../database/live-lock.js';
import { openSqlite } from '../database/sqlite.js';

/**
 * Whether a run of these roots is live, or has ended since a time: with `troubledOnly`, ended with some sign of trouble.
 * It is for a caller that must start quickly,
 * so it loads neither Drizzle nor the migrations.
 */
export function hasActivity(
  dir: string,
  roots: readonly string[],
  since: number,
  troubledOnly = false,
): boolean {
  const file = join(dir, 'console_logs.db');
  if (!existsSync(file)) return false;
  const sqlite = openSqlite(file, { readonly: true, timeout: 500 });
  try {
    const columns = sqlite.pragma('table_info(runs)') as { name: string }[];
    // The next writer upgrades an earlier format.
    if (!columns.some(({ name }) => name === 'root')) return false;
    const runs = sqlite
      .prepare<[number], { root: string | null; lock: string | null; status: string }>(
        `SELECT root, lock, status FROM runs WHERE status = 'running'
           OR (end_time >= ? ${troubledOnly ? "AND (status <> 'completed' OR error_lines > 0)" : ''})`,
      )
      .all(since);
    return runs.some(
      ({ root, lock, status }) =>
        roots.some((own) => root === own || (own.endsWith(sep) && root?.startsWith(own))) &&
        (status !== 'running' || !isAbandoned(dir, lock)),
    );
  } finally {
    sqlite.close();
  }
}

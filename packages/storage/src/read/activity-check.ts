import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { openSqlite } from '../database/sqlite.js';

/**
 * Whether a run of these roots may be live, or has ended since a time. It is for a caller that must start quickly,
 * so it loads neither Drizzle nor the migrations.
 */
export function hasActivity(dir: string, roots: readonly string[], since: number): boolean {
  const file = join(dir, 'console_logs.db');
  if (!existsSync(file)) return false;
  const sqlite = openSqlite(file, { readonly: true, timeout: 500 });
  try {
    const columns = sqlite.pragma('table_info(runs)') as { name: string }[];
    // The next writer upgrades an earlier format.
    if (!columns.some(({ name }) => name === 'root')) return false;
    const active = sqlite
      .prepare<[number], string | null>(
        `SELECT DISTINCT root FROM runs WHERE status = 'running' OR end_time >= ?`,
      )
      .pluck()
      .all(since);
    return active.some((root) =>
      roots.some((own) => root === own || (own.endsWith(sep) && root?.startsWith(own))),
    );
  } finally {
    sqlite.close();
  }
}

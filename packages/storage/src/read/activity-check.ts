import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isAbandoned } from '../database/live-lock.js';
import { openSqlite } from '../database/sqlite.js';

/** Which of the runs that have ended count: those with some sign of trouble, or those that a wrapper recorded. */
const ENDED = {
  any: 'TRUE',
  troubled: "status <> 'completed' OR error_lines > 0",
  wrapped: 'pid IS NOT NULL',
};

/**
 * Whether a run of these roots is live, or has ended since a time. It is for a caller that must start quickly,
 * so it loads neither Drizzle nor the migrations.
 */
export function hasActivity(
  dir: string,
  roots: readonly string[],
  since: number,
  ended: keyof typeof ENDED = 'any',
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
           OR (end_time >= ? AND (${ENDED[ended]}))`,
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

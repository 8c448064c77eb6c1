import { and, asc, eq, isNotNull } from 'drizzle-orm';
import { readSetting } from '../database/settings.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';

type Placed = { runId: number; name: string; project: string | null };

/**
 * A first-generation run has no project. Its errors are compared within the project in which its process
 * ran next, or they would stay `new` whatever the runs after the upgrade show.
 */
export function inheritProjects<T extends Placed>({ db, connection }: Session, items: T[]): T[] {
  const lastOldRun = readSetting(connection, 'upgrade')?.last.runs ?? -1;
  const heirs = new Map<string, string | null>();
  const heirOf = (name: string) =>
    db
      .select({ project: runs.project })
      .from(runs)
      .where(and(eq(runs.name, name), isNotNull(runs.project)))
      .orderBy(asc(runs.id))
      .get()?.project ?? null;
  return items.map((item) => {
    if (item.runId > lastOldRun) return item;
    if (!heirs.has(item.name)) heirs.set(item.name, heirOf(item.name));
    return { ...item, project: heirs.get(item.name) };
  });
}

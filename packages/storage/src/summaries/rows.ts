import type { Summary } from '@console-mcp/core';
import { and, type Column, gte, lte, type SQL, sql } from 'drizzle-orm';
import { foldCase } from '../database/fold-case.js';
import type { Session } from '../read/access.js';
import { summaries, summaryErrors } from '../schema/summaries.js';

export type Db = Session['db'];

export interface SummaryFilter {
  /** In any letter case. */
  project?: string;
  /** Epoch milliseconds. */
  since?: number;
  until?: number;
  /** Whole tags, in any letter case. */
  tags?: readonly string[];
  /** Whether a summary needs any of `tags` (the default) or all. */
  match?: 'any' | 'all';
}

export function matching({ project, since, until, tags, match }: SummaryFilter): SQL | undefined {
  const wanted = [...new Set(tags?.map(foldCase))];
  const held = sql`(SELECT count(DISTINCT fold_case(value)) FROM json_each(${summaries.tags})
    WHERE fold_case(value) IN (SELECT value FROM json_each(${JSON.stringify(wanted)})))`;
  return and(
    project === undefined ? undefined : sql`fold_case(${summaries.project}) = ${foldCase(project)}`,
    since === undefined ? undefined : gte(summaries.time, since),
    until === undefined ? undefined : lte(summaries.time, until),
    tags === undefined ? undefined : gte(held, match === 'all' ? wanted.length : 1),
  );
}

/** In the order of `ids`. */
export function readSummaries(db: Db, ids: readonly number[]): Summary[] {
  const rows = db.select().from(summaries).where(isAmong(summaries.id, ids)).all();
  const byId = new Map(
    rows.map((row) => [row.id, { id: row.id, ...contentOf(row), errors: [] as string[] }]),
  );
  const links = db
    .select({ id: summaryErrors.summaryId, fingerprint: summaryErrors.fingerprint })
    .from(summaryErrors)
    .where(isAmong(summaryErrors.summaryId, ids))
    .orderBy(sql`rowid`);
  for (const { id, fingerprint } of links.all()) byId.get(id)?.errors.push(fingerprint);
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export function contentOf(row: typeof summaries.$inferSelect): Omit<Summary, 'id' | 'errors'> {
  return {
    title: row.title,
    description: row.description,
    tags: row.tags,
    timestamp: new Date(row.time).toISOString(),
    project: row.project,
    llm_model: row.llmModel,
    files_changed: row.filesChanged,
    branch: row.branch,
    commit: row.commit,
  };
}

/** Takes one parameter, however long the list. */
export function isAmong(column: Column, values: readonly (number | string)[]): SQL {
  return sql`${column} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

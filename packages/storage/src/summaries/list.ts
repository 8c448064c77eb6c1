import { InputError, type Summary } from '@console-mcp/core';
import Sqlite from 'better-sqlite3';
import { count, desc, max, sql } from 'drizzle-orm';
import { summaries } from '../schema/summaries.js';
import { readQuery, type SummaryReading } from './query.js';
import { type Db, matching, readSummaries, type SummaryFilter } from './rows.js';
import { COLUMN_WEIGHTS, INDEXES } from './search-text.js';

const MAX_QUERY_LENGTH = 10_000;

export interface SummaryQuery extends SummaryFilter {
  /** The default is 50. */
  limit?: number;
}

export interface SummaryList {
  /** How many there are, whatever the limit. */
  total: number;
  summaries: Summary[];
}

export interface SummaryMatches extends SummaryList {
  read_as: SummaryReading;
}

export interface ProjectSummaries {
  name: string;
  summaries: number;
  last_activity: string;
}

export function listSummaries(db: Db, query: SummaryQuery): SummaryList {
  const rows = db
    .select({ id: summaries.id })
    .from(summaries)
    .where(matching(query))
    .orderBy(desc(summaries.time), desc(summaries.id))
    .all();
  return page(db, rows, query);
}

/** The first reading of the text that finds something decides. Valid FTS5 syntax decides even with nothing. */
export function searchSummaries(db: Db, text: string, query: SummaryQuery): SummaryMatches {
  if (text.trim() === '') throw new InputError('The query is empty. Give words, a path or a question.');
  if (text.length > MAX_QUERY_LENGTH) {
    throw new InputError(
      `The query has ${text.length} characters. At most ${MAX_QUERY_LENGTH} are accepted.`,
    );
  }
  for (const { readAs, expression } of readQuery(text)) {
    const rows = rank(db, expression, query);
    if (rows && (rows.length > 0 || readAs === 'fts')) return { ...page(db, rows, query), read_as: readAs };
  }
  return { total: 0, summaries: [], read_as: 'all_words' };
}

export function listProjects(db: Db): ProjectSummaries[] {
  return db
    .select({ name: summaries.project, summaries: count(), time: max(summaries.time) })
    .from(summaries)
    .groupBy(sql`fold_case(${summaries.project})`)
    .orderBy(({ time, name }) => [desc(time), name])
    .all()
    .map(({ time, ...project }) => ({ ...project, last_activity: new Date(time ?? 0).toISOString() }));
}

/** The best match first, and of equals the newest. Undefined where FTS5 cannot parse the expression. */
function rank(db: Db, expression: string, filter: SummaryFilter): { id: number }[] | undefined {
  const weights = Object.values(COLUMN_WEIGHTS).join(', ');
  const matches = indexesFor(expression).map(
    (index) =>
      sql`SELECT rowid AS hit, ${sql.raw(`bm25(${index}, ${weights})`)} AS score FROM ${sql.raw(index)}(${expression})`,
  );
  try {
    return db.all(sql`
      WITH hits AS MATERIALIZED (${sql.join(matches, sql` UNION ALL `)})
      SELECT id FROM hits JOIN ${summaries} ON id = hit WHERE ${matching(filter) ?? sql`true`}
      GROUP BY id ORDER BY min(score), time DESC, id DESC`);
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^fts5/i.test(error.message)) return undefined;
    throw error;
  }
}

function indexesFor(expression: string): readonly string[] {
  if (!expression.includes('"*')) return ['summary_stems'];
  // In a union, one index would bring back what NOT removed from the other.
  return expression.includes(' NOT ') ? ['summary_words'] : INDEXES;
}

function page(db: Db, rows: { id: number }[], { limit = 50 }: SummaryQuery): SummaryList {
  if (!(limit >= 0)) throw new InputError(`limit is ${limit}. Give a number, 0 or more.`);
  const ids = rows.slice(0, limit).map(({ id }) => id);
  return { total: rows.length, summaries: readSummaries(db, ids) };
}

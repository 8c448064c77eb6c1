import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Rows are added only by `summaries/insert.ts`, which also fills the two search indexes. */
export const summaries = sqliteTable(
  'summaries',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    uuid: text('uuid').notNull().unique(),
    time: integer('time').notNull(),
    project: text('project').notNull(),
    /** It came from someone else's store, so it ends no stretch of work in this one. */
    imported: integer('imported', { mode: 'boolean' }).notNull(),
    title: text('title').notNull(),
    tags: text('tags', { mode: 'json' }).$type<string[]>().notNull(),
    llmModel: text('llm_model'),
    branch: text('branch'),
    commit: text('commit_hash'),
    // The long ones come last, so that filters read no overflow pages.
    description: text('description').notNull(),
    filesChanged: text('files_changed', { mode: 'json' }).$type<string[]>().notNull(),
  },
  (table) => [
    index('summaries_by_project').on(table.project, table.time),
    index('summaries_by_time').on(table.time),
  ],
);

/** A link keeps the error itself, so that it outlives the logs and its fingerprint can be computed again. */
export const summaryErrors = sqliteTable(
  'summary_errors',
  {
    summaryId: integer('summary_id')
      .notNull()
      .references(() => summaries.id, { onDelete: 'cascade' }),
    fingerprint: text('fingerprint').notNull(),
    fingerprintVersion: integer('fingerprint_version').notNull(),
    file: text('file'),
    message: text('message').notNull(),
    text: text('text').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.summaryId, table.fingerprint] }),
    index('summary_errors_by_fingerprint').on(table.fingerprint),
    index('summary_errors_by_version').on(table.fingerprintVersion),
  ],
);

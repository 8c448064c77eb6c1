import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const summaries = sqliteTable(
  'summaries',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    uuid: text('uuid').notNull().unique(),
    title: text('title').notNull(),
    description: text('description').notNull(),
    tags: text('tags', { mode: 'json' }).$type<string[]>().notNull(),
    time: integer('time').notNull(),
    project: text('project').notNull(),
    llmModel: text('llm_model'),
    filesChanged: text('files_changed', { mode: 'json' }).$type<string[]>().notNull(),
    branch: text('branch'),
    commit: text('commit_hash'),
  },
  (table) => [index('summaries_by_project').on(table.project, table.time)],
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
  ],
);

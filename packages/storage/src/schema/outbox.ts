import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

// What is meant for a team's cluster. Nothing is sent that has no row here, and only to the cluster that it names.

/** A row outlives its run until the loss of what was not sent has been told. A trigger on `chunks` counts that. */
export const outboxRuns = sqliteTable(
  'outbox_runs',
  {
    runId: integer('run_id').notNull(),
    cluster: text('cluster').notNull(),
    /** Names the run in the cluster. */
    key: text('key').notNull(),
    host: text('host').notNull(),
    /** The pid of the wrapper that sends it while it lives. */
    wrapper: integer('wrapper'),
    /** It was recorded with no cluster set, perhaps by a release that redacted less. */
    isHistory: integer('is_history', { mode: 'boolean' }).notNull().default(false),
    /** All up to this position has arrived. */
    sent: integer('sent').notNull().default(0),
    isDone: integer('is_done', { mode: 'boolean' }).notNull().default(false),
    lostLines: integer('lost_lines').notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.runId, table.cluster] }),
    index('outbox_runs_waiting').on(table.isDone),
  ],
);

export const outboxSummaries = sqliteTable(
  'outbox_summaries',
  {
    uuid: text('uuid').notNull(),
    cluster: text('cluster').notNull(),
    host: text('host').notNull(),
    /** How often the summary has been saved, replaced or deleted, as a trigger counts it, and how many of those have arrived. */
    changes: integer('changes').notNull().default(1),
    sent: integer('sent').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.uuid, table.cluster] })],
);

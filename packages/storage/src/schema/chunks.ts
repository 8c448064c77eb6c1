import { sql } from 'drizzle-orm';
import { blob, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { runs } from './runs.js';

/** What filters and statistics need. The blobs have tables of their own, so that these rows lie close together. */
export const chunks = sqliteTable(
  'chunks',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    runId: integer('run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    /** An open chunk may still grow. A sealed one waits for the index. */
    state: text('state', { enum: ['open', 'sealed', 'indexed'] }).notNull(),
    firstPosition: integer('first_position').notNull(),
    lastPosition: integer('last_position').notNull(),
    minTime: integer('min_time').notNull(),
    maxTime: integer('max_time').notNull(),
    storedAt: integer('stored_at').notNull(),
    debugLines: integer('debug_lines').notNull(),
    infoLines: integer('info_lines').notNull(),
    warnLines: integer('warn_lines').notNull(),
    errorLines: integer('error_lines').notNull(),
    /** Of its text as stored. Null in a chunk of an earlier format. */
    bytes: integer('bytes'),
    /** Set where its one line is a marker: the number of lines that the size cap has taken from here. */
    droppedLines: integer('dropped_lines'),
  },
  (table) => [
    index('chunks_by_run').on(table.runId, table.lastPosition),
    index('chunks_by_position').on(table.lastPosition, table.firstPosition),
    index('chunks_by_age').on(table.storedAt),
    index('chunks_unindexed')
      .on(table.id)
      .where(sql`state <> 'indexed'`),
  ],
);

const chunkId = () =>
  integer('chunk_id')
    .primaryKey()
    .references(() => chunks.id, { onDelete: 'cascade' });

/** See `chunks/encoding.ts`. */
export const chunkData = sqliteTable('chunk_data', {
  chunkId: chunkId(),
  details: blob('details', { mode: 'buffer' }).notNull(),
  text: blob('text', { mode: 'buffer' }).notNull(),
  parts: blob('parts', { mode: 'buffer' }),
});

/** See `chunks/id-filter.ts`. */
export const chunkFilters = sqliteTable('chunk_filters', {
  chunkId: chunkId(),
  bits: blob('bits', { mode: 'buffer' }).notNull(),
});

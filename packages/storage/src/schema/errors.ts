import type { ErrorKind, Traits, Wording } from '@console-mcp/core';
import { sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { runs } from './runs.js';

/** One error or hint, at one place in one part of one run, with its latest occurrence in full. */
export const errorGroups = sqliteTable(
  'error_groups',
  {
    id: integer('id').primaryKey(),
    runId: integer('run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    /**
     * The fingerprint and, after a space, what else tells rows apart: see `write/errors.ts`. They share a column
     * because an earlier wrapper that outlives a migration needs the unique index as it was.
     */
    key: text('fingerprint').notNull(),
    fingerprintVersion: integer('fingerprint_version').notNull(),
    count: integer('count').notNull(),
    firstPosition: integer('first_position').notNull(),
    lastPosition: integer('last_position').notNull(),
    firstTime: integer('first_time').notNull(),
    lastTime: integer('last_time').notNull(),
    logId: integer('log_id'),
    file: text('file'),
    line: integer('line'),
    column: integer('column_number'),
    code: text('code'),
    message: text('message').notNull(),
    text: text('text').notNull(),
    part: text('part'),
    kind: text('kind').$type<ErrorKind>(),
    tool: text('tool'),
    test: text('test'),
    title: text('title'),
    /** Null unless it has joined different messages. */
    messages: text('messages', { mode: 'json' }).$type<Wording[]>(),
    /** When its latest occurrence was recorded. */
    storedAt: integer('stored_at'),
    /** Null for an error. */
    role: text('role').$type<Traits['role']>(),
    traits: text('traits', { mode: 'json' }).$type<Traits>(),
    /** The `from` of its first occurrence's traits. */
    firstLine: integer('first_line'),
  },
  (table) => [
    uniqueIndex('error_groups_by_run').on(table.runId, table.key),
    index('error_groups_by_fingerprint').on(table.key),
    index('error_groups_failures')
      .on(table.runId)
      .where(sql`role IN ('summary', 'exit')`),
  ],
);

/** A row holds up to some hundreds of a group's occurrences, so that a flood of one error stays small. */
export const errorOccurrences = sqliteTable(
  'error_occurrences',
  {
    groupId: integer('group_id')
      .notNull()
      .references(() => errorGroups.id, { onDelete: 'cascade' }),
    firstPosition: integer('first_position').notNull(),
    lastPosition: integer('last_position').notNull(),
    firstTime: integer('first_time').notNull(),
    lastTime: integer('last_time').notNull(),
    count: integer('count').notNull(),
    /** The position and time of each: see `chunks/moments.ts`. */
    moments: blob('moments', { mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.groupId, table.firstPosition] })],
);

import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { runs } from './runs.js';

/** What many traces share, so that it is stored and indexed once. A run has a few dozen shapes. */
export const traceShapes = sqliteTable(
  'trace_shapes',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    /** Null for imported traces, which keep the process fields and the children that they came with. */
    runId: integer('run_id').references(() => runs.id),
    processName: text('process_name'),
    processId: integer('process_id'),
    action: text('action').notNull(),
    /** JSON: the names of the fields, as `Keys` in traces/write.ts. */
    keys: text('keys').notNull(),
    /** The live lock of an import that is under way. Its traces are hidden until it ends. */
    lock: text('lock'),
  },
  (table) => [
    index('trace_shapes_by_run').on(table.runId, table.action, table.keys, table.processId),
    index('trace_shapes_by_action').on(table.action),
    index('trace_shapes_by_process_name').on(table.processName),
    index('trace_shapes_by_process_id').on(table.processId),
    index('trace_shapes_importing')
      .on(table.lock)
      .where(sql`lock IS NOT NULL`),
  ],
);

/** In the order of arrival, which is also the order of pruning. */
export const traces = sqliteTable(
  'traces',
  {
    id: integer('id').primaryKey(),
    shapeId: integer('shape_id').notNull(),
    rawId: text('raw_id').notNull(),
    parentId: text('parent_id'),
    /** `rawTrace.id`, where it is not `rawId`. */
    traceId: text('trace_id'),
    time: integer('time'),
    functionName: text('function_name'),
    variableName: text('variable_name'),
    /** JSON: the values of the shape's keys that no column holds. */
    rest: text('rest').notNull(),
    storedAt: integer('stored_at').notNull(),
  },
  (table) => [
    uniqueIndex('traces_by_raw_id').on(table.rawId),
    index('traces_by_parent_id').on(table.parentId),
    index('traces_by_shape_id').on(table.shapeId),
    index('traces_by_time').on(table.time),
    index('traces_by_trace_id')
      .on(table.traceId)
      .where(sql`trace_id IS NOT NULL`),
    index('traces_by_function_name')
      .on(table.functionName)
      .where(sql`function_name IS NOT NULL`),
    index('traces_by_variable_name')
      .on(table.variableName)
      .where(sql`variable_name IS NOT NULL`),
  ],
);

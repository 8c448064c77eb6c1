import type { CheckoutState, Part, Reached, RunStatus } from '@console-mcp/core';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Pending } from '../write/pending.js';

// Times are epoch milliseconds. A position is a place in the one sequence that orders all lines,
// starts and exits in the store; a line's id is its position.

export const runs = sqliteTable(
  'runs',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    name: text('name').notNull(),
    command: text('command').notNull(),
    cwd: text('cwd'),
    project: text('project'),
    branch: text('branch'),
    commit: text('commit_hash'),
    pid: integer('pid'),
    status: text('status').$type<RunStatus>().notNull(),
    exitCode: integer('exit_code'),
    signal: text('signal'),
    startTime: integer('start_time').notNull(),
    endTime: integer('end_time'),
    startPosition: integer('start_position').notNull(),
    endPosition: integer('end_position'),
    /** Only in runs of format 1: the one rebuild that it kept. */
    rebuildPosition: integer('rebuild_position'),
    rebuildTime: integer('rebuild_time'),
    /** The file in `live/` that the writer keeps locked. */
    lock: text('lock'),
    /** The latest write. Retention goes by this, not by the times of lines. */
    storedAt: integer('stored_at').notNull(),
    /** No line of the run is older than the first of these, or newer than the second. */
    minTime: integer('min_time'),
    maxTime: integer('max_time'),
    chunks: integer('chunks').notNull().default(0),
    debugLines: integer('debug_lines').notNull().default(0),
    infoLines: integer('info_lines').notNull().default(0),
    warnLines: integer('warn_lines').notNull().default(0),
    errorLines: integer('error_lines').notNull().default(0),
    cpuPercent: real('cpu_percent'),
    memoryBytes: integer('memory_bytes'),
    peakCpuPercent: real('peak_cpu_percent'),
    peakMemoryBytes: integer('peak_memory_bytes'),
    pending: text('pending', { mode: 'json' }).$type<Pending>(),
    root: text('root'),
    parts: text('parts', { mode: 'json' }).$type<Part[]>(),
    /** Only in runs of format 2, which did not store what passing tests had logged. */
    withdrawnErrors: integer('withdrawn_errors').notNull().default(0),
    /** It was recorded with `--no-redact`, and never leaves this machine. */
    isUnredacted: integer('is_unredacted', { mode: 'boolean' }).notNull().default(false),
    droppedErrors: integer('dropped_errors').notNull().default(0),
    /** What the trace recorder said, a line for each notice. Null for a run that was not traced. */
    traceNotices: text('trace_notices'),
    /** The latest build, which may have made no call yet. */
    traceBuild: integer('trace_build'),
    droppedLines: integer('dropped_lines').notNull().default(0),
    isFullScreen: integer('is_full_screen', { mode: 'boolean' }).notNull().default(false),
    isCut: integer('is_cut', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [
    index('runs_by_name').on(table.name, table.project),
    index('runs_by_root').on(table.root),
    index('runs_emptied')
      .on(table.storedAt)
      .where(sql`chunks = 0`),
    index('runs_running')
      .on(table.id)
      .where(sql`status = 'running'`),
    index('runs_pending')
      .on(table.id)
      .where(sql`pending IS NOT NULL`),
  ],
);

/** `tool` and `part` are empty where there is none, since they are a part of the key. */
export const rebuilds = sqliteTable(
  'rebuilds',
  {
    runId: integer('run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    lineIndex: integer('line_index').notNull(),
    tool: text('tool').notNull(),
    part: text('part').notNull(),
    first: integer('is_first', { mode: 'boolean' }).notNull(),
    /** What lies after this position belongs to the new build. */
    position: integer('position').notNull(),
    time: integer('time').notNull(),
    endPosition: integer('end_position'),
    endTime: integer('end_time'),
    outcome: text('outcome', { enum: ['clean', 'failed', 'unknown'] }),
    ran: text('ran', { mode: 'json' }).$type<string[]>(),
    reached: text('reached', { mode: 'json' }).$type<Reached>(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.lineIndex, table.tool, table.part] })],
);

/** `time` is that of the run's start, or of one of its rebuilds. */
export const checkouts = sqliteTable(
  'checkouts',
  {
    runId: integer('run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    time: integer('time').notNull(),
    state: text('state', { mode: 'json' }).$type<CheckoutState>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.time] })],
);

export const samples = sqliteTable(
  'samples',
  {
    runId: integer('run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    time: integer('time').notNull(),
    cpuPercent: real('cpu_percent').notNull(),
    memoryBytes: integer('memory_bytes').notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.time] }), index('samples_by_age').on(table.time)],
);

import type { Run } from '@console-mcp/core';
import { and, desc, eq, inArray, max, sql, type SQL } from 'drizzle-orm';
import { isAbandoned } from '../database/live-lock.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';

export type RunRow = typeof runs.$inferSelect;

/** Which runs a query is about. What is omitted does not narrow it. */
export interface Scope {
  process?: string;
  project?: string;
  runId?: number;
}

export interface RunQuery extends Scope {
  activeOnly?: boolean;
  limit?: number;
}

export interface RunPage {
  total: number;
  /** Newest first. */
  runs: Run[];
}

/** Written out, since SQLite uses a partial index only for a condition that it can see. */
export const IS_RUNNING: SQL = sql`${runs.status} = 'running'`;

export function inScope({ process, project, runId }: Scope): SQL | undefined {
  return and(
    process === undefined ? undefined : eq(runs.name, process),
    project === undefined ? undefined : eq(runs.project, project),
    runId === undefined ? undefined : eq(runs.id, runId),
  );
}

export function listRuns(session: Session, query: RunQuery): RunPage {
  const limit = query.limit ?? 50;
  if (query.activeOnly) {
    const live = liveRuns(session, query);
    return { total: live.length, runs: live.slice(0, limit).map(toRun) };
  }
  const { total } = session.db
    .select({ total: sql<number>`count(*)` })
    .from(runs)
    .where(inScope(query))
    .get()!;
  return { total, runs: selectRuns(session, inScope(query), limit).map(toRun) };
}

/** Newest first, with the status of a run whose writer has died corrected. */
export function selectRuns({ db, connection }: Session, where: SQL | undefined, limit = -1): RunRow[] {
  const rows = db.select().from(runs).where(where).orderBy(desc(runs.id)).limit(limit).all();
  return rows.map((row) =>
    row.status === 'running' && isAbandoned(connection.dir, row.lock)
      ? { ...row, status: 'lost', endTime: row.storedAt }
      : row,
  );
}

export function liveRuns(session: Session, scope: Scope): RunRow[] {
  return selectRuns(session, and(IS_RUNNING, inScope(scope))).filter((run) => run.status === 'running');
}

export function latestRun(session: Session, scope: Scope): RunRow | undefined {
  return selectRuns(session, inScope(scope), 1)[0];
}

/** The latest run of each of the processes, in each project that it has run in. */
export function latestRunsOf(session: Session, names: readonly string[]): RunRow[] {
  const ids = session.db
    .select({ id: max(runs.id) })
    .from(runs)
    .where(sql`${runs.name} IN (SELECT value FROM json_each(${JSON.stringify(names)}))`)
    .groupBy(runs.name, runs.project);
  return selectRuns(session, inArray(runs.id, ids));
}

/** The runs that have unfinished lines or open errors. */
export function pendingRuns({ db }: Session, scope: Scope): RunRow[] {
  return db
    .select()
    .from(runs)
    .where(and(sql`${runs.pending} IS NOT NULL`, inScope(scope)))
    .all();
}

/** The names of the processes or projects that have runs, the most recently started first. */
export function listNames({ db }: Session, kind: 'process' | 'project', scope: Scope): string[] {
  const column = kind === 'process' ? runs.name : runs.project;
  const rows = db
    .select({ name: column })
    .from(runs)
    .where(inScope(scope))
    .groupBy(column)
    .orderBy(desc(max(runs.id)))
    .all();
  return rows.flatMap(({ name }) => name ?? []);
}

/** What lies after this position belongs to the run's latest build. */
export function buildStart(run: RunRow): number {
  return run.rebuildPosition ?? run.startPosition;
}

export function iso(time: number): string {
  return new Date(time).toISOString();
}

export function toRun(row: RunRow): Run {
  return {
    id: row.id,
    name: row.name,
    command: row.command,
    cwd: row.cwd,
    project: row.project,
    branch: row.branch,
    commit: row.commit,
    pid: row.pid,
    status: row.status,
    exit_code: row.exitCode,
    signal: row.signal,
    start_time: iso(row.startTime),
    end_time: row.endTime === null ? null : iso(row.endTime),
    lines: row.debugLines + row.infoLines + row.warnLines + row.errorLines,
    error_lines: row.errorLines,
    rebuild_time: row.rebuildTime === null ? null : iso(row.rebuildTime),
    resources:
      row.memoryBytes === null
        ? null
        : {
            cpu_percent: row.cpuPercent!,
            memory_bytes: row.memoryBytes,
            peak_cpu_percent: row.peakCpuPercent!,
            peak_memory_bytes: row.peakMemoryBytes!,
          },
  };
}

import { sep } from 'node:path';
import type { NameKind, Run, RunPage, RunQuery, Scope } from '@console-mcp/core';
import { and, desc, eq, inArray, isNotNull, isNull, max, not, or, sql, type SQL } from 'drizzle-orm';
import { isAbandoned, unrecordedSince } from '../database/live-lock.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';

export type RunRow = typeof runs.$inferSelect & { unrecordedSince?: number | null };

/** Written out, since SQLite uses a partial index only for a condition that it can see. */
export const IS_RUNNING: SQL = sql`${runs.status} = 'running'`;

/** `aliases` are further names for `process`. */
export type WideScope = Scope & { aliases?: readonly string[] };

export function inScope({
  roots,
  exceptRoots,
  process,
  aliases = [],
  project,
  runId,
}: WideScope): SQL | undefined {
  return and(
    roots && inRoots(roots),
    exceptRoots && not(inRoots(exceptRoots)),
    process === undefined ? undefined : inArray(runs.name, [process, ...aliases]),
    project === undefined ? undefined : eq(runs.project, project),
    runId === undefined ? undefined : eq(runs.id, runId),
  );
}

function inRoots(roots: readonly string[]): SQL {
  const tests = roots.map((root) =>
    root.endsWith(sep)
      ? sql`substr(${runs.root}, 1, length(${root})) IS ${root}`
      : sql`${runs.root} IS ${root}`,
  );
  return or(and(isNull(runs.root), isNull(runs.project)), ...tests)!;
}

export function listRuns(session: Session, query: RunQuery): RunPage {
  const limit = query.limit ?? 50;
  if (query.activeOnly) {
    const live = liveRuns(session, query);
    return { total: live.length, runs: live.slice(0, limit).map(toRun) };
  }
  const where = and(inScope(query), query.status && eq(runs.status, query.status));
  const { total } = session.db
    .select({ total: sql<number>`count(*)` })
    .from(runs)
    .where(where)
    .get()!;
  return { total, runs: selectRuns(session, where, limit).map(toRun) };
}

/** Newest first, with the status of a run whose writer has died corrected. */
export function selectRuns({ db, connection }: Session, where: SQL | undefined, limit = -1): RunRow[] {
  const rows = db.select().from(runs).where(where).orderBy(desc(runs.id)).limit(limit).all();
  return rows.map((row) =>
    row.status === 'running' && isAbandoned(connection.dir, row.lock)
      ? { ...row, status: 'lost', endTime: row.storedAt }
      : { ...row, unrecordedSince: unrecordedSince(connection.dir, row) },
  );
}

export function liveRuns(session: Session, scope: Scope): RunRow[] {
  return selectRuns(session, and(IS_RUNNING, inScope(scope))).filter((run) => run.status === 'running');
}

export function latestRun(session: Session, scope: Scope): RunRow | undefined {
  return selectRuns(session, inScope(scope), 1)[0];
}

/** The runs that have unfinished lines or open errors. */
export function pendingRuns({ db }: Session, scope: Scope): RunRow[] {
  return db
    .select()
    .from(runs)
    .where(and(sql`${runs.pending} IS NOT NULL`, inScope(scope)))
    .all();
}

/** The most recently started first. */
export function listNames({ db }: Session, kind: NameKind, scope: Scope): string[] {
  if (kind === 'host') return [];
  if (kind === 'part') {
    const rows = db
      .select({ parts: runs.parts })
      .from(runs)
      .where(and(isNotNull(runs.parts), inScope(scope)));
    const parts = rows
      .orderBy(desc(runs.id))
      .all()
      .flatMap(({ parts }) => parts!);
    return [...new Set(parts.flatMap(({ name }) => name ?? []))];
  }
  const column = kind === 'process' ? runs.name : runs[kind];
  const rows = db
    .select({ name: column })
    .from(runs)
    .where(inScope(scope))
    .groupBy(column)
    .orderBy(desc(max(runs.id)))
    .all();
  return rows.flatMap(({ name }) => name ?? []);
}

/** A label names a part only where the run lists it. Otherwise it is a logger's own tag. */
export function partOf({ parts }: Pick<RunRow, 'parts'>, label: string | null | undefined): string | null {
  return label && parts?.some(({ name }) => name === label) ? label : null;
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
    root: row.root,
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
    unrecorded_since: row.unrecordedSince ? iso(row.unrecordedSince) : null,
    rebuild_time: row.rebuildTime === null ? null : iso(row.rebuildTime),
    parts: (row.parts ?? []).map(({ name, down }) =>
      down
        ? { name, status: 'down', since: iso(down.time), exit: down.exit }
        : { name, status: row.status === 'running' ? 'up' : 'ended' },
    ),
    ...(row.isFullScreen && { full_screen: true }),
    ...(row.isCut && { cut: true }),
    withdrawn_errors: row.withdrawnErrors,
    dropped_lines: row.droppedLines,
    dropped_errors: row.droppedErrors,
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

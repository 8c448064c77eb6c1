import { statSync } from 'node:fs';
import { LEVELS, type Level, type Run, type Scope } from '@console-mcp/core';
import { and, eq, gte, lt, min, or, sql } from 'drizzle-orm';
import { readLimits } from '../database/settings.js';
import { chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import type { Session } from './access.js';
import { LEVEL_COLUMNS } from './list-chunks.js';
import { inScope, IS_RUNNING, iso, selectRuns, toRun, type RunRow } from './runs.js';
import { readChunk } from './scan.js';

export type LevelCounts = Record<Level, number>;

export interface Totals {
  lines: number;
  runs: number;
  oldest: string | null;
  newest: string | null;
  bytes_on_disk: number;
  /** Search reads these too, only more slowly. */
  unindexed_chunks: number;
  max_age_hours: number;
  max_mb: number;
  database: string;
}

export interface ProcessActivity {
  name: string;
  runs: number;
  failed_runs: number;
  lines_by_level: LevelCounts;
  latest_run: Run;
}

export function readStatistics({ db, connection }: Session): Totals {
  const totals = db
    .select({
      lines: sql<number>`ifnull(sum(${runs.debugLines} + ${runs.infoLines} + ${runs.warnLines} + ${runs.errorLines}), 0)`,
      runs: sql<number>`count(*)`,
    })
    .from(runs)
    .get()!;
  const { oldest, newest, unindexed } = db
    .select({
      oldest: min(chunks.minTime),
      newest: sql<number | null>`max(${chunks.maxTime})`,
      unindexed: sql<number>`count(*) FILTER (WHERE ${chunks.state} = 'sealed')`,
    })
    .from(chunks)
    .get()!;
  const limits = readLimits(connection);
  const sizes = ['', '-wal', '-shm'].map(
    (end) => statSync(connection.file + end, { throwIfNoEntry: false })?.size ?? 0,
  );
  return {
    ...totals,
    oldest: oldest === null ? null : iso(oldest),
    newest: newest === null ? null : iso(newest),
    bytes_on_disk: sizes.reduce((sum, size) => sum + size),
    unindexed_chunks: unindexed,
    max_age_hours: limits.maxAgeHours,
    max_mb: limits.maxMb,
    database: connection.file,
  };
}

/** What each process has done since a time, the most recently started first. */
export function readActivity(session: Session, query: Scope & { since: number }): ProcessActivity[] {
  const processes = new Map<string, ProcessActivity>();
  const active = or(IS_RUNNING, gte(runs.endTime, query.since), gte(runs.maxTime, query.since));
  for (const run of selectRuns(session, and(inScope(query), active))) {
    const process = processes.get(run.name) ?? {
      name: run.name,
      runs: 0,
      failed_runs: 0,
      lines_by_level: { debug: 0, info: 0, warn: 0, error: 0 },
      latest_run: toRun(run),
    };
    processes.set(run.name, process);
    process.runs++;
    if (run.status === 'failed') process.failed_runs++;
    addLinesSince(session, run, query, process.lines_by_level);
  }
  return [...processes.values()];
}

function addLinesSince(
  session: Session,
  run: RunRow,
  { since, part }: Scope & { since: number },
  counts: LevelCounts,
): void {
  if (part !== undefined) {
    const own = and(eq(chunks.runId, run.id), gte(chunks.maxTime, since));
    for (const { id } of session.db.select({ id: chunks.id }).from(chunks).where(own).all())
      for (const line of readChunk(session, id))
        if (line.time >= since && line.part === part) counts[line.level]++;
    return;
  }
  const add = (row: Pick<RunRow, (typeof LEVEL_COLUMNS)[Level]>) => {
    for (const level of LEVELS) counts[level] += row[LEVEL_COLUMNS[level]];
  };
  if ((run.minTime ?? since) >= since) return add(run);
  const select = () => session.db.select().from(chunks);
  select()
    .where(and(eq(chunks.runId, run.id), gte(chunks.minTime, since)))
    .all()
    .forEach(add);
  const straddling = select().where(
    and(eq(chunks.runId, run.id), lt(chunks.minTime, since), gte(chunks.maxTime, since)),
  );
  for (const { id } of straddling.all()) {
    for (const line of readChunk(session, id)) if (line.time >= since) counts[line.level]++;
  }
}

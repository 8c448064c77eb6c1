import { LEVELS, type Level, type Scope } from '@console-mcp/core';
import { and, between, eq, gte, lte, max, sql } from 'drizzle-orm';
import { decodeLines } from '../chunks/encoding.js';
import { chunkData, chunks } from '../schema/chunks.js';
import { runs, samples } from '../schema/runs.js';
import type { Session } from './access.js';
import { inScope, liveRuns, partOf } from './runs.js';
import { LEVEL_COLUMNS } from './list-chunks.js';

const DAY_MS = 86_400_000;
/** Round steps, so that the bars of a growing chart stay where they are. */
const STEPS_MS = [
  0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200,
].map((seconds) => seconds * 1000);

export interface SeriesQuery extends Scope {
  /** Epoch milliseconds. They narrow the period, which is otherwise all that the runs cover. */
  since?: number;
  until?: number;
  /** The most values that each list may have. At least 2. */
  points: number;
  /** Where the period of a live run ends. */
  now: number;
}

/** Value `i` of each list covers `stepMs` from `start + i * stepMs` on. */
export interface Series {
  start: number;
  stepMs: number;
  lines: Record<Level, number[]>;
  /** The highest sample of each step, or null for none. Only a query with a `runId` has any. */
  cpuPercent: (number | null)[];
  memoryBytes: (number | null)[];
}

interface Grid {
  since: number;
  until: number;
  start: number;
  stepMs: number;
  length: number;
}

/** Lines by level, CPU and memory over time. */
export function readSeries(session: Session, query: SeriesQuery): Series {
  const grid = chooseGrid(session, query);
  const { start, stepMs } = grid;
  return { start, stepMs, lines: countLines(session, query, grid), ...readSamples(session, query, grid) };
}

function chooseGrid(session: Session, query: SeriesQuery): Grid {
  // The lines of an imported file lie far from the times of the run that stored them. It has no pid.
  const own = sql`${runs.pid} IS NULL AND ${runs.minTime} IS NOT NULL`;
  const { first, last } = session.db
    .select({
      first: sql<number | null>`min(iif(${own}, ${runs.minTime},
        min(${runs.startTime}, ifnull(${runs.minTime}, ${runs.startTime}))))`,
      last: sql<number | null>`max(iif(${own}, ${runs.maxTime},
        max(ifnull(${runs.endTime}, ${runs.storedAt}), ifnull(${runs.maxTime}, 0))))`,
    })
    .from(runs)
    .where(inScope(query))
    .get()!;
  const latest = Math.max(last ?? -Infinity, liveRuns(session, query).length > 0 ? query.now : -Infinity);
  const since = Math.floor(Math.max(first ?? query.now, query.since ?? -Infinity));
  const until = Math.min(latest, query.until ?? Infinity);
  if (until < since) return { since, until: since - 1, start: since, stepMs: 1000, length: 0 };

  const least = (until - since) / (query.points - 1);
  const stepMs = STEPS_MS.find((step) => step >= least) ?? Math.ceil(least / DAY_MS) * DAY_MS;
  const start = Math.floor(since / stepMs) * stepMs;
  return { since, until, start, stepMs, length: Math.floor((until - start) / stepMs) + 1 };
}

/** A chunk that lies within one step is counted from its row. No chunk's text is read. */
function countLines({ db }: Session, scope: Scope, { since, until, ...grid }: Grid): Series['lines'] {
  const zeros = () => new Array<number>(grid.length).fill(0);
  const counts = { debug: zeros(), info: zeros(), warn: zeros(), error: zeros() };
  const stepOf = (time: number) =>
    time < since || time > until ? -1 : Math.floor((time - grid.start) / grid.stepMs);
  const { id, minTime, maxTime, debugLines, infoLines, warnLines, errorLines } = chunks;
  const rows = db
    .select({ id, minTime, maxTime, debugLines, infoLines, warnLines, errorLines, parts: runs.parts })
    .from(chunks)
    .innerJoin(runs, eq(runs.id, chunks.runId))
    .where(and(inScope(scope), gte(maxTime, since), lte(minTime, until)));
  const details = db
    .select({ details: chunkData.details, labels: chunkData.parts })
    .from(chunkData)
    .where(eq(chunkData.chunkId, sql.placeholder('id')))
    .prepare();
  for (const chunk of rows.all()) {
    const step = stepOf(chunk.minTime);
    if (step >= 0 && step === stepOf(chunk.maxTime) && scope.part === undefined) {
      for (const level of LEVELS) counts[level][step]! += chunk[LEVEL_COLUMNS[level]];
      continue;
    }
    const data = details.get({ id: chunk.id })!;
    for (const { time, level, part } of decodeLines('', data.details, data.labels)) {
      const isWanted = scope.part === undefined || partOf(chunk, part) === scope.part;
      if (isWanted && stepOf(time) >= 0) counts[level][stepOf(time)]!++;
    }
  }
  return counts;
}

function readSamples(
  { db }: Session,
  { runId }: Scope,
  grid: Grid,
): Pick<Series, 'cpuPercent' | 'memoryBytes'> {
  const cpuPercent = new Array<number | null>(grid.length).fill(null);
  const memoryBytes = [...cpuPercent];
  if (runId === undefined) return { cpuPercent, memoryBytes };
  const step = sql<number>`CAST((${samples.time} - ${grid.start}) / ${grid.stepMs} AS INTEGER)`.as('step');
  const rows = db
    .select({ step, cpu: max(samples.cpuPercent), memory: max(samples.memoryBytes) })
    .from(samples)
    .where(and(eq(samples.runId, runId), between(samples.time, grid.since, grid.until)))
    .groupBy(sql`step`);
  for (const row of rows.all()) {
    cpuPercent[row.step] = row.cpu;
    memoryBytes[row.step] = row.memory;
  }
  return { cpuPercent, memoryBytes };
}

import { and, eq, gte, max, sql } from 'drizzle-orm';
import { decodeLines } from '../chunks/encoding.js';
import { chunkData, chunks } from '../schema/chunks.js';
import { runs } from '../schema/runs.js';
import { summaries } from '../schema/summaries.js';
import { type Db, matching } from './rows.js';

const GAP_MS = 2 * 3600_000;

export interface WorkStretch {
  /** When it began, in epoch milliseconds. */
  since: number;
  /** What came before it: the project's last summary, or two hours without activity. */
  after: 'summary' | 'gap';
}

type Span = [start: number, end: number];

/** Goes back from `now` through the project's activity, until a gap or its last summary. */
export function findStretch(
  db: Db,
  project: string,
  now: number,
  otherActivity: readonly number[],
): WorkStretch {
  const lastSummary = db
    .select({ time: max(summaries.time) })
    .from(summaries)
    .where(and(matching({ project, until: now }), eq(summaries.imported, false)))
    .get()?.time;
  const floor = lastSummary ?? 0;
  const spans = [...readActivity(db, project, floor), ...otherActivity.map(instant)];
  let since = now;
  for (const [start, end] of spans.sort((a, b) => b[1] - a[1])) {
    if (since - end >= GAP_MS) break;
    since = Math.min(since, start);
  }
  return since - floor < GAP_MS ? { since: floor, after: 'summary' } : { since, after: 'gap' };
}

/** Starts, exits and printed lines. A server that runs in silence is not work. */
function readActivity(db: Db, project: string, floor: number): Span[] {
  const ofProject = and(eq(runs.project, project), gte(runs.storedAt, floor));
  const events = db.select({ start: runs.startTime, end: runs.endTime }).from(runs).where(ofProject).all();
  // A quiet server's chunk can span days, and only its lines tell whether there is a gap in it.
  const details = sql<Buffer | null>`CASE WHEN ${chunks.maxTime} - ${chunks.minTime} >= ${GAP_MS}
    THEN (SELECT ${chunkData.details} FROM ${chunkData} WHERE ${chunkData.chunkId} = ${chunks.id}) END`;
  const printed = db
    .select({ start: chunks.minTime, end: chunks.maxTime, details })
    .from(runs)
    .innerJoin(chunks, eq(chunks.runId, runs.id))
    .where(and(ofProject, gte(chunks.maxTime, floor)))
    .all();
  return [
    ...events.flatMap(({ start, end }) => [instant(start), instant(end ?? start)]),
    ...printed.flatMap(({ start, end, details }): Span[] =>
      details ? decodeLines('', details).map(({ time }) => instant(time)) : [[start, end]],
    ),
  ];
}

function instant(time: number): Span {
  return [time, time];
}

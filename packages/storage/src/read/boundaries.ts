import type { Boundary, CheckoutState } from '@console-mcp/core';
import { and, asc, eq } from 'drizzle-orm';
import { checkouts, rebuilds } from '../schema/runs.js';
import { isAmong } from '../summaries/rows.js';
import type { Session } from './access.js';
import { partOf, type RunRow } from './runs.js';

/** The rebuilds of each run, in order. */
export function readBoundaries({ db }: Session, runs: readonly RunRow[]): Map<number, Boundary[]> {
  const byId = new Map(runs.map((run) => [run.id, run]));
  const boundaries = new Map(runs.map((run) => [run.id, formatOneBoundaries(run)]));
  const rows = db
    .select()
    .from(rebuilds)
    .where(isAmong(rebuilds.runId, [...byId.keys()]))
    .orderBy(asc(rebuilds.position));
  for (const row of rows.all()) {
    const { runId, part, tool, first, position, time, endPosition, endTime, outcome, ran, reached } = row;
    const run = byId.get(runId)!;
    boundaries.get(runId)!.push({
      position: Math.max(position, run.startPosition),
      time,
      part: partOf(run, part),
      tool: tool || null,
      first,
      ...(reached && { reached }),
      end: outcome && { position: endPosition!, time: endTime!, outcome, ran },
    });
  }
  return boundaries;
}

export function readCheckout({ db }: Session, runId: number, time: number): CheckoutState | null {
  const where = and(eq(checkouts.runId, runId), eq(checkouts.time, time));
  return db.select().from(checkouts).where(where).get()?.state ?? null;
}

/** Format 1 kept only the latest rebuild of a run, and that stood for all of it. */
function formatOneBoundaries({ rebuildPosition: position, rebuildTime, startTime }: RunRow): Boundary[] {
  if (position === null) return [];
  const moment = { position, time: rebuildTime ?? startTime };
  return [
    { ...moment, part: null, tool: null, first: false, end: { ...moment, outcome: 'unknown', ran: null } },
  ];
}

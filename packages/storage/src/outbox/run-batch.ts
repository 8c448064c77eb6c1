import type { Boundary, CheckoutState, Entry, ErrorDetails, Moment, Run, Sighting } from '@console-mcp/core';
import { desc, eq } from 'drizzle-orm';
import { decodeMoments } from '../chunks/moments.js';
import { readPosition } from '../database/settings.js';
import type { Session } from '../read/access.js';
import { readBoundaries } from '../read/boundaries.js';
import { findSightings, type SightingKey } from '../read/occurrences.js';
import { latestRun, toRun } from '../read/runs.js';
import { partialLines, takeLines } from '../read/scan.js';
import { errorGroups, errorOccurrences } from '../schema/errors.js';
import { checkouts } from '../schema/runs.js';

const RECENT_MOMENTS = 500;
const CHECKOUTS = { sent: 10, mostFiles: 100 };

/** A run as it stands, with the next of its lines. */
export interface RunBatch {
  run: Run;
  /** The position of its start, and that up to which the batch reaches. */
  start: number;
  position: number;
  lines: Entry[];
  more: boolean;
  boundaries: Boundary[];
  checkouts: { time: number; state: CheckoutState }[];
  partial: (Entry & { redrawn?: true })[];
}

export interface SentError
  extends Omit<Sighting, 'key' | 'count' | 'code'>, Omit<ErrorDetails, 'seen_before'> {
  /** Within this store. Null while it is open. */
  id: number | null;
  storedAt: number;
  /** Its last 500 occurrences. */
  recent: Moment[];
}

export function readRunBatch(
  session: Session,
  runId: number,
  after: number,
  most: number,
): RunBatch | undefined {
  const row = latestRun(session, { runId });
  if (!row) return undefined;
  const lines = takeLines(session, { runId, after, order: 'oldest' }, most + 1);
  const more = lines.length > most;
  // A loss that is not recorded yet lies after all that is.
  const end = row.endPosition ?? readPosition(session.connection) + Number(row.status !== 'running');
  const prompts = partialLines(session, { runId, redrawn: false }).map(({ message }) => message);
  return {
    run: toRun(row),
    start: row.startPosition,
    position: more ? lines[most - 1]!.id : end,
    lines: lines.slice(0, most),
    more,
    boundaries: readBoundaries(session, [row]).get(runId)!,
    checkouts: session.db
      .select({ time: checkouts.time, state: checkouts.state })
      .from(checkouts)
      .where(eq(checkouts.runId, runId))
      .orderBy(desc(checkouts.time))
      .limit(CHECKOUTS.sent)
      .all()
      .filter(({ state }) => state.files.length <= CHECKOUTS.mostFiles),
    partial: partialLines(session, { runId }).map((line) =>
      prompts.includes(line.message) ? line : { ...line, redrawn: true },
    ),
  };
}

/** The errors that have occurred after a position, and all that are open. */
export function readSentErrors(session: Session, runId: number, after: number): SentError[] {
  const { db } = session;
  return findSightings(session, { runId }, { after: 0 }).flatMap(({ key, ...sighting }): SentError | [] => {
    const { latest } = key as SightingKey;
    if (typeof latest !== 'number') {
      const { text, column, code, time } = latest;
      return {
        ...sighting,
        id: null,
        text,
        column,
        code,
        storedAt: time,
        recent: [sighting.last],
      };
    }
    if (sighting.last.position <= after) return [];
    const { text, column, code, storedAt } = db
      .select()
      .from(errorGroups)
      .where(eq(errorGroups.id, latest))
      .get()!;
    const rows = db.select().from(errorOccurrences).where(eq(errorOccurrences.groupId, latest));
    const newest = rows.orderBy(desc(errorOccurrences.firstPosition)).limit(10).all().reverse();
    const recent = newest.flatMap(({ moments }) => decodeMoments(moments)).slice(-RECENT_MOMENTS);
    return {
      ...sighting,
      id: latest,
      text,
      column,
      code,
      storedAt: storedAt ?? sighting.last.time,
      recent,
    };
  });
}

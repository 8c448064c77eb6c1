import type { Entry, Level } from '@console-mcp/core';
import { and, gte, lte } from 'drizzle-orm';
import { chunks } from '../schema/chunks.js';
import type { Session } from './access.js';
import { checkPosition } from './cursor.js';
import { latestRun, type Scope } from './runs.js';
import { partialLines, readChunk, takeLines } from './scan.js';

export interface TailQuery extends Scope {
  lines?: number;
  level?: Level;
  /** Gives the first lines after this position, from every run in the scope. */
  after?: number;
}

export interface Tail {
  /** Oldest first, then any unfinished lines. */
  entries: Entry[];
  /** Where to go on from. */
  position: number;
  /** With `after`: more lines are waiting. */
  hasMore: boolean;
}

/** The last lines of a process's latest run or, with no process, of all runs. */
export function tail(session: Session, { lines = 20, after, ...filter }: TailQuery): Tail {
  const position = checkPosition(session, after);
  if (after === undefined) {
    const runId = filter.process === undefined ? filter.runId : (latestRun(session, filter)?.id ?? 0);
    const final = takeLines(session, { ...filter, runId, order: 'newest' }, lines).reverse();
    const partial = partialLines(session, { ...filter, runId });
    return { entries: [...final, ...partial].slice(-lines), position, hasMore: false };
  }
  const final = takeLines(session, { ...filter, after, order: 'oldest' }, lines + 1);
  if (final.length > lines)
    return { entries: final.slice(0, lines), position: final[lines - 1]!.id, hasMore: true };
  // The last words of a run that was lost would otherwise come with every call.
  const runId = filter.process === undefined ? filter.runId : latestRun(session, filter)?.id;
  return { entries: [...final, ...partialLines(session, { ...filter, runId })], position, hasMore: false };
}

/** The lines of the same run around a line, oldest first. Null if no stored line has that id. */
export function linesAround(session: Session, id: number, before: number, after: number): Entry[] | null {
  const chunk = session.db
    .select({ id: chunks.id, runId: chunks.runId })
    .from(chunks)
    .where(and(gte(chunks.lastPosition, id), lte(chunks.firstPosition, id)))
    .all()
    .find((candidate) => readChunk(session, candidate.id).some(({ position }) => position === id));
  if (!chunk) return null;
  const { runId } = chunk;
  const earlier = takeLines(session, { runId, before: id + 1, order: 'newest' }, before + 1).reverse();
  const later = takeLines(session, { runId, after: id, order: 'oldest' }, after);
  const partial = partialLines(session, { runId }).slice(0, after - later.length);
  return [...earlier, ...later, ...partial];
}

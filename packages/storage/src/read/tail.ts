import type { Entry, Tail, TailQuery } from '@console-mcp/core';
import { and, gte, lte } from 'drizzle-orm';
import { chunks } from '../schema/chunks.js';
import type { Session } from './access.js';
import { checkPosition, cursorAt, positionOf } from './cursor.js';
import { latestRun } from './runs.js';
import { partialLines, readChunk, takeLines } from './scan.js';

/** The last lines of a process's latest run or, with no process, of all runs. */
export function tail(session: Session, { lines = 20, after, upTo, ...filter }: TailQuery): Tail {
  const from = positionOf(after);
  const position = checkPosition(session, from);
  const latest = filter.process === undefined ? filter.runId : (latestRun(session, filter)?.id ?? 0);
  // The last words of a run that was lost would otherwise come with every call.
  const partial = partialLines(session, { ...filter, runId: latest });
  if (from === undefined) {
    const before = (positionOf(upTo) ?? position) + 1;
    const final = takeLines(session, { ...filter, runId: latest, before, order: 'newest' }, lines).reverse();
    return { entries: [...final, ...partial].slice(-lines), cursor: cursorAt(position), hasMore: false };
  }
  const final = takeLines(session, { ...filter, after: from, order: 'oldest' }, lines + 1);
  if (final.length > lines)
    return { entries: final.slice(0, lines), cursor: cursorAt(final[lines - 1]!.id), hasMore: true };
  return { entries: [...final, ...partial], cursor: cursorAt(position), hasMore: false };
}

/** The lines of the same run around a line, oldest first. Null if no stored line has that id. */
export function linesAround(
  session: Session,
  id: number,
  before: number,
  after: number,
  part?: string,
): Entry[] | null {
  const chunk = session.db
    .select({ id: chunks.id, runId: chunks.runId })
    .from(chunks)
    .where(and(gte(chunks.lastPosition, id), lte(chunks.firstPosition, id)))
    .all()
    .find((candidate) => readChunk(session, candidate.id).some(({ position }) => position === id));
  if (!chunk) return null;
  const { runId } = chunk;
  const earlier = takeLines(session, { runId, part, before: id + 1, order: 'newest' }, before + 1).reverse();
  const later = takeLines(session, { runId, part, after: id, order: 'oldest' }, after);
  const partial = partialLines(session, { runId, part }).slice(0, after - later.length);
  return [...earlier, ...later, ...partial];
}

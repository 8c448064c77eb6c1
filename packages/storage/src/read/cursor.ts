import { InputError, type Cursor, type Scope } from '@console-mcp/core';
import { and } from 'drizzle-orm';
import { readPosition } from '../database/settings.js';
import { closeLostRuns } from '../maintain/lost-runs.js';
import { StoreError } from '../store-error.js';
import type { Access, Session } from './access.js';
import { inScope, IS_RUNNING, selectRuns } from './runs.js';
import { noteLosses } from './reported-losses.js';

export function cursorAt(position: number): Cursor {
  return `c${position}`;
}

export function positionOf(cursor: Cursor): number;
export function positionOf(cursor: Cursor | undefined): number | undefined;
export function positionOf(cursor: Cursor | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^c\d{1,15}$/.test(cursor)) return Number(cursor.slice(1));
  throw new InputError(
    `Bad cursor: ${JSON.stringify(cursor.slice(0, 120))}. ` +
      'It takes the cursor of a tail_process_logs, get_recent_errors or wait_for_log reply.',
  );
}

/**
 * For a read that gives out a position. The end of a lost run has no position until it is recorded, and
 * a wait would meet it again after the very cursor that came with the news.
 */
export function readWithCursor<T>(access: Access, scope: Scope, work: (session: Session) => T): T {
  const sound = access.read((session) => {
    const running = access.readOnly ? [] : selectRuns(session, and(IS_RUNNING, inScope(scope)));
    return running.every(({ status }) => status === 'running') && { result: work(session) };
  });
  if (sound) return sound.result;
  try {
    const { connection } = access.writable();
    connection.impatiently(() => closeLostRuns(connection));
  } catch (error) {
    // The answer is right without it, and maintenance will try again.
    if (!(error instanceof StoreError)) throw error;
  }
  return access.read(work);
}

/** The same, where the position that is given out lies after every loss so far. */
export function replyWithCursor<T>(access: Access, scope: Scope, work: (session: Session) => T): T {
  return readWithCursor(access, scope, (session) => {
    if (access.readOnly) noteLosses(session, scope, readPosition(session.connection));
    return work(session);
  });
}

/** Gives the store's position, having made sure that `after` is one of this store's. */
export function checkPosition(session: Session, after: number | undefined): number {
  const position = readPosition(session.connection);
  if (after === undefined || after <= position) return position;
  throw new InputError(
    'The cursor is from another log folder, or from one that was deleted. Call again without it.',
  );
}

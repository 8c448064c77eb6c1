import type { Scope } from '@console-mcp/core';
import { and } from 'drizzle-orm';
import type { Connection } from '../database/connection.js';
import type { Session } from './access.js';
import { inScope, IS_RUNNING, selectRuns, type RunRow } from './runs.js';

// The end of a lost run has no position until it is recorded, which a reader that may not write cannot do.
// So that no wait meets it again after the very cursor that came with the news, the reader remembers where
// it reported the loss.

const reportedAt = new WeakMap<Connection, Map<number, number>>();

/** Notes that a reply with this position has shown the scope's runs as they are now. */
export function noteLosses(session: Session, scope: Scope, position: number): void {
  const positions = reportedAt.get(session.connection) ?? new Map<number, number>();
  reportedAt.set(session.connection, positions);
  for (const { id, status } of selectRuns(session, and(IS_RUNNING, inScope(scope))))
    if (status === 'lost' && !positions.has(id)) positions.set(id, position);
}

export function wasReportedBy({ connection }: Session, run: RunRow, position: number): boolean {
  return (reportedAt.get(connection)?.get(run.id) ?? Infinity) <= position;
}

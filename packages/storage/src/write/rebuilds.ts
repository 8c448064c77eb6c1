import type { CheckoutState } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import type { PlacedRebuild } from './placement.js';

const CHECKOUTS_KEPT = 100;

/** A rebuild is given again when it has got further, and then keeps the place where it began. */
export function writeRebuilds(
  connection: Connection,
  runId: number,
  rebuilds: readonly PlacedRebuild[],
): void {
  for (const rebuild of rebuilds) {
    const { part = '', tool = '', first, lineIndex, position, time, reached, end, endPosition } = rebuild;
    connection
      .statement(
        `INSERT INTO rebuilds (run_id, line_index, tool, part, is_first, position, time, end_position, end_time,
           outcome, ran, reached)
         VALUES (:runId, :lineIndex, :tool, :part, :first, :position, :time, :endPosition, :endTime, :outcome, :ran,
           :reached)
         ON CONFLICT DO UPDATE SET is_first = :first, end_position = :endPosition, end_time = :endTime,
           outcome = :outcome, ran = :ran, reached = :reached`,
      )
      .run({
        runId,
        lineIndex,
        tool,
        part,
        first: first ? 1 : 0,
        position,
        time: Math.round(time),
        endPosition,
        endTime: end && Math.round(end.time),
        outcome: end && end.outcome,
        ran: end?.ran ? JSON.stringify(end.ran) : null,
        reached: reached ? JSON.stringify(reached) : null,
      });
  }
}

/** A run keeps the states of its latest rebuilds. */
export function writeCheckout(
  connection: Connection,
  runId: number,
  time: number,
  state: CheckoutState,
): void {
  connection
    .statement('INSERT OR REPLACE INTO checkouts VALUES (?, ?, ?)')
    .run(runId, time, JSON.stringify(state));
  connection
    .statement(
      `DELETE FROM checkouts WHERE rowid IN
         (SELECT rowid FROM checkouts WHERE run_id = ? ORDER BY time DESC LIMIT -1 OFFSET ${CHECKOUTS_KEPT})`,
    )
    .run(runId);
}

import type { Connection } from '../database/connection.js';
import type { PlacedRebuild } from './placement.js';

/** A rebuild is given again when it has finished, and then keeps the place where it began. */
export function writeRebuilds(
  connection: Connection,
  runId: number,
  rebuilds: readonly PlacedRebuild[],
): void {
  for (const { part = '', tool = '', first, lineIndex, position, time, end, endPosition } of rebuilds) {
    connection
      .statement(
        `INSERT INTO rebuilds (run_id, line_index, tool, part, is_first, position, time, end_position, end_time,
           outcome, ran)
         VALUES (:runId, :lineIndex, :tool, :part, :first, :position, :time, :endPosition, :endTime, :outcome, :ran)
         ON CONFLICT DO UPDATE SET is_first = :first, end_position = :endPosition, end_time = :endTime,
           outcome = :outcome, ran = :ran`,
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
      });
  }
}

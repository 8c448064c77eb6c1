import type { Connection } from '../database/connection.js';
import { isLockHeld } from '../database/live-lock.js';
import { takePositions } from '../database/settings.js';
import { removeSockets, type RunAddress } from '../wrapper-socket.js';

/** Readers see at once that a run is lost. Recording it lets its last chunk be indexed and the run be pruned. */
export function closeLostRuns(connection: Connection): void {
  const running = connection
    .statement<RunAddress & { id: number; lock: string | null }>(
      "SELECT id, lock, pid, start_time AS startTime FROM runs WHERE status = 'running'",
    )
    .all();
  for (const { id, ...address } of running.filter(({ lock }) => !isLockHeld(connection.dir, lock))) {
    connection.write(() => {
      // The run may have finished since it was read.
      const { changes } = connection
        .statement(
          `UPDATE runs SET status = 'lost', end_time = stored_at, end_position = ?, lock = NULL
           WHERE id = ? AND status = 'running'`,
        )
        .run(takePositions(connection, 1), id);
      if (changes > 0) removeSockets(connection.dir, address);
      connection.statement("UPDATE chunks SET state = 'sealed' WHERE run_id = ? AND state = 'open'").run(id);
    });
  }
}

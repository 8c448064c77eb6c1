import type { Connection } from '../database/connection.js';

export interface Pruned {
  lines: number;
  runs: number;
  traces: number;
}

/** A kind of data under retention. */
export interface Prunable {
  /** When the oldest was stored, or undefined if there is none. */
  oldest(connection: Connection): number | undefined;
  /** Deletes a few of the oldest, none of them stored after `until`. Runs in a write transaction. */
  deleteSome(connection: Connection, until: number): Partial<Pruned>;
}

import { readPosition } from '../database/settings.js';
import type { Session } from './access.js';
import { liveRuns } from './runs.js';

/** Differs from the previous call's whenever another connection has written, or a run has been lost. */
export function readRevision(session: Session): string {
  const { connection } = session;
  const writes = connection.statement<{ data_version: number }>('PRAGMA data_version').get()!.data_version;
  const file = connection.sqlite.memory ? 0 : 1;
  return [file, readPosition(connection), writes, liveRuns(session, {}).length].join('-');
}

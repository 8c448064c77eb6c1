import type { Connection } from '../database/connection.js';
import type { StoreLimits } from '../options.js';
import type { Owner } from './consumers.js';
import { dropOlder } from './shed.js';
import { enforceOwnCap } from './size-cap.js';

/** Holds one process's runs in one root to limits of their own. False if there was nothing to do. */
export function enforceOwnLimits(
  connection: Connection,
  owner: Owner,
  { maxAgeHours, maxMb }: StoreLimits,
  deadline: number,
): boolean {
  const aged = maxAgeHours !== undefined && dropOlder(connection, owner, Date.now() - maxAgeHours * 3600_000);
  return (maxMb !== undefined && enforceOwnCap(connection, owner, maxMb * 2 ** 20, deadline)) || aged;
}

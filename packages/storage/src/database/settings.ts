import type { StoreLimits } from '../options.js';
import type { Connection } from './connection.js';

interface Settings {
  /** The last position that was given out. */
  position: number;
  max_age_hours: number;
  max_mb: number;
  upgrade: UpgradeState;
  /** How often a text has been forgotten. */
  forgets: number;
  /** How much of a spill file is stored: the offset of its next step, and the lines of the run so far. */
  [spill: `spill ${string}`]: { offset: number; nextLine: number };
  /** The documents that a cluster has refused for good since the user was last told, and the latest reason. */
  [refused: `refused ${string}`]: { count: number; reason: string };
}

/** How far a first-generation file has been copied, by the ids of its rows. */
export interface UpgradeState {
  /** The backup's file name. */
  backup: string;
  /** When it was taken over. All its rows count as stored then, so that they are evicted before any new run. */
  time: number;
  last: Record<'runs' | 'summaries' | 'lines', number>;
  copied: UpgradeState['last'];
  fault?: string;
}

export interface Limits {
  maxAgeHours: number;
  maxMb: number;
  maxBytes: number;
}

export const DEFAULT_LIMITS: Limits = { maxAgeHours: 336, maxMb: 1024, maxBytes: 2 ** 30 };

export function readSetting<Key extends keyof Settings>(
  connection: Connection,
  key: Key,
): Settings[Key] | undefined {
  const row = connection.statement<{ value: string }>('SELECT value FROM settings WHERE key = ?').get(key);
  return row && (JSON.parse(row.value) as Settings[Key]);
}

export function writeSetting<Key extends keyof Settings>(
  connection: Connection,
  key: Key,
  value: Settings[Key],
): void {
  connection
    .statement('INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value')
    .run(key, JSON.stringify(value));
}

export function deleteSetting(connection: Connection, key: keyof Settings): void {
  connection.statement('DELETE FROM settings WHERE key = ?').run(key);
}

export function readPosition(connection: Connection): number {
  return readSetting(connection, 'position') ?? 0;
}

/** Reserves `count` positions inside a write transaction, and gives the first. */
export function takePositions(connection: Connection, count: number): number {
  const last = readPosition(connection);
  if (count > 0) writeSetting(connection, 'position', last + count);
  return last + 1;
}

export function readSavedLimits(connection: Connection): Required<StoreLimits> {
  return {
    maxAgeHours: readSetting(connection, 'max_age_hours') ?? DEFAULT_LIMITS.maxAgeHours,
    maxMb: readSetting(connection, 'max_mb') ?? DEFAULT_LIMITS.maxMb,
  };
}

/** The limits that bind through this connection. */
export function readLimits(connection: Connection): Limits {
  const saved = readSavedLimits(connection);
  const { maxAgeHours = saved.maxAgeHours, maxMb = saved.maxMb } = connection.limits;
  return { maxAgeHours, maxMb, maxBytes: maxMb * 2 ** 20 };
}

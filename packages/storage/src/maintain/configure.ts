import { readSavedLimits, writeSetting } from '../database/settings.js';
import { checkLimit, type StoreLimits } from '../options.js';
import type { Access } from '../read/access.js';
import { listConsumers } from './consumers.js';
import { countOlder } from './prune-older.js';
import { bytesOver } from './size-cap.js';

export interface Configuration {
  /** The store's own, whatever binds this process for now. */
  max_age_hours: number;
  max_mb: number;
  /** What lies beyond the age limit. */
  too_old: { lines: number; runs: number; traces: number };
  /** How much lies beyond the size cap, and the process that loses first. */
  too_large: { bytes: number; largest: string | null };
}

/** Saves the limits that are given, unless it is a dry run, and tells what the store's limits then delete. */
export function configure(access: Access, given: StoreLimits & { dryRun?: boolean }): Configuration {
  const saved = access.read(({ connection }) => readSavedLimits(connection));
  const hours = checkLimit('maxAgeHours', given.maxAgeHours ?? saved.maxAgeHours);
  const mb = checkLimit('maxMb', given.maxMb ?? saved.maxMb);
  const configuration = access.read(({ connection }) => {
    const bytes = Math.ceil(Math.max(0, bytesOver(connection, mb * 2 ** 20)));
    return {
      max_age_hours: hours,
      max_mb: mb,
      too_old: countOlder(access, Date.now() - hours * 3600_000),
      too_large: { bytes, largest: bytes > 0 ? (listConsumers(connection)[0]?.name ?? null) : null },
    };
  });
  if (given.dryRun || (given.maxAgeHours ?? given.maxMb) === undefined) return configuration;
  access.write(({ connection }) => {
    if (given.maxAgeHours !== undefined) writeSetting(connection, 'max_age_hours', hours);
    if (given.maxMb !== undefined) writeSetting(connection, 'max_mb', mb);
  });
  return configuration;
}

import { join } from 'node:path';
import type { Connection } from '../database/connection.js';
import { readSetting, type UpgradeState } from '../database/settings.js';

/** In the order of copying: lines need their runs. */
const KINDS = ['summaries', 'runs', 'lines'] as const;

export interface UpgradeProgress {
  /** Where the first-generation file is kept. */
  backup: string;
  /** The share of its lines that has been copied, from 0 to 1. It is 1 only when all is done. */
  progress: number;
  /** Why the copying was given up, if it was. */
  fault: string | null;
}

export function nextToCopy({ last, copied, fault }: UpgradeState): (typeof KINDS)[number] | undefined {
  return fault ? undefined : KINDS.find((kind) => copied[kind] < last[kind]);
}

export function isUpgrading(connection: Connection): boolean {
  const state = readSetting(connection, 'upgrade');
  return state !== undefined && nextToCopy(state) !== undefined;
}

export function readUpgrade(connection: Connection): UpgradeProgress | null {
  const state = readSetting(connection, 'upgrade');
  if (!state) return null;
  const done = !state.fault && !nextToCopy(state);
  return {
    backup: join(connection.dir, state.backup),
    progress: done ? 1 : state.copied.lines / (state.last.lines + 1),
    fault: state.fault ?? null,
  };
}

import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '@console-mcp/core';

export interface StoreLimits {
  maxAgeHours?: number;
  maxMb?: number;
}

/** A limit that is given stands in for the store's own while it is open, and is not saved. */
export interface StoreOptions extends StoreLimits {
  /** The folder of `console_logs.db`. */
  dir: string;
  /** Is told what the user should hear once, such as where an old database was moved. */
  onNotice?: (message: string) => void;
}

/** Reads `CONSOLE_LOG_DIR`, `CONSOLE_LOG_MAX_AGE_HOURS` and `CONSOLE_LOG_MAX_MB`. */
export function storeOptionsFromEnv(env: Readonly<Record<string, string | undefined>>): StoreOptions {
  const dir = env.CONSOLE_LOG_DIR || '~/.console-logs';
  return {
    // No shell expands the ~ in an editor's config.
    dir: /^~($|[\\/])/.test(dir) ? join(homedir(), dir.slice(1)) : resolve(dir),
    maxAgeHours: readLimit('CONSOLE_LOG_MAX_AGE_HOURS', env.CONSOLE_LOG_MAX_AGE_HOURS),
    maxMb: readLimit('CONSOLE_LOG_MAX_MB', env.CONSOLE_LOG_MAX_MB),
  };
}

function readLimit(name: string, value: string | undefined): number | undefined {
  const text = value?.trim();
  if (!text) return undefined;
  return checkLimit(name, Number(text), JSON.stringify(text));
}

export function checkLimit(name: string, value: number, shown: string = String(value)): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new InputError(`${name} is ${shown}. It takes a number above 0.`);
}

import type { Host } from '../host.js';
import type { HookEvent } from './event.js';
import type { Memory } from './memory.js';
import type * as Work from './work.js';

export type HookWork = typeof Work;

/** What the answer to one event works with. */
export interface HookContext {
  host: Pick<Host, 'argv' | 'env' | 'cwd' | 'stdin' | 'script'>;
  dir: string;
  event: HookEvent;
  memory: Memory;
  /** When the client started the hook, in epoch milliseconds. */
  calledAt: number;
  /** Undefined in `/` and the home folder. */
  roots(): Promise<string[] | undefined>;
  /** This runs after every edit and command in every project, so the libraries load only where they are needed. */
  loadWork(): HookWork;
}

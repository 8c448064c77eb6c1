import { setTimeout as sleep } from 'node:timers/promises';
import { StoreError } from '../store-error.js';

/** Repeats a write while the store is locked. Each attempt waits a second for the lock by itself. */
export async function patiently<T>(
  work: () => T,
  { attempts = 30, signal }: { attempts?: number; signal?: AbortSignal } = {},
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof StoreError) || error.code !== 'busy' || attempt === attempts) throw error;
      await sleep(10, undefined, { signal });
    }
  }
}

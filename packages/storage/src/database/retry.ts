import { setTimeout as sleep } from 'node:timers/promises';
import { StoreError } from '../store-error.js';

/** Gives a function that repeats a write while the store is locked. Each attempt waits for the lock by itself. */
export function retryingWhileBusy(attempts: number, pauseMs: number): <T>(work: () => T) => Promise<T> {
  return async (work) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof StoreError) || error.code !== 'busy' || attempt === attempts) throw error;
        await sleep(pauseMs);
      }
    }
  };
}

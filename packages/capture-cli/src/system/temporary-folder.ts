import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder that only this user can enter. Null where none can be made. */
export function makeTemporaryFolder(): string | null {
  for (const parent of [tmpdir(), '/tmp', '/dev/shm']) {
    try {
      return mkdtempSync(join(parent, 'console-logger-'));
    } catch {
      // Missing, read-only or full: try the next.
    }
  }
  return null;
}

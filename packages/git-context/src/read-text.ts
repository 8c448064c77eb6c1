import { readFileSync, statSync } from 'node:fs';

/** A regular file's text, or null. Reading anything else, such as a FIFO, could block for ever. */
export function readText(path: string): string | null {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return null;
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    return null;
  }
}

import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';

/** A file of up to 2 MB is read whole. Of a longer one, this much of each end is. */
const END_BYTES = 2 ** 20;

/** Undefined for anything but a regular file that can be read: opening a named pipe would block. */
export function readEnds(path: unknown): { text: string; isCut: boolean } | undefined {
  if (typeof path !== 'string') return undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    if (stats.size <= 2 * END_BYTES) return { text: readFileSync(path, 'utf8'), isCut: false };
    const head = readAt(path, 0);
    const tail = readAt(path, stats.size - END_BYTES);
    // Whole lines only, as half of a secret is no longer recognised.
    return { text: head.slice(0, head.lastIndexOf('\n') + 1) + tail.replace(/^[^\n]*\n?/, ''), isCut: true };
  } catch {
    return undefined;
  }
}

function readAt(path: string, position: number): string {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(END_BYTES);
    return buffer.toString('utf8', 0, readSync(file, buffer, { position }));
  } finally {
    closeSync(file);
  }
}

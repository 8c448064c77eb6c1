import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { StartError } from './resolve.js';

/** The system reports a script whose `#!` program is missing as if the script itself were. */
export function requireInterpreter(path: string): void {
  const interpreter = /^#![ \t]*(\/[^ \t\n]+)[ \t\n]/.exec(readStart(path))?.[1];
  if (interpreter && !existsSync(interpreter)) {
    throw new StartError(`${JSON.stringify(path)}: bad interpreter ${JSON.stringify(interpreter)}`, 126);
  }
}

function readStart(path: string): string {
  try {
    const fd = openSync(path, 'r');
    const start = Buffer.alloc(256);
    const length = readSync(fd, start);
    closeSync(fd);
    return start.toString('utf8', 0, length);
  } catch {
    // A program may be executable without being readable.
    return '';
  }
}

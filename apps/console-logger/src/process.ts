import { closeSync, existsSync, writeSync } from 'node:fs';
import type * as Inspector from 'node:inspector';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import type { Exit } from '@console-mcp/core';

/** The terminal may be in raw mode, where a newline alone does not return to the first column. */
export function warn(message: string): void {
  print(2, `console-logger: ${message}${isatty(2) ? '\r\n' : '\n'}`);
}

export function print(fd: number, text: string): void {
  try {
    // A Windows console would read the bytes in its code page.
    if (process.platform === 'win32' && isatty(fd)) (fd === 1 ? process.stdout : process.stderr).write(text);
    else writeSync(fd, text);
  } catch {
    // Nobody is reading.
  }
}

/** A command can still run in a folder that has been deleted. */
export function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    return '.';
  }
}

/** Started without the launcher, as on Windows, this process has taken the port that is meant for the command. */
export function closeInspector(): void {
  if (!process.env.NODE_OPTIONS?.includes('--inspect')) return;
  (createRequire(import.meta.url)('node:inspector') as typeof Inspector).close();
}

/** Ends this process with the same code, or by the same signal. */
export function exitAs({ code, signal }: Exit): never {
  if (signal && process.platform !== 'win32') raise(signal as NodeJS.Signals);
  // Node would put back the settings that a terminal had at our start, whoever has changed them since.
  for (const fd of [0, 1, 2]) if (process.platform !== 'win32' && isatty(fd)) closeSync(fd);
  process.exit(code ?? 128 + (constants.signals[signal as NodeJS.Signals] ?? 0));
}

function raise(signal: NodeJS.Signals): void {
  // Our core file would replace the child's. None can be written in /proc.
  if (process.platform === 'linux' && existsSync('/proc')) process.chdir('/proc');
  // Node ignores or handles some signals itself. Removing a listener restores the system's default.
  if (signal !== 'SIGKILL') process.on(signal, () => {}).removeAllListeners(signal);
  process.kill(process.pid, signal);
}

import { closeSync, constants, openSync, readSync } from 'node:fs';
import type { TerminalSize } from '@console-mcp/core';
import { isInForeground } from '../system/job.js';
import { stty } from './stty.js';

const FOREGROUND_POLL_MS = 200;
const CTRL_D = 0x04;
const MAX_LINES_AHEAD = 256;

/** The terminal that the user sits at, while a child has a pseudo-terminal in its place. */
export class UserTerminal {
  private poll: NodeJS.Timeout | undefined;

  constructor(private readonly onKeys: (keys: Buffer) => void) {}

  /** Node reads the size again on SIGWINCH only, which a stopped or background job does not get. */
  static size(): TerminalSize {
    (process.stdout as unknown as { _refreshSize?(): void })._refreshSize?.();
    return { columns: process.stdout.columns, rows: process.stdout.rows };
  }

  /** Takes every key as it is typed, and leaves newlines to the child's terminal. */
  take(): void {
    // A terminal that has hung up gives errors, and SIGHUP tells of it.
    if (process.stdin.listenerCount('error') === 0) process.stdin.on('error', () => {});
    process.stdin.on('data', this.onKeys);
    const ahead = readTypedAhead();
    process.stdin.setRawMode(true).resume();
    stty(0, '-opost');
    this.onKeys(ahead);
  }

  /** After `bg` the terminal is the shell's, and no signal tells when `fg` hands it back. */
  takeWhenInForeground(then: () => void): void {
    if (isInForeground()) {
      this.take();
      then();
    } else {
      this.poll = setTimeout(() => this.takeWhenInForeground(then), FOREGROUND_POLL_MS);
    }
  }

  /** Restores all the settings that it had. */
  release(): void {
    clearTimeout(this.poll);
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
    process.stdin.off('data', this.onKeys).pause();
  }
}

/** A Ctrl-D that is still waiting when raw mode begins would turn into a zero byte. */
function readTypedAhead(): Buffer {
  const lines: Buffer[] = [];
  let fd: number | undefined;
  try {
    fd = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
    while (lines.length < MAX_LINES_AHEAD) {
      const line = Buffer.alloc(4096);
      const length = readSync(fd, line);
      lines.push(length > 0 ? line.subarray(0, length) : Buffer.of(CTRL_D));
      if (length === 0) break;
    }
  } catch {
    // Nothing more is waiting.
  }
  if (fd !== undefined) closeSync(fd);
  return Buffer.concat(lines);
}

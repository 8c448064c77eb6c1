import { closeSync, constants, openSync, readSync } from 'node:fs';
import type { TerminalSize } from '@console-mcp/core';
import { isInForeground } from '../system/job.js';
import { Newlines } from './newlines.js';
import { stty } from './stty.js';

const FOREGROUND_POLL_MS = 200;
/** Most often the terminal is released sooner than this after the command's end. */
const LAST_OUTPUT_MS = 20;
/** `stty -g` for a terminal with opost, onlcr, isig and icanon, which spares asking `stty -a`. */
const USUAL_ON_LINUX = /^\w+:5:\w+:\w*[37bf]:/;
const CTRL_D = 0x04;
const MAX_LINES_AHEAD = 256;

/** The terminal that the user sits at, while a child has a pseudo-terminal in its place. */
export class UserTerminal {
  /** What the user had, in the form that `stty` takes back. */
  readonly settings: string = stty(0, '-g').trim();
  /** Another wrapper has taken it, so the settings that the user had are unknown. */
  readonly isBusy: boolean;
  private timer: NodeJS.Timeout | undefined;
  private taken = false;
  private readonly translates: boolean;
  private readonly newlines: Newlines;

  constructor(
    private readonly onKeys: (keys: Buffer) => void,
    flushed: () => Promise<void>,
  ) {
    const flags = USUAL_ON_LINUX.test(this.settings) ? '' : stty(0, '-a');
    this.translates = !/-opost|-onlcr/.test(flags);
    this.isBusy = this.translates && flags.includes('-isig') && flags.includes('-icanon');
    this.newlines = new Newlines(this.translates, flushed);
  }

  /** Node reads the size again on SIGWINCH only, which a stopped or background job does not get. */
  static size(): TerminalSize {
    (process.stdout as unknown as { _refreshSize?(): void })._refreshSize?.();
    return { columns: process.stdout.columns, rows: process.stdout.rows };
  }

  /** Gives what to write to this terminal, for output of the child's. */
  readonly prepare = (bytes: Buffer): Buffer => this.newlines.prepare(bytes, this.taken);

  /** Takes every key as it is typed. */
  take(): void {
    if (this.taken) return;
    this.taken = true;
    // A terminal that has hung up gives errors, and SIGHUP tells of it.
    if (process.stdin.listenerCount('error') === 0) process.stdin.on('error', () => {});
    process.stdin.on('data', this.onKeys);
    const ahead = readTypedAhead();
    process.stdin.setRawMode(true).resume();
    // Node has just turned the translation of newlines on.
    if (!this.translates) stty(0, '-opost');
    this.onKeys(ahead);
  }

  /** After `bg` the terminal is the shell's, and no signal tells when `fg` hands it back. */
  takeWhenInForeground(then: () => void): void {
    if (isInForeground()) {
      this.take();
      then();
    } else {
      this.takeLater(then);
    }
  }

  takeLater(then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.takeWhenInForeground(then), FOREGROUND_POLL_MS);
  }

  /** What is typed from now on is for the shell. While the last output is shown, Ctrl-C must still work. */
  stopReading(): void {
    process.stdin.pause();
    clearTimeout(this.timer);
    if (this.taken) this.timer = setTimeout(() => stty(0, 'isig'), LAST_OUTPUT_MS);
  }

  /** Restores all the settings that it had. */
  release(): void {
    clearTimeout(this.timer);
    if (this.taken) process.stdin.setRawMode(false).off('data', this.onKeys).pause();
    this.taken = false;
    this.newlines.reset();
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

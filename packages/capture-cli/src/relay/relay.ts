import type { OnReadOpts } from 'node:net';
import type { Readable } from 'node:stream';
import type { Source } from '@console-mcp/core';
import type { Recording } from '../recording/recording.js';
import { handOver } from './hand-over.js';
import { Outlet } from './outlet.js';
import { forWindowsConsole } from './windows-console.js';

const READ_BYTES = 1 << 16;
/** After the command's exit, this long is left for a helper, such as the `tee` of `> >(tee log)`, to finish. */
const GRACE_MS = 100;
/** After a request to stop, descendants may print as they shut down. */
const SHUTDOWN_MS = 2000;
/** Once asked to stop, we do not wait for ever on a reader that does not read. */
const STOPPING_MS = 5000;
/** The most that a pipe can hold. */
const PIPE_BYTES = 1 << 20;

interface Channel {
  source: Source;
  /** `from` is given where another process could read in our place. */
  descriptors: { from?: number | Readable; to: number; prepare?: (bytes: Buffer) => Buffer };
  input: Readable;
  outlet: Outlet;
  open: boolean;
  paused: boolean;
}

/** Carries the child's bytes to our own output, first and unchanged, and then to the recording. */
export class Relay {
  /** While set, output is collected here and not shown. It is still recorded. */
  withheld: Buffer[] | null = null;
  private readonly channels: Channel[] = [];
  private readonly watchers = new Set<() => void>();
  /** What may still be read without holding back, since the command may have left it in the pipes. */
  private lastBytes = 0;
  private silence: NodeJS.Timeout | undefined;

  constructor(
    readonly recording: Recording,
    private readonly platform: NodeJS.Platform,
    private readonly overhear?: (bytes: Buffer) => void,
  ) {
    recording.onRoom = () => this.update();
  }

  /**
   * Relays a stream to one of our descriptors. A socket should be opened with `onread`, which spares a
   * buffer for each read. Settles when the stream closes, with the error code of a failed write, if any.
   */
  connect(
    source: Source,
    descriptors: Channel['descriptors'],
    open: (onread: OnReadOpts) => Readable,
  ): Promise<string | null> {
    const buffer = Buffer.allocUnsafeSlow(READ_BYTES);
    const callback = (length: number): boolean => {
      this.pass(channel, buffer.subarray(0, length));
      return true;
    };
    const input = open({ buffer, callback });
    const prepare = this.platform === 'win32' ? forWindowsConsole(descriptors.to) : descriptors.prepare;
    const outlet = new Outlet(descriptors.to, () => this.update(), prepare);
    const channel = { source, descriptors, input, outlet, open: true, paused: false };
    this.channels.push(channel);
    input.on('data', (bytes: Buffer) => this.pass(channel, bytes));
    return new Promise((resolve) => {
      const end = (): void => {
        channel.open = false;
        resolve(channel.outlet.failure);
        this.update();
      };
      // A pseudo-terminal ends with a read error, and a file on stdin is never closed.
      input
        .on('error', end)
        .on('close', end)
        .on('end', () => setImmediate(end));
    });
  }

  /** Shows what was withheld. */
  show(bytes: Uint8Array): void {
    this.channels[0]?.outlet.write(bytes);
  }

  /** Settles when all that was read has been written. */
  flushed(): Promise<void> {
    return this.until(() => this.channels.every(({ outlet }) => outlet.idle));
  }

  /** After the child's exit: relays the rest of its output, and leaves that of background jobs to another process. */
  async finish(stopping: boolean): Promise<void> {
    const limit = stopping ? setTimeout(() => this.abandon(), STOPPING_MS) : undefined;
    // Where nobody can take our place, as on Windows, we stay until there is a silence.
    const canHandOver = this.channels.every(({ descriptors }) => descriptors.from !== undefined);
    let isLate = false;
    const endGrace = (): void => {
      isLate = canHandOver || !this.channels.some(({ open, paused }) => open && paused);
      if (!isLate) this.silence?.refresh();
      this.update();
    };
    // On a busy machine the timer may be due before the pipes have been read.
    const grace = setTimeout(() => setImmediate(endGrace), canHandOver && !stopping ? GRACE_MS : SHUTDOWN_MS);
    if (!canHandOver) this.silence = grace;
    this.lastBytes = PIPE_BYTES;
    this.update();
    await this.until(() => isLate || this.channels.every(({ open }) => !open));
    clearTimeout(grace);
    this.silence = undefined;
    const copiers = this.channels.map((channel) => this.leave(channel));
    await this.flushed();
    for (const begin of copiers) begin?.();
    clearTimeout(limit);
  }

  /** The error code of a write that failed for another reason than that the reader had gone. */
  get fault(): string | undefined {
    const failures = this.channels.flatMap(({ outlet }) => outlet.failure ?? []);
    return failures.find((code) => !['EPIPE', 'ECONNRESET', 'EIO'].includes(code));
  }

  /** Stops reading. Gives the function that lets another process go on, if one is needed. */
  private leave({ input, descriptors: { from, to }, open }: Channel): (() => void) | undefined {
    // This passes on what a paused stream has read ahead.
    if (input.readableLength > 0) input.read();
    const begin = open && !input.destroyed && from !== undefined ? handOver(from, to) : undefined;
    input.destroy();
    return begin;
  }

  private abandon(): void {
    for (const { input, outlet } of this.channels) {
      input.destroy();
      outlet.close('EPIPE');
    }
    this.update();
  }

  private pass(channel: Channel, bytes: Buffer): void {
    if (this.withheld) this.withheld.push(Buffer.from(bytes));
    else channel.outlet.write(bytes);
    this.recording.write(channel.source, bytes);
    this.overhear?.(bytes);
    this.lastBytes -= bytes.length;
    this.silence?.refresh();
    if (channel.outlet.full || this.recording.full) this.update();
  }

  private update(): void {
    for (const channel of this.channels) {
      const { input, outlet, source } = channel;
      // Closing our end gives the child the SIGPIPE that it would have got without us.
      if (outlet.failure && source !== 'pty') input.destroy();
      const paused = this.lastBytes <= 0 && (outlet.full || this.recording.full);
      if (paused === channel.paused || !channel.open) continue;
      channel.paused = paused;
      if (paused) input.pause();
      else input.resume();
      this.silence?.refresh();
    }
    for (const watcher of this.watchers) watcher();
  }

  private until(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const watcher = (): void => {
        if (!condition()) return;
        this.watchers.delete(watcher);
        resolve();
      };
      this.watchers.add(watcher);
      watcher();
    });
  }
}

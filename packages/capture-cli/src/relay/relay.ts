import type { OnReadOpts } from 'node:net';
import type { Readable } from 'node:stream';
import type { Source } from '@console-mcp/core';
import type { Recording } from '../recording/recording.js';
import { handOver } from './hand-over.js';
import { Outlet } from './outlet.js';

const READ_BYTES = 1 << 16;
const SILENCE_MS = 2000;
/** Once asked to stop, we do not wait for ever on a chatty descendant or on a reader that does not read. */
const STOPPING_MS = 5000;

interface Channel {
  source: Source;
  descriptors: { from?: number; to: number; prepare?: (bytes: Buffer) => Buffer };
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
  private silence: NodeJS.Timeout | undefined;

  constructor(
    readonly recording: Recording,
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
    const outlet = new Outlet(descriptors.to, () => this.update(), descriptors.prepare);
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

  /** After the child's exit: relays what its descendants print, until end of file or a silence. */
  async finish(stopping: boolean): Promise<void> {
    const limit = stopping ? setTimeout(() => this.abandon(), STOPPING_MS) : undefined;
    this.silence = setTimeout(() => {
      if (this.channels.some(({ open, paused }) => open && paused)) return void this.silence?.refresh();
      for (const { input, descriptors } of this.channels) {
        if (!stopping && !input.destroyed) handOver(descriptors);
        input.destroy();
      }
    }, SILENCE_MS);
    await this.until(() => this.channels.every(({ open, outlet }) => !open && outlet.idle));
    clearTimeout(this.silence);
    clearTimeout(limit);
  }

  /** The error code of a write that failed for another reason than that the reader had gone. */
  get fault(): string | undefined {
    const failures = this.channels.flatMap(({ outlet }) => outlet.failure ?? []);
    return failures.find((code) => !['EPIPE', 'ECONNRESET', 'EIO'].includes(code));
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
    this.silence?.refresh();
    if (channel.outlet.full || this.recording.full) this.update();
  }

  private update(): void {
    for (const channel of this.channels) {
      const { input, outlet, source } = channel;
      // Closing our end gives the child the SIGPIPE that it would have got without us.
      if (outlet.failure && source !== 'pty') input.destroy();
      const paused = outlet.full || this.recording.full;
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

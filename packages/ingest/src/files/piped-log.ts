import { createGunzip, type Gunzip } from 'node:zlib';
import { LogClock } from '@console-mcp/core';
import { LogText } from './log-text.js';

const GZIP_MAGIC = [0x1f, 0x8b];

/** Reads a log that arrives on stdin, in whatever encoding and gzipped or not, and gives it as UTF-8. */
export class PipedLog {
  readonly clock = new LogClock(Date.now);
  private readonly text = new LogText((message) => this.warn(`stdin: ${message}`));

  /** Holds the input back until there are two bytes, which show whether it is gzip. Null after that. */
  private start: Uint8Array | null = new Uint8Array();
  private gunzip: Gunzip | null = null;
  private closed: Promise<unknown> = Promise.resolve();
  private wake = (): void => {};
  private time = 0;

  constructor(
    private readonly onBytes: (bytes: Uint8Array, time: number) => void,
    private readonly warn: (message: string) => void,
  ) {}

  async write(piece: Uint8Array, time: number): Promise<void> {
    this.time = time;
    const bytes = this.start ? Buffer.concat([this.start, piece]) : piece;
    if (this.start) {
      this.start = bytes.length < GZIP_MAGIC.length ? bytes : null;
      if (this.start) return;
      if (GZIP_MAGIC.every((byte, at) => bytes[at] === byte)) this.startGunzip();
    }
    const { gunzip } = this;
    if (!gunzip) return this.decode(bytes);
    if (gunzip.destroyed) return;
    await new Promise<void>((resolve) => gunzip.write(bytes, (this.wake = () => resolve())));
  }

  async end(time: number): Promise<void> {
    if (this.start) this.decode(this.start);
    this.gunzip?.end();
    await this.closed;
    this.time = time;
    this.emit(this.text.end());
  }

  private startGunzip(): void {
    const gunzip = (this.gunzip = createGunzip({ chunkSize: 1 << 16 }));
    gunzip.on('data', (bytes: Buffer) => this.decode(bytes));
    gunzip.on('error', ({ message }) =>
      this.warn(`stdin is damaged gzip (${message}); it is recorded up to there`),
    );
    // zlib never calls back a write that fails, so closing must end the wait for it.
    this.closed = new Promise((resolve) => gunzip.on('close', resolve)).then(() => this.wake());
  }

  private decode(bytes: Uint8Array): void {
    this.emit(this.text.write(bytes));
  }

  private emit(text: Buffer): void {
    this.clock.preview(text);
    this.onBytes(text, this.time);
  }
}

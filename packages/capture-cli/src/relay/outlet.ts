import { fstatSync, write, writeSync } from 'node:fs';

const FULL_BYTES = 1 << 18;
const MAX_RETRY_MS = 50;
const NOTHING = Buffer.alloc(0);

/**
 * Writes to a descriptor without blocking this thread. `process.stdout` would block on a terminal, and
 * would make a pipe non-blocking for every other process that shares it.
 */
export class Outlet {
  /** The error code that ended it, such as `EPIPE` once the reader has gone. */
  failure: string | null = null;
  private filling: Buffer = NOTHING;
  private spare: Buffer = NOTHING;
  private length = 0;
  private writing = false;
  private readonly isFile: boolean;

  /** `onChange` is called whenever a write has ended, well or badly. `prepare` may change what is written next. */
  constructor(
    private readonly fd: number,
    private readonly onChange: () => void,
    private readonly prepare = (bytes: Buffer): Buffer => bytes,
  ) {
    this.isFile = fstatSync(fd).isFile();
  }

  get full(): boolean {
    return this.length >= FULL_BYTES;
  }

  get idle(): boolean {
    return !this.writing;
  }

  /** Takes a copy, so the caller may reuse its buffer. */
  write(bytes: Uint8Array): void {
    if (this.failure || bytes.length === 0) return;
    if (this.isFile) return this.writeToFile(bytes);
    if (this.length + bytes.length > this.filling.length) {
      const larger = Buffer.allocUnsafeSlow(2 * (this.length + bytes.length));
      this.filling.copy(larger, 0, 0, this.length);
      this.filling = larger;
    }
    this.filling.set(bytes, this.length);
    this.length += bytes.length;
    if (!this.writing) this.writeFilled();
  }

  /** Gives up on what is not written yet. */
  close(failure: string): void {
    this.failure ??= failure;
    this.length = 0;
    this.writing = false;
  }

  private writeToFile(bytes: Uint8Array): void {
    try {
      for (let at = 0; at < bytes.length;) at += writeSync(this.fd, bytes, at);
    } catch (error) {
      this.close((error as NodeJS.ErrnoException).code ?? 'EIO');
      this.onChange();
    }
  }

  private writeFilled(): void {
    const bytes = this.length > 0 ? this.prepare(this.filling.subarray(0, this.length)) : NOTHING;
    [this.filling, this.spare] = [this.spare, this.filling];
    this.length = 0;
    this.writing = bytes.length > 0;
    if (this.writing) this.send(bytes, 1);
  }

  private send(bytes: Buffer, retryMs: number): void {
    if (this.failure) return;
    write(this.fd, bytes, (error, written) => {
      // Another process that shares the descriptor may have made it non-blocking.
      if (error?.code === 'EAGAIN') {
        return void setTimeout(() => this.send(bytes, Math.min(retryMs * 1.2, MAX_RETRY_MS)), retryMs);
      }
      if (error) this.close(error.code ?? 'EIO');
      else if (written < bytes.length) return this.send(bytes.subarray(written), 1);
      else this.writeFilled();
      this.onChange();
    });
  }
}

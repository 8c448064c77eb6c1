import { closeSync, fstatSync, openSync, readSync, type Stats } from 'node:fs';

const SAMPLE_BYTES = 256;
const READ_BYTES = 1 << 17;

/** Tells a file from every other, whatever its name. */
export function identify({ dev, ino }: Stats): string {
  return `${dev} ${ino}`;
}

/** A file that is read as it grows. It is held open, so it can be read to its end after a rename. */
export class OpenFile {
  readonly id: string;
  offset = 0;
  /** When it last gave something. */
  activeAt: number = Date.now();
  private readonly fd: number;
  /** The first and the last bytes that have been read. */
  head: Buffer = Buffer.alloc(0);
  private tail: Buffer = Buffer.alloc(0);

  constructor(path: string) {
    this.fd = openSync(path, 'r');
    this.id = identify(fstatSync(this.fd));
  }

  get size(): number {
    return fstatSync(this.fd).size;
  }

  /** The mark of UTF-16, which the reader must know although it begins later. */
  get byteOrderMark(): Buffer {
    return this.head.subarray(0, /^(?:fffe|feff)/.test(this.head.toString('hex', 0, 2)) ? 2 : 0);
  }

  /** It may have grown past its old size since. */
  get wasTruncated(): boolean {
    return !this.bytesAt(this.offset - this.tail.length, this.tail.length).equals(this.tail);
  }

  get modifiedAt(): number {
    return fstatSync(this.fd).mtimeMs;
  }

  get changedAt(): number {
    return fstatSync(this.fd).ctimeMs;
  }

  /** Its first bytes as they are now. */
  get start(): Buffer {
    return this.bytesAt(0, SAMPLE_BYTES);
  }

  /** As far as both go. */
  beginsWith(head: Buffer): boolean {
    const own = this.bytesAt(0, head.length);
    return own.length > 0 && own.equals(head.subarray(0, own.length));
  }

  seek(offset: number): void {
    this.offset = offset;
    this.head = this.bytesAt(0, Math.min(offset, SAMPLE_BYTES));
    this.tail = this.bytesAt(offset - this.head.length, this.head.length);
  }

  /** Null at its end, and once it has been truncated. */
  read(): Buffer | null {
    if (this.size <= this.offset) return null;
    // One read, so that no truncation falls between the check and what it guards.
    const all = this.bytesAt(this.offset - this.tail.length, this.tail.length + READ_BYTES);
    const bytes = all.subarray(this.tail.length);
    if (bytes.length === 0 || !all.subarray(0, this.tail.length).equals(this.tail)) return null;
    const inHole = this.tail.every((byte) => byte === 0);
    if (this.offset < SAMPLE_BYTES) this.head = Buffer.from(all.subarray(0, SAMPLE_BYTES));
    this.tail = Buffer.from(all.subarray(-SAMPLE_BYTES));
    this.offset += bytes.length;
    this.activeAt = Date.now();
    // A writer that does not append goes on at its old place after a truncation, which leaves zeros before it.
    const start = inHole ? bytes.findIndex((byte) => byte !== 0) : 0;
    return bytes.subarray(start < 0 ? bytes.length : start);
  }

  close(): void {
    closeSync(this.fd);
  }

  private bytesAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.fd, bytes, 0, length, position));
  }
}

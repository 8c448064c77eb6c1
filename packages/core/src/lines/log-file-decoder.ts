import { Buffer, isAscii } from 'node:buffer';
import { analyse } from 'chardet';

/** The first that fits is taken. chardet's own ranking would take mostly English UTF-8 for Latin-1. */
const ENCODINGS = ['UTF-16LE', 'UTF-16BE', 'UTF-8'];
const SAMPLE_BYTES = 1 << 16;
const NEWLINE = 10;

/** Turns a log file's bytes into UTF-8 as they arrive: from UTF-8, UTF-16 with its mark, or Windows-1252 and so Latin-1. */
export class LogFileDecoder {
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private held: Buffer = Buffer.alloc(0);

  write(piece: Uint8Array): Uint8Array {
    const bytes = this.held.length > 0 ? Buffer.concat([this.held, piece]) : piece;
    if (!this.decoder && isAscii(bytes)) return bytes;
    // The first non-ASCII character shows the encoding, once its line is complete.
    const isReady =
      this.decoder || bytes.length >= SAMPLE_BYTES || bytes.includes(NEWLINE, firstNonAscii(bytes));
    this.held = isReady ? Buffer.alloc(0) : Buffer.from(bytes.subarray(firstNonAscii(bytes)));
    return isReady ? this.decode(bytes) : bytes.subarray(0, firstNonAscii(bytes));
  }

  /** Gives what was held back. */
  end(): Uint8Array {
    return Buffer.concat([this.decode(this.held), Buffer.from(this.decoder!.decode())]);
  }

  private decode(bytes: Uint8Array): Buffer {
    if (!this.decoder) {
      const from = firstNonAscii(bytes);
      const possible = analyse(bytes.subarray(from, from + SAMPLE_BYTES)).map(({ name }): string => name);
      this.decoder = new TextDecoder(ENCODINGS.find((name) => possible.includes(name)) ?? 'windows-1252');
    }
    return Buffer.from(this.decoder.decode(bytes, { stream: true }));
  }
}

function firstNonAscii(bytes: Uint8Array): number {
  return bytes.findIndex((byte) => byte > 0x7f);
}

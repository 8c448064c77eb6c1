import { LogFileDecoder } from '@console-mcp/core';
import { JsonRecords } from './json-records.js';

const [LF, CR] = [10, 13];
/** If this much text has a CR and no LF, its lines end in CR alone. */
const ENOUGH_BYTES = 1 << 20;
const UNMARKED_UTF16 = /^\0?(?:[ -~]\0){4}/;

/** Turns a log, as it was saved, into lines of UTF-8. Importing and piping both go through it. */
export class LogText {
  private readonly decoder = new LogFileDecoder();
  private readonly records = new JsonRecords();
  private lineEnd: 'unknown' | 'LF' | 'CR' = 'unknown';
  private held = Buffer.alloc(0);
  private isFirst = true;

  constructor(private readonly notify: (message: string) => void) {}

  write(bytes: Uint8Array): Buffer {
    if (this.isFirst && UNMARKED_UTF16.test(Buffer.from(bytes.subarray(0, 9)).toString('latin1')))
      this.notify(
        'this is UTF-16 with no byte order mark, so only its Latin letters are read right; convert it first with iconv -f UTF-16LE (or BE) -t UTF-8',
      );
    this.isFirst = false;
    return this.records.write(this.withNewlines(this.decoder.write(bytes), false), false);
  }

  /** Gives what was held back. */
  end(): Buffer {
    return this.records.write(this.withNewlines(this.decoder.end(), true), true);
  }

  /** Turns lone CR line ends into LF. The recorder would take each CR for a progress bar's redraw. */
  private withNewlines(piece: Uint8Array, isLast: boolean): Buffer {
    if (this.lineEnd === 'LF') return Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    const bytes = Buffer.concat([this.held, piece]);
    if (this.lineEnd === 'unknown' && bytes.includes(LF)) this.lineEnd = 'LF';
    else if (bytes.includes(CR) && (isLast || bytes.length >= ENOUGH_BYTES)) this.lineEnd = 'CR';
    // What follows a CR waits until its meaning is known.
    const heldFrom =
      this.lineEnd === 'unknown'
        ? bytes.indexOf(CR)
        : this.lineEnd === 'CR' && !isLast && bytes.at(-1) === CR
          ? bytes.length - 1
          : -1;
    const ready = heldFrom < 0 ? bytes : bytes.subarray(0, heldFrom);
    this.held = bytes.subarray(ready.length);
    return this.lineEnd === 'CR'
      ? Buffer.from(ready.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1')
      : ready;
  }
}

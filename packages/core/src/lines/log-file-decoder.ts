import { Buffer, isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';

type Encoding = 'utf8' | 'utf16le' | 'utf16be';

const MARKS: [Encoding, Buffer][] = [
  ['utf8', Buffer.from([0xef, 0xbb, 0xbf])],
  ['utf16le', Buffer.from([0xff, 0xfe])],
  ['utf16be', Buffer.from([0xfe, 0xff])],
];
const ENOUGH_TO_JUDGE = 16;
const SAMPLE_BYTES = 4096;
const NEWLINE = 10;

/** Bytes 0x80 to 0x9f. Above them, Windows-1252 is Latin-1. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';
const UTF8_CHARACTER_OR_STRAY_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/**
 * Turns a log file's bytes into UTF-8 as they arrive. It drops a byte order mark, knows UTF-16 with or
 * without one, and reads bytes that are not UTF-8 as Windows-1252, which takes in Latin-1.
 */
export class LogFileDecoder {
  private encoding: Encoding | undefined;
  private held: Buffer = Buffer.alloc(0);
  private readonly utf16 = new StringDecoder('utf16le');

  write(bytes: Uint8Array): Uint8Array {
    return this.decode(Buffer.concat([this.held, bytes]), false);
  }

  /** Gives what was held back. */
  end(): Uint8Array {
    return this.decode(this.held, true);
  }

  private decode(all: Buffer, last: boolean): Uint8Array {
    let bytes = all;
    if (!this.encoding) {
      // A live stream's short first line must not wait for a second.
      const lines = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
      const isPlainLine = lines.length > 1 && !bytes.includes(0) && isUtf8(lines);
      if (!last && !isPlainLine && bytes.length < ENOUGH_TO_JUDGE) return this.hold(bytes, bytes.length);
      const marked = MARKS.find(([, mark]) => mark.equals(all.subarray(0, mark.length)));
      this.encoding = marked?.[0] ?? guessEncoding(bytes.subarray(0, SAMPLE_BYTES));
      bytes = bytes.subarray(marked?.[1].length ?? 0);
    }
    if (this.encoding === 'utf8') {
      const unfinished = last ? null : UNFINISHED_CHARACTER.exec(bytes.subarray(-3).toString('latin1'));
      return mendUtf8(this.hold(bytes, unfinished?.[0].length ?? 0));
    }
    const units = this.hold(bytes, bytes.length % 2);
    const text = this.utf16.write(this.encoding === 'utf16be' ? units.swap16() : units);
    return Buffer.from(last ? text + this.utf16.end() : text);
  }

  /** Keeps the last `count` bytes for the next call, and gives the rest. */
  private hold(bytes: Buffer, count: number): Buffer {
    this.held = Buffer.from(bytes.subarray(bytes.length - count));
    return bytes.subarray(0, bytes.length - count);
  }
}

/** In UTF-16, ASCII and newlines have a zero byte, always on the same side. */
function guessEncoding(sample: Buffer): Encoding {
  const ascii = { utf16le: 0, utf16be: 0 };
  const newlines = { utf16le: 0, utf16be: 0, utf8: 0 };
  for (let at = 0; at + 1 < sample.length; at += 2) {
    const [first, second] = [sample[at], sample[at + 1]];
    const side = first !== 0 && second === 0 ? 'utf16le' : first === 0 && second !== 0 ? 'utf16be' : null;
    if (side) ascii[side]++;
    if (first === NEWLINE || second === NEWLINE) newlines[side ?? 'utf8']++;
  }
  const side = ascii.utf16le >= ascii.utf16be ? 'utf16le' : 'utf16be';
  const oneSided = ascii[side] > 4 * Math.min(ascii.utf16le, ascii.utf16be);
  return oneSided && (ascii[side] >= sample.length / 4 || newlines[side] > newlines.utf8) ? side : 'utf8';
}

function mendUtf8(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  const mended = bytes.toString('latin1').replace(UTF8_CHARACTER_OR_STRAY_BYTE, (found) => {
    if (found.length > 1) return found;
    return Buffer.from(WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? found).toString('latin1');
  });
  return Buffer.from(mended, 'latin1');
}

import { Buffer } from 'node:buffer';

// Logs repeat themselves: most lines differ from an earlier one only in their times, ids and numbers. Such lines
// have one shape, and what has been worked out for one of them holds for the others.

/** A longer line has no shape, and is read by itself. */
const MAX_CHARS = 4000;
const MAX_SHAPES = 20_000;

const bytes = Buffer.alloc(3 * MAX_CHARS + 8);
const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** 1 for a letter, 2 for a digit, and 4 for a mark that joins numbers. Named constants would be variables once bundled. */
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const char = String.fromCharCode(byte);
  return /[A-Za-z]/.test(char) ? 1 : /\d/.test(char) ? 2 : /[.,:-]/.test(char) ? 4 : 0;
});

/** A cache whose key is the shape of a line. It is emptied when it is full. */
export class ShapeMap<Value> {
  private readonly entries = new Map<number, { check: number; value: Value }>();

  /** The value of the line's shape. `make` is asked for one where there is none yet. */
  get(line: string, make: (line: string) => Value): Value {
    if (line.length > MAX_CHARS) return make(line);
    const key = hashShape(bytes, view, KINDS, bytes.write(line)) >> 2;
    const check = secondHash;
    const known = this.entries.get(key);
    if (known?.check === check) return known.value;
    if (this.entries.size >= MAX_SHAPES) this.entries.clear();
    const value = make(line);
    this.entries.set(key, { check, value });
    return value;
  }
}

/** The other half of the latest hash. Returning both would allocate for every line. */
let secondHash = 0;

/** Hashes the first `length` bytes, with each word that holds a digit replaced by its class. */
function hashShape(bytes: Uint8Array, view: DataView, kinds: Uint8Array, length: number): number {
  // A digit after the end stops the search for one.
  view.setUint32(length, 0x00300000);
  let a = 0;
  let b = 0;
  for (let from = 0; from <= length;) {
    let digit = from;
    let found = digitsIn(view.getInt32(digit, true));
    while (found === 0) found = digitsIn(view.getInt32((digit += 4), true));
    digit += (31 - Math.clz32(found & -found)) >> 3;
    let start = digit;
    while (start > from && kinds[bytes[start - 1]!] === 1) start--;

    // `10:00:01.100` is one word. Its punctuation is hashed, so that it differs from the position `3:10`.
    let end = digit + 1;
    let kept = 0;
    for (let kind = kinds[bytes[end]!]!; kind !== 0; kind = kinds[bytes[++end]!]!) {
      if (kind !== 4) continue;
      if (kinds[bytes[end + 1]!] !== 2 && !(end - start >= 8 && isHex(bytes, end + 1))) break;
      kept = (Math.imul(kept, 31) + bytes[end]!) | 0;
    }
    if (kept === 0 || (start < digit && end - start < 12)) kept ^= classOf(bytes, start, digit, end) << 24;

    for (; from + 4 <= start; from += 4) {
      const word = view.getInt32(from, true);
      a = Math.imul(a ^ word, 0x9e3779b1) ^ (a >>> 15);
      b = (Math.imul(b, 0x01000193) + word) | 0;
    }
    const rest = view.getInt32(from, true) & ((1 << (8 * (start - from))) - 1);
    a = Math.imul(a ^ rest, 0x9e3779b1) ^ (a >>> 15);
    a = Math.imul(a ^ kept, 0x85ebca6b) ^ (a >>> 13);
    b = (Math.imul(b ^ kept, 0x01000193) + rest) | 0;
    from = end;
  }
  secondHash = b & 0x3fffffff;
  return a;
}

/** Whether four hex digits begin there, as in each group of a UUID. */
function isHex(bytes: Uint8Array, from: number): boolean {
  for (let at = from; at < from + 4; at++)
    if (KINDS[bytes[at]!] !== 2 && ((bytes[at]! | 0x20) - 0x61) >>> 0 > 5) return false;
  return true;
}

/** Sets the top bit of the first of four bytes that is a digit, and maybe of later ones. */
function digitsIn(four: number): number {
  const offset = four ^ 0x30303030;
  return (offset - 0x0a0a0a0a) & ~offset & 0x80808080;
}

/** What is kept of a masked word, since it can change what a line means. */
function classOf(bytes: Uint8Array, start: number, digit: number, end: number): number {
  const first = bytes[start]!;
  // The letter of glog's `E0303`, or of a linter's `W291`.
  if (digit === start + 1 && first <= 0x5a && end - start < 12) return first;
  // `S3Error` and `Base64Exception` end in `o` and a letter that no hex id has.
  if (end - start > 5 && bytes[end - 2] === 0x6f && bytes[end - 1]! > 0x66) return 5;
  if (digit > start || end - start > 3 || bytes[end - 1]! > 0x39) return 1;
  // The count in `0 errors`, and the status 5xx.
  return end - start === 1 && first === 0x30 ? 3 : end - start === 3 && first === 0x35 ? 4 : 2;
}

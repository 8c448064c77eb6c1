import { Buffer } from 'node:buffer';

// Logs repeat themselves: most lines differ from an earlier one only in their times, ids and numbers. Such lines
// have one shape, and what has been worked out for one of them holds for the others.

/** A longer line has no shape, and is read by itself. */
const MAX_CHARS = 4000;
const MAX_SHAPES = 20_000;

const bytes = Buffer.alloc(3 * MAX_CHARS + 8);
const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const [LETTER, DIGIT, JOINT] = [1, 2, 4];
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const char = String.fromCharCode(byte);
  return /[A-Za-z]/.test(char) ? LETTER : /\d/.test(char) ? DIGIT : /[.,:-]/.test(char) ? JOINT : 0;
});

/** Values by the shape of a line. It forgets all when it is full. */
export class ShapeMap<Value> {
  private readonly entries = new Map<number, { check: number; value: Value }>();

  /** The value of the line's shape. `make` is asked for one where there is none yet. */
  get(line: string, make: (line: string) => Value): Value {
    if (line.length > MAX_CHARS) return make(line);
    const key = hashShape(bytes.write(line)) >> 2;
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

/** Hashes the first `length` of `bytes`, with each word that holds a digit replaced by its class. */
function hashShape(length: number): number {
  // A digit after the end stops the search for one.
  words.setUint32(length, 0x30000000);
  let [a, b] = [0, 0];
  for (let from = 0; from < length; ) {
    let digit = from;
    while (!mayHoldDigit(words.getInt32(digit, true))) digit += 4;
    while (KINDS[bytes[digit]!] !== DIGIT) digit++;
    let start = digit;
    while (digit < length && start > from && KINDS[bytes[start - 1]!] === LETTER) start--;
    let end = digit;
    while (end < length && KINDS[bytes[end]!]! & (LETTER | DIGIT)) end++;

    for (; from + 4 <= start; from += 4) {
      const word = words.getInt32(from, true);
      a = Math.imul(a ^ word, 0x9e3779b1) ^ (a >>> 15);
      b = Math.imul(b + word, 0x85ebca6b) ^ (b >>> 13);
    }
    let rest = digit < length ? classOf(start, digit, end) : 0;
    for (; from < start; from++) rest = (rest << 8) | bytes[from]!;
    a = Math.imul(a ^ rest, 0x9e3779b1) ^ (a >>> 15);
    b = Math.imul(b + rest, 0x85ebca6b) ^ (b >>> 13);
    from = end;
  }
  secondHash = b >> 2;
  return a;
}

/** Tests four bytes at once for one from `0` to `9`. */
function mayHoldDigit(four: number): boolean {
  const offset = four ^ 0x30303030;
  return ((offset - 0x0a0a0a0a) & ~offset & 0x80808080) !== 0;
}

/** What is kept of a masked word, since it can change what a line means. */
function classOf(start: number, digit: number, end: number): number {
  const first = bytes[start]!;
  // The letter of glog's `E0303`, or of a linter's `W291`.
  if (digit === start + 1 && first <= 0x5a) return first;
  // `S3Error` and `Base64Exception`.
  if (end - start > 5 && bytes[end - 2] === 0x6f && bytes[end - 1]! > 0x66) return 6;
  if (digit > start || end - start > 3 || KINDS[bytes[end - 1]!] !== DIGIT) return 1;
  const isPiece =
    (start > 1 && KINDS[bytes[start - 1]!] === JOINT && KINDS[bytes[start - 2]!] === DIGIT) ||
    (KINDS[bytes[end]!] === JOINT && KINDS[bytes[end + 1]!] === DIGIT);
  if (isPiece) return 1;
  // The count in `0 errors`, and the status 5xx.
  return end - start === 1 && first === 0x30 ? 3 : end - start === 3 && first === 0x35 ? 4 : 2;
}

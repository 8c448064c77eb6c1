import { NINE, symbolsOf, ZERO } from './symbols.js';

// Trigrams cannot tell which chunk holds a random id, so each chunk also has a Bloom filter of its ids:
// the runs of six or more letters and digits with a digit among them. It holds four characters from
// every third place of an id. A query may begin anywhere in an id, so it tries all three alignments.

const GRAM = 4;
const STRIDE = 3;
const SHORTEST = GRAM + STRIDE - 1;
const BITS_PER_GRAM = 6;

export function buildIdFilter(symbols: Uint16Array): Buffer {
  const grams = new Set<number>();
  forEachId(symbols, (start, end) => {
    for (let at = start; at + GRAM <= end; at += STRIDE) grams.add(gramAt(symbols, at));
  });
  const bits = Buffer.alloc(Math.ceil((grams.size * BITS_PER_GRAM) / 8));
  for (const gram of grams) {
    for (let round = 0; round < 2; round++) {
      const bit = bitOf(gram, round, bits);
      bits[bit >> 3]! |= 1 << (bit & 7);
    }
  }
  return bits;
}

/** A test of whether a chunk with a given filter may hold `text`, or null if the filter cannot tell. */
export function idFilterTest(text: string): ((bits: Uint8Array) => boolean) | null {
  const ids: number[][][] = [];
  const symbols = symbolsOf(text);
  forEachId(symbols, (start, end) => {
    const alignments: number[][] = Array.from({ length: STRIDE }, () => []);
    for (let at = start; at + GRAM <= end; at++) alignments[(at - start) % STRIDE]!.push(gramAt(symbols, at));
    ids.push(alignments);
  });
  if (ids.length === 0) return null;
  return (bits) =>
    bits.length > 0 && ids.every((id) => id.some((grams) => grams.every((gram) => holds(bits, gram))));
}

/** Most words are too short, so it looks at one place in six until it meets a letter or a digit. */
function forEachId(symbols: Uint16Array, visit: (start: number, end: number) => void): void {
  for (let at = SHORTEST - 1, { length } = symbols; at < length; at += SHORTEST) {
    if (symbols[at]! > NINE) continue;
    let start = at;
    let hasDigit = false;
    for (; start > 0 && symbols[start - 1]! <= NINE; start--) hasDigit ||= symbols[start - 1]! >= ZERO;
    for (; symbols[at]! <= NINE; at++) hasDigit ||= symbols[at]! >= ZERO;
    if (hasDigit && at - start >= SHORTEST) visit(start, at);
  }
}

function gramAt(id: Uint16Array, start: number): number {
  return (id[start]! << 18) | (id[start + 1]! << 12) | (id[start + 2]! << 6) | id[start + 3]!;
}

function holds(bits: Uint8Array, gram: number): boolean {
  for (let round = 0; round < 2; round++) {
    const bit = bitOf(gram, round, bits);
    if ((bits[bit >> 3]! & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}

function bitOf(gram: number, round: number, bits: Uint8Array): number {
  const mixed = Math.imul(gram + (round << 24), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % (bits.length * 8);
}

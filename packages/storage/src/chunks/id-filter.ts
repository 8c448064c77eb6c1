import { NINE, SKIPPED, symbolOf, ZERO } from './symbols.js';

// Trigrams cannot tell which chunk holds a random id, so each chunk also has a Bloom filter of its ids:
// the runs of six or more letters and digits with a digit among them. It holds four characters from
// every third place of an id. A query may begin anywhere in an id, so it tries all three alignments.

const GRAM = 4;
const STRIDE = 3;
const SHORTEST = GRAM + STRIDE - 1;
const BITS_PER_GRAM = 6;

export function buildIdFilter(text: string): Buffer {
  const grams = new Set<number>();
  forEachId(text, (id, length) => {
    for (let start = 0; start + GRAM <= length; start += STRIDE) grams.add(gramAt(id, start));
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
  forEachId(text, (id, length) => {
    const alignments: number[][] = Array.from({ length: STRIDE }, () => []);
    for (let start = 0; start + GRAM <= length; start++) alignments[start % STRIDE]!.push(gramAt(id, start));
    ids.push(alignments);
  });
  if (ids.length === 0) return null;
  return (bits) =>
    bits.length > 0 && ids.every((id) => id.some((grams) => grams.every((gram) => holds(bits, gram))));
}

function forEachId(text: string, visit: (symbols: Uint8Array, length: number) => void): void {
  const word = new Uint8Array(text.length);
  let length = 0;
  let highest = 0;
  for (let index = 0; index <= text.length; index++) {
    const symbol = symbolOf(index < text.length ? text.charCodeAt(index) : 10);
    if (symbol <= NINE) {
      word[length++] = symbol;
      if (symbol > highest) highest = symbol;
    } else if (symbol !== SKIPPED) {
      if (length >= SHORTEST && highest >= ZERO) visit(word, length);
      length = highest = 0;
    }
  }
}

function gramAt(id: Uint8Array, start: number): number {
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

import { NINE, OF_ASCII, symbolsOf, wordsOf, ZERO } from './symbols.js';

// Trigrams cannot tell which chunk holds a random id, so each chunk also has a Bloom filter of its ids:
// the runs of six or more letters and digits with a digit among them. It holds four characters from
// every third place of an id. A query may begin anywhere in an id, so it tries all three alignments.

const GRAM = 4;
const STRIDE = 3;
const SHORTEST = GRAM + STRIDE - 1;
const BITS_PER_GRAM = 6;

/** Quicker than a set. A gram that it has forgotten is counted twice, which only makes the filter a little larger. */
const LATELY_BITS = 14;
const lately = new Int32Array(1 << LATELY_BITS);

export function buildIdFilter(ascii: Uint8Array): Buffer {
  const grams: number[] = [];
  lately.fill(0);
  forEachId(ascii, (start, end) => {
    for (let at = start; at + GRAM <= end; at += STRIDE) {
      const gram = gramAt(ascii, at);
      const slot = Math.imul(gram, 0x9e3779b1) >>> (32 - LATELY_BITS);
      if (lately[slot] !== gram) grams.push((lately[slot] = gram));
    }
  });
  const bits = Buffer.alloc(Math.ceil((grams.length * BITS_PER_GRAM) / 8));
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
  const ascii = wordsOf(symbolsOf(text));
  forEachId(ascii, (start, end) => {
    const alignments: number[][] = Array.from({ length: STRIDE }, () => []);
    for (let at = start; at + GRAM <= end; at++) alignments[(at - start) % STRIDE]!.push(gramAt(ascii, at));
    ids.push(alignments);
  });
  if (ids.length === 0) return null;
  return (bits) =>
    bits.length > 0 && ids.every((id) => id.some((grams) => grams.every((gram) => holds(bits, gram))));
}

/** Most words are too short, so it looks at one place in six until it meets a letter or a digit. */
function forEachId(ascii: Uint8Array, visit: (start: number, end: number) => void): void {
  for (let at = SHORTEST - 1, { length } = ascii, symbols = OF_ASCII; at < length; at += SHORTEST) {
    if (symbols[ascii[at]!]! > NINE) continue;
    let start = at;
    while (start > 0 && symbols[ascii[start - 1]!]! <= NINE) start--;
    while (at < length && symbols[ascii[at]!]! <= NINE) at++;
    if (at - start < SHORTEST) continue;
    let digit = start;
    while (digit < at && symbols[ascii[digit]!]! < ZERO) digit++;
    if (digit < at) visit(start, at);
  }
}

function gramAt(ascii: Uint8Array, start: number): number {
  let gram = 0;
  for (let at = start; at < start + GRAM; at++) gram = (gram << 6) | OF_ASCII[ascii[at]!]!;
  return gram;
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

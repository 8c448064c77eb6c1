import { NEWLINE, NINE, OF_ASCII, symbolsOf, ZERO } from './symbols.js';

// The index lists the trigrams of each chunk as FTS5 tokens. If one text holds another, it has all of its
// trigrams. Digits count only where three stand together: random ids would otherwise put every trigram into
// every chunk, which costs much space and narrows nothing.

const ASCII_TRIGRAMS = 1 << 18;
const TOKEN_LETTERS = Buffer.from('0123456789abcdefghijklmnopqrstuv');
/** More trigrams of one term would cost time and narrow no further. */
const MAX_SOUGHT = 40;
/** Beyond so many, every second one is sought, which still covers each character. */
const ALL_SOUGHT = 8;
/** A chunk with more of the thousand trigrams of digits than this lists one token for them all. */
const MAX_NUMBERS = 700;
const ANY_NUMBER = 'n';

const seen = new Uint8Array(ASCII_TRIGRAMS + (1 << 16));

/** What the index lists for a chunk, separated by spaces. It takes ASCII bytes, which is quicker, or any symbols. */
export function trigramTokens(text: Buffer | Uint16Array): string {
  const { numbers, others } = trigramsOf(
    Buffer.isBuffer(text) ? asciiTrigrams(text) : distinctTrigrams(text),
  );
  return `${spell(others)} ${numbers.length > MAX_NUMBERS ? ANY_NUMBER : spell(numbers)}`;
}

/** The FTS5 query for the chunks that may hold a text, or null if the index cannot tell. */
export function trigramQuery(text: string): string | null {
  const { numbers, others } = trigramsOf(distinctTrigrams(symbolsOf(text)));
  const sought = others.filter(
    (_, at) => others.length <= ALL_SOUGHT || at % 2 === 0 || at === others.length - 1,
  );
  const [words, digits] = [sought, numbers].map((trigrams) => spell(trigrams.slice(0, MAX_SOUGHT)));
  return [words, digits && `(${digits} OR ${ANY_NUMBER})`].filter(Boolean).join(' AND ') || null;
}

function trigramsOf(found: readonly number[]): { numbers: number[]; others: number[] } {
  const [numbers, others] = [[], []] as [number[], number[]];
  for (const trigram of found) {
    const blurred = blur(trigram);
    if (blurred === THREE_DIGITS) numbers.push(trigram);
    else if (blurred !== undefined && seen[blurred] === 0) {
      seen[blurred] = 1;
      others.push(blurred);
    }
  }
  for (const trigram of others) seen[trigram] = 0;
  return { numbers, others };
}

function distinctTrigrams(symbols: Uint16Array): number[] {
  const found: number[] = [];
  const marks = seen;
  for (let index = 0, a = NEWLINE, b = NEWLINE, { length } = symbols; index < length; index++) {
    const c = symbols[index]!;
    const trigram = (a | b | c) < 64 ? (a << 12) | (b << 6) | c : beyondAscii(a, b, c);
    if (marks[trigram] === 0) {
      marks[trigram] = 1;
      found.push(trigram);
    }
    a = b;
    b = c;
  }
  for (const trigram of found) seen[trigram] = 0;
  return found;
}

/** The same for ASCII. */
function asciiTrigrams(bytes: Buffer): number[] {
  const found: number[] = [];
  const [marks, symbols] = [seen, OF_ASCII];
  for (let index = 0, trigram = (NEWLINE << 6) | NEWLINE, { length } = bytes; index < length; index++) {
    trigram = ((trigram & 0xfff) << 6) | symbols[bytes[index]!]!;
    if (marks[trigram] === 0) {
      marks[trigram] = 1;
      found.push(trigram);
    }
  }
  for (const trigram of found) seen[trigram] = 0;
  return found;
}

function beyondAscii(a: number, b: number, c: number): number {
  if (a === NEWLINE || b === NEWLINE || c === NEWLINE) return NEWLINE;
  return ASCII_TRIGRAMS + (Math.imul((a * 7919 + b) * 131 + c, 0x9e3779b1) >>> 16);
}

const BLURRED = Uint8Array.from({ length: 64 }, (_, symbol) =>
  symbol > ZERO && symbol <= NINE ? ZERO : symbol,
);
const THREE_DIGITS = (ZERO << 12) | (ZERO << 6) | ZERO;

/** With every digit as a zero. Nothing for one that reaches over two lines. */
function blur(trigram: number): number | undefined {
  if (trigram >= ASCII_TRIGRAMS) return trigram;
  const a = BLURRED[trigram >> 12]!;
  const b = BLURRED[(trigram >> 6) & 63]!;
  const c = BLURRED[trigram & 63]!;
  return a === NEWLINE || b === NEWLINE || c === NEWLINE ? undefined : (a << 12) | (b << 6) | c;
}

function spell(trigrams: readonly number[]): string {
  const tokens = Buffer.alloc(trigrams.length * 5, ' ');
  trigrams.forEach((trigram, index) => {
    for (let place = 0; place < 4; place++) {
      tokens[index * 5 + place] = TOKEN_LETTERS[(trigram >> (15 - 5 * place)) & 31]!;
    }
  });
  return tokens.toString('latin1', 0, tokens.length - 1);
}

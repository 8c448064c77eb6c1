import { NEWLINE, NINE, SKIPPED, symbolOf, ZERO } from './symbols.js';

const ASCII_TRIGRAMS = 1 << 18;
const seen = new Uint8Array(ASCII_TRIGRAMS + (1 << 16));
const TOKEN_LETTERS = Buffer.from('0123456789abcdefghijklmnopqrstuv');

/**
 * The distinct trigrams of a text as FTS5 tokens, separated by spaces. If one text holds another, it
 * has all of its tokens. Digits count only where three stand together: random ids would otherwise put
 * every trigram into every chunk, which costs much space and narrows nothing.
 */
export function trigramTokens(text: string): string {
  const found: number[] = [];
  for (let index = 0, a = NEWLINE, b = NEWLINE; index < text.length; index++) {
    const c = symbolOf(text.charCodeAt(index));
    if (c === SKIPPED) continue;
    if (a !== NEWLINE && b !== NEWLINE && c !== NEWLINE) {
      const trigram = trigramOf(a, b, c);
      if (seen[trigram] === 0) {
        seen[trigram] = 1;
        found.push(trigram);
      }
    }
    a = b;
    b = c;
  }
  const tokens = Buffer.alloc(found.length * 5, ' ');
  found.forEach((trigram, index) => {
    seen[trigram] = 0;
    for (let place = 0; place < 4; place++) {
      tokens[index * 5 + place] = TOKEN_LETTERS[(trigram >> (15 - 5 * place)) & 31]!;
    }
  });
  return tokens.toString('latin1', 0, tokens.length - 1);
}

const BLURRED = Uint8Array.from({ length: 64 }, (_, symbol) =>
  symbol > ZERO && symbol <= NINE ? ZERO : symbol,
);
const THREE_DIGITS = (ZERO << 12) | (ZERO << 6) | ZERO;

function trigramOf(a: number, b: number, c: number): number {
  if ((a | b | c) > 63) return ASCII_TRIGRAMS + (Math.imul((a * 7919 + b) * 131 + c, 0x9e3779b1) >>> 16);
  const blurred = (BLURRED[a]! << 12) | (BLURRED[b]! << 6) | BLURRED[c]!;
  return blurred === THREE_DIGITS ? (a << 12) | (b << 6) | c : blurred;
}

// The index sees text as symbols. Characters that a search could take for equal (by case or diacritics)
// share a symbol, so the index may name a chunk in vain but never misses one.

/** A combining accent, which the index skips. */
const SKIPPED = 0xffff;
export const NEWLINE = 63;
/** Letters are 1 to 26 and digits 27 to 36. Other ASCII is below 64; the rest keeps its code. */
export const ZERO = 27;
export const NINE = 36;

const PUNCTUATION = ' .,:;/\\-_=+*"\'()[]{}<>@#%';
const known = new Uint16Array(0x10000);

/** The symbol of each ASCII character. */
export const OF_ASCII: Uint8Array = Uint8Array.from({ length: 128 }, (_, code) => classify(code));

/** A text as the index sees it. */
export function symbolsOf(text: string): Uint16Array {
  const symbols = new Uint16Array(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const symbol = symbolOf(text.charCodeAt(index));
    if (symbol !== SKIPPED) symbols[count++] = symbol;
  }
  return symbols.subarray(0, count);
}

/** The ASCII text that has the same letters and digits as these symbols, and spaces for all others. */
export function wordsOf(symbols: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(symbols.length);
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index]!;
    bytes[index] = symbol < ZERO ? 96 + symbol : symbol <= NINE ? 48 + symbol - ZERO : 32;
  }
  return bytes;
}

function symbolOf(code: number): number {
  return known[code]! || (known[code] = classify(code));
}

function classify(code: number): number {
  if (code >= 0x300 && code <= 0x36f && code !== 0x345) return SKIPPED;
  // Some characters outside the basic plane have case too.
  if ((code >= 0xd800 && code <= 0xdfff) || code === 0xffff) return 0xd800;
  const base = code < 128 ? String.fromCharCode(code).toLowerCase().charCodeAt(0) : fold(code);
  if (base >= 128) return base;
  if (base >= 97 && base <= 122) return base - 96;
  if (base >= 48 && base <= 57) return base - 48 + ZERO;
  if (base === 10) return NEWLINE;
  const index = PUNCTUATION.indexOf(String.fromCharCode(base));
  return index < 0 ? NEWLINE - 1 : NINE + 1 + index;
}

function fold(code: number): number {
  const upper = withoutAccents(String.fromCharCode(code)).toUpperCase();
  // The capital of ß is two letters.
  const single = upper.length === 1 ? upper : String.fromCharCode(code);
  return withoutAccents(single.toLowerCase()).charCodeAt(0);
}

function withoutAccents(character: string): string {
  return /^([^\u0300-\u036f])[\u0300-\u036f]*$/.exec(character.normalize('NFD'))?.[1] ?? character;
}

/** The text as the index sees it, for a quick test of whether it could hold another. */
export function foldText(text: string): string {
  return text
    .replace(/[\x80-\uffff]/g, (character) => {
      const symbol = symbolOf(character.charCodeAt(0));
      if (symbol === SKIPPED) return '';
      return symbol < ZERO
        ? String.fromCharCode(96 + symbol)
        : String.fromCharCode(symbol < 128 ? 32 : symbol);
    })
    .toLowerCase();
}

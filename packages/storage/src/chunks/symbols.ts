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

/** A text as the index sees it, with a newline at its end. */
export function symbolsOf(text: string): Uint16Array {
  const symbols = new Uint16Array(text.length + 1);
  // Reading an array is several times quicker than `charCodeAt`.
  Buffer.from(symbols.buffer).write(text, 'utf16le');
  let count = 0;
  for (let index = 0, table = known, { length } = text; index < length; index++) {
    const code = symbols[index]!;
    const symbol = table[code]! || symbolOf(code);
    if (symbol !== SKIPPED) symbols[count++] = symbol;
  }
  symbols[count] = NEWLINE;
  return symbols.subarray(0, count + 1);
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

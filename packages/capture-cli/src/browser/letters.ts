/** A character in a URL, perhaps encoded twice, in a JSON or JavaScript string, or in HTML. */
const ESCAPE =
  /%(?:25)*[c-f][\da-f](?:%(?:25)*[89ab][\da-f])+|%(?:25)*[\da-f]{2}|\\{1,8}(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])|&(?:amp;)*(?:#\d{1,5}|#x[\da-f]{1,4}|amp|quot|apos|lt|gt|nbsp);/giu;
const CHARACTER = new RegExp(`${ESCAPE.source}|.`, 'gisu');

/** Where a letter is written in a text. */
export interface Span {
  start: number;
  end: number;
}

/**
 * A text's letters and digits, without escapes, accents or case. They stay the same when a page encodes a value or
 * changes its separators: `Rosé Lane` and `ros%C3%A9-lane` both give `ROSELANE`.
 */
export function lettersOf(text: string): string {
  return text
    .replace(ESCAPE, unescape)
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The same with the place of each letter, which is much slower to find. */
export function locateLetters(text: string): { letters: string; spans: Span[] } {
  let letters = '';
  const spans: Span[] = [];
  for (const { 0: written, index: start } of text.matchAll(CHARACTER)) {
    letters += lettersOf(written);
    while (spans.length < letters.length) spans.push({ start, end: start + written.length });
  }
  return { letters, spans };
}

function unescape(escape: string): string {
  if (escape.startsWith('%')) {
    const bytes = Buffer.from(escape.replace(/%(?:25)*(?=[\da-f]{2})/gi, ''), 'hex');
    return bytes.toString(bytes.length > 1 ? 'utf8' : 'latin1');
  }
  const [, hex, decimal] = /[ux]([\da-f]+);?$|#(\d+)/i.exec(escape) ?? [];
  if (hex) return String.fromCharCode(parseInt(hex, 16));
  return decimal ? String.fromCharCode(Number(decimal)) : ' ';
}

import { isPhrase, MAX_PHRASE_WORDS } from './phrase.js';
import { isFixed, isOutcome, OPTIONAL, VARIABLE } from './shape.js';

// Merging turns whole words into variables, and keeps the quotes and commas that all their values had.
const WORD_BEGINS = /(?:^| )["'`([{]*$/;
const WORD_ENDS = /^["'`)\]},;:.]*(?: |$)/;
/** So many words beside a value may have been joined to it. */
const MAX_JOINED = 2;

/** Whether a shape is one of those that merging may have made into a pattern. */
export function fitsPattern(given: string, pattern: string): boolean {
  if (given === pattern) return true;
  const shape = given.replace(OPTIONAL, '');
  const pieces = pattern.replace(OPTIONAL, '').split(VARIABLE);
  if (!shape.startsWith(pieces[0]!) || !shape.endsWith(pieces.at(-1)!)) return false;
  const literals = pattern.split(' ').filter((word) => /\p{L}{2}/u.test(word)).length;

  /** The shape up to `from` has been matched with the pieces before `next`. */
  const fits = (from: number, next: number, spare: number): boolean => {
    const piece = pieces[next];
    if (piece === undefined) return from === shape.length;
    const isWord = WORD_BEGINS.test(pieces[next - 1]!) && WORD_ENDS.test(piece);
    const isLast = next === pieces.length - 1;
    for (let end = isLast ? shape.length - piece.length : shape.indexOf(piece, from + 1); end > from;) {
      const words = shape.slice(from, end).split(' ');
      if (words.length > MAX_PHRASE_WORDS) return false;
      const isOne = isWord && literals > 1 && words.length > 1 && isPhrase(wordsAround(shape, from, end));
      const left = isOne ? spare : spare - words.length + 1;
      if ((isOne || (left >= 0 && mayVary(words, isWord))) && fits(end + piece.length, next + 1, left))
        return true;
      end = isLast ? -1 : shape.indexOf(piece, end + 1);
    }
    return false;
  };
  // A pattern with few fixed words may not absorb further words into its variables.
  return literals > 0 && fits(pieces[0]!.length, 1, Math.min(MAX_JOINED, Math.max(0, literals - 2)));
}

function mayVary(words: string[], isWord: boolean): boolean {
  if (words.length === 1) return words[0] === VARIABLE || (isWord && !isOutcome(words[0]!));
  return !words.some(isFixed) && (isWord || words.includes(VARIABLE));
}

/** The words of a stretch, with the quotes and commas that touch it. */
function wordsAround(shape: string, from: number, end: number): string[] {
  return shape.slice(shape.lastIndexOf(' ', from) + 1, `${shape} `.indexOf(' ', end)).split(' ');
}

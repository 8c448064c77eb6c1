import { isOutcome, VARIABLE } from './shape.js';

/** A value has at most this many words, as "Santa Cruz de la Sierra" has. */
export const MAX_PHRASE_WORDS = 5;

const CAPITALISED = /^["'`([{]*\p{Lu}\p{Ll}/u;
const QUOTED = /^(["'`])(?:(?!\1).)+\1\W*$/;

/** Whether words read as one value: a name such as `Rio de Janeiro`, or a quotation. `Not Found` is an outcome. */
export function isPhrase(words: readonly string[]): boolean {
  const known = words.filter((word) => !word.includes(VARIABLE));
  if (words.length > MAX_PHRASE_WORDS || known.length === 0 || isOutcome(known.at(-1)!)) return false;
  return (CAPITALISED.test(known[0]!) && CAPITALISED.test(known.at(-1)!)) || QUOTED.test(words.join(' '));
}

import type { Level } from '../types.js';

const WORDS: Record<Level, string> = {
  error: 'error err eror erro fatal fata ftl critical crit crt severe panic dpanic emerg emergency',
  warn: 'warning warn wrn',
  info: 'info inf information informational notice',
  debug: 'debug dbg debu dbug trace trc trac trce verbose vrb silly finer finest',
};

/** Everyday words. They are left out of the patterns below, and count only where a rule names them or in a level field. */
const RARE_WORDS: Record<Level, string> = {
  error: 'alert fail',
  warn: '',
  info: 'log success http',
  debug: 'fine',
};

const LETTERS: Record<Level, string> = { error: 'e f a c', warn: 'w', info: 'i n', debug: 'd v t' };

const BY_WORD = new Map<string, Level>();
for (const table of [WORDS, RARE_WORDS, LETTERS]) {
  for (const [level, words] of Object.entries(table) as [Level, string][]) {
    for (const word of words.match(/\w+/g) ?? []) BY_WORD.set(word, level).set(word.toUpperCase(), level);
  }
}

/** The level words, as alternatives for a regular expression. */
export const LOWER = Object.values(WORDS).join(' ').replaceAll(' ', '|');
export const UPPER = LOWER.toUpperCase();
export const TITLE = 'Error|Fatal|Critical|Warning|Warn|Information|Info|Notice|Debug|Verbose';

/** The level that a logger means by a word or a letter, in any letter case. */
export function levelOfWord(word: string): Level | undefined {
  return BY_WORD.get(word) ?? BY_WORD.get(word.toLowerCase());
}

import type { Level } from '../types.js';

const WORDS: Record<Level, string> = {
  error:
    'error err eror erro fatal fata ftl critical crit crt severe panic pani dpanic emerg emergency alert fail',
  warn: 'warn warning wrn',
  info: 'info inf information informational notice log success http',
  debug: 'debug dbg debu dbug trace trc trac trce verbose vrb silly fine finer finest',
};

const BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([level, words]) => words.split(' ').map((word) => [word, level as Level])),
);

/** The level that a logger means by a word, in any letter case. */
export function levelOfWord(word: string): Level | undefined {
  return BY_WORD.get(word.toLowerCase());
}

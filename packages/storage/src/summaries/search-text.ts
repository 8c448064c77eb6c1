/** The columns of both indexes, in their order, with the weight that a match in each has. */
export const COLUMN_WEIGHTS = { title: 8, description: 2, tags: 6, project: 1, files: 1, errors: 3 };

/** The stemmer spoils prefixes (`deploy*` would miss "deployment"), so words are indexed as written too. */
export const INDEXES = ['summary_stems', 'summary_words'] as const;

const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/gu;
const HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

/** Text as it is indexed: `CartService` is there whole, and again as its two words. */
export function toIndexText(text: string): string {
  const compounds = [...new Set(text.match(/[\p{L}\d]+/gu))].map((word) => word.split(HUMP));
  return spaceOut([text, ...compounds.filter((parts) => parts.length > 1).flat()].join(' '));
}

/** Where a script does not mark its words, each character is one, and a word is found as a phrase. */
export function spaceOut(text: string): string {
  return text.replace(UNSPACED_SCRIPTS, ' $& ');
}

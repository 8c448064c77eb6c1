import { pattern } from '../pattern.js';

/** What a line is searched for. */
export type FtsTerm =
  /** Whole words, as an FTS5 query that is sure to be valid. */
  | { fts: string; words: string[] }
  /** A term with punctuation, such as `127.0.0.1`. FTS5 would drop the dots, so it is sought as it stands. */
  | { text: string; isPrefix: boolean };

export type FtsToken = FtsTerm | 'AND' | 'OR' | 'NOT' | '(' | ')';

const OPERATOR = /^(?:AND|OR|NOT)(?=[\s("]|$)/;
const QUOTED = /"(?:[^"\0]|"")*"/;
const PHRASE = pattern`(?:${QUOTED}(?: ?\*)?|(?!(?:AND|OR|NOT)\b)[\w\xa1-\u1fff\u3001-\uffff]+\*?)`;
/** `^first`, `one + two` and `"one tw" *`. */
const JOINED = pattern`^(?:\^ ?${PHRASE}(?: \+ ${PHRASE})*|${PHRASE}(?: \+ ${PHRASE})+|${QUOTED} \*)(?=[\s)]|$)`;
const NEAR = pattern`^NEAR ?\(((?:${QUOTED}|[^"(),\0])+)(, *\d+ *)?\)`;
const NEAR_TERM = pattern`${QUOTED}\*?|[^\s"]+`;
const ONE_QUOTATION = pattern`^${QUOTED}$`;
const ONLY_WORDS = /^\s*[\p{L}\p{N}][\p{L}\p{N}\p{M}\s]*$/u;

/** Splits a query into terms, operators and the brackets that group them. Those of `a.b()` belong to the term. */
export function readFtsTokens(query: string): FtsToken[] {
  const tokens: FtsToken[] = [];
  let groups = 0;
  // The bracket of `f(a, b)` is closed by a later term.
  let openInText = 0;
  let rest = query.trim();
  const take = (token: FtsToken, length: number) => {
    tokens.push(token);
    rest = rest.slice(length).trimStart();
  };
  const takeTerm = () => {
    let length = 0;
    for (const [piece] of rest.matchAll(/"[^"]*"|[^]/g)) {
      if (/^\s/.test(piece) || (piece === ')' && groups > 0 && openInText === 0)) break;
      if (piece === '(') openInText++;
      if (piece === ')' && openInText > 0) openInText--;
      length += piece.length;
    }
    take(termOf(rest.slice(0, length)), length);
  };

  while (rest !== '') {
    const [operator, near, joined] = [OPERATOR.exec(rest)?.[0], NEAR.exec(rest), JOINED.exec(rest)?.[0]];
    if (operator) {
      openInText = 0;
      take(operator as FtsToken, operator.length);
    } else if (rest.startsWith('(') && !rest.startsWith('()')) {
      groups++;
      take('(', 1);
    } else if (rest.startsWith(')') && groups > 0 && openInText === 0) {
      groups--;
      take(')', 1);
    } else if (near?.[1]!.trim()) take(nearOf(near[1]!, near[2]), near[0].length);
    else if (joined) take({ fts: joined, words: wordsOf(joined) }, joined.length);
    else takeTerm();
  }
  return tokens;
}

function termOf(written: string): FtsTerm {
  const isPrefix = /[^*]\*$/.test(written);
  const stem = isPrefix ? written.slice(0, -1) : written;
  // Quotes inside a term, as in "level":50, are text.
  const text = (ONE_QUOTATION.test(stem) && stem.slice(1, -1).replaceAll('""', '"')) || stem;
  return ONLY_WORDS.test(text)
    ? { fts: `"${text}"${isPrefix ? '*' : ''}`, words: wordsOf(text) }
    : { text, isPrefix };
}

function nearOf(terms: string, distance = ''): FtsTerm {
  const quoted = terms.replace(new RegExp(NEAR_TERM, 'g'), (term) =>
    term.startsWith('"') ? `${term} ` : `"${term}"${term.endsWith('*') ? '*' : ''} `,
  );
  return { fts: `NEAR(${quoted.replace(/\s/g, ' ')}${distance})`, words: wordsOf(terms) };
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

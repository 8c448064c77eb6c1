import { spellingsOf } from '@console-mcp/core';
import { lettersOf, locateLetters, type Span } from './letters.js';

export const HIDDEN = '…';
const REDACTED = '[REDACTED]';
const MAX_VALUES = 500;
const MAX_DRAFTS = 100;
const MIN_PASSWORD_LENGTH = 6;
/** With so many letters, a word is seldom in a message by chance. A number or a phrase needs fewer. */
const RARE_WORD_LENGTH = 8;
const RARE_PHRASE_LENGTH = 6;
const WORD = /^[a-z]+$/i;
/** `password123` begins with one. Redaction needs these words to find the secret that follows. */
const SECRET_NAME = /^(?:password|passphrase|secret|authorization|credential|cookie|api.?key)s?$/i;

export interface TypedValue {
  text: string;
  /** Its own letters, and then those of its other spellings, such as Base64. */
  letters: [own: string, ...others: string[]];
  /** A password's spellings with their symbols. Empty for any other value. */
  exact: string[];
  /** More was typed after it. */
  isDraft: boolean;
  isRare: boolean;
}

/** What the user has typed lately. It stays in memory. */
export class TypedValues {
  /** The oldest first. */
  private values: TypedValue[] = [];
  private longestFirst: TypedValue[] = [];

  add(typed: string, isPassword: boolean): void {
    // A page may show one line of several.
    for (const line of new Set([...typed.split('\n'), typed]))
      if (line.trim()) this.addOne(line.trim().toWellFormed(), isPassword);
    const drafts = this.values.filter(({ isDraft }) => isDraft);
    // The first key of `4111…` must not hide the 4 in `?page=4`.
    const stale = new Set([...drafts.slice(0, -MAX_DRAFTS), ...drafts.filter(({ text }) => text.length < 3)]);
    const others = this.values.filter(({ isDraft, exact }) => !isDraft && exact.length === 0);
    for (const value of others.slice(0, -MAX_VALUES)) stale.add(value);
    this.values = this.values.filter((value) => !stale.has(value));
    this.longestFirst = this.values.toSorted((a, b) => b.text.length - a.text.length);
  }

  /** Whether a whole text is a typed value, in any spelling. */
  has(text: string): boolean {
    if (this.values.length === 0) return false;
    const letters = lettersOf(text);
    return this.values.some((value) => (letters ? value.letters.includes(letters) : value.text === text));
  }

  /** Whether a text holds at least the beginning of one, as a label that was cut does. */
  isEchoedIn(text: string): boolean {
    const letters = lettersOf(text);
    return this.values.some(({ letters: [own] }) => own.length >= 4 && letters.includes(own.slice(0, 30)));
  }

  /** Replaces the values that `isWanted` picks, wherever they stand in a text and however they are spelled. */
  hide(text: string, isWanted: (value: TypedValue) => boolean): string {
    const wanted = this.longestFirst.filter(isWanted);
    if (wanted.length === 0) return text;
    let rest = text;
    let letters = lettersOf(text);
    for (const value of wanted) {
      const before = rest;
      // The draft `passwo` must not be taken out of `password`.
      const exact = value.isDraft && WORD.test(value.text) ? [] : value.exact;
      for (const spelling of exact) rest = rest.replaceAll(spelling, REDACTED);
      for (const sought of value.letters)
        if (letters.includes(sought)) rest = hideLetters(rest, sought, value);
      if (rest !== before) letters = lettersOf(rest);
    }
    return rest;
  }

  private addOne(text: string, isPassword: boolean): void {
    const known = this.values.find((value) => value.text === text);
    const value = known && (known.exact.length > 0 || !isPassword) ? known : describe(text, isPassword);
    this.values = this.values.filter((other) => other !== known);
    // A password stays when a sentence happens to begin with it.
    for (const other of this.values)
      other.isDraft ||= text.startsWith(other.text) && (isPassword || other.exact.length === 0);
    // A typing error may have been deleted again.
    this.values.push({ ...value, isDraft: false });
  }
}

function describe(text: string, isPassword: boolean): TypedValue {
  const own = lettersOf(text);
  const twice = encodeURIComponent(encodeURIComponent(text));
  // A browser encodes less than `encodeURIComponent` does.
  const inQuery = text.replace(/[ "#<>]/g, encodeURIComponent).replaceAll("'", '%27');
  const spellings = [...new Set([...spellingsOf(text), twice, inQuery])];
  const joined = spellingsOf(text.replace(/[ -]/g, ''));
  const others = [...new Set([...spellings, ...joined])]
    .map(lettersOf)
    .filter((it) => it !== own && it.length >= RARE_WORD_LENGTH);
  const isLongPassword = isPassword && text.length >= MIN_PASSWORD_LENGTH && !SECRET_NAME.test(text);
  const exact = isLongPassword ? spellings.filter(({ length }) => length >= text.length) : [];
  const isLong = own.length >= (WORD.test(text) ? RARE_WORD_LENGTH : RARE_PHRASE_LENGTH);
  return {
    text,
    letters: [own, ...new Set(others)],
    exact: exact.sort((a, b) => b.length - a.length),
    isDraft: false,
    isRare: isLongPassword || (isLong && !SECRET_NAME.test(text)),
  };
}

function hideLetters(text: string, sought: string, value: TypedValue): string {
  // Of the password `a!!!b!`, too little is left.
  if (sought.length < (value.exact.length > 0 ? 5 : 1)) return text;
  const { letters, spans } = locateLetters(text);
  // `notification` is not hidden in `showNotification`, but a card's number and Base64 are hidden anywhere.
  const mayBeInWord = sought !== value.letters[0] || (sought.length >= 10 && /\d/.test(sought));
  const isEdge = (at: number): boolean => mayBeInWord || isBetweenWords(letters, spans, at);
  let result = '';
  let copied = 0;
  for (let at = letters.indexOf(sought); at >= 0; at = letters.indexOf(sought, at + 1)) {
    const end = at + sought.length;
    if (spans[at]!.start < copied || !isEdge(at) || !isEdge(end)) continue;
    result += text.slice(copied, spans[at]!.start) + (value.exact.length > 0 ? REDACTED : HIDDEN);
    copied = spans[end - 1]!.end;
  }
  return result + text.slice(copied);
}

/** Chinese and Japanese put no spaces between words, so only Latin letters and digits join. */
function isBetweenWords(letters: string, spans: readonly Span[], at: number): boolean {
  return spans[at - 1]?.end !== spans[at]?.start || !/^\w\w$/.test(letters.slice(at - 1, at + 1));
}

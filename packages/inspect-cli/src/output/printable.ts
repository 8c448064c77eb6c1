/** Control characters but the tab, line separators, and the marks that reverse the direction of text. */
const UNSAFE = /[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Keeps text from outside to one line, and unable to drive a terminal. What is replaced stays visible. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character < ' ' ? String.fromCharCode(0x2400 + character.charCodeAt(0)) : '\ufffd',
  );
}

/** JSON with the same value, and nothing in it that a terminal acts on. */
export function printableJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE, (character) =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A word as it must be typed in a POSIX shell, for commands that we suggest. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

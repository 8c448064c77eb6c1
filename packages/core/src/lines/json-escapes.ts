import { Buffer } from 'node:buffer';

/** A record, also behind a prefix, or one field of an indented record. */
const JSON_START = /\{ ?"|^\s+"[\w@.-]+" ?: ["[]/;
/** The journal writes a line that has colours as its bytes. */
const BYTES = /("(?:MESSAGE|SYSLOG_RAW)" ?: ?)\[([\d, ]+)(\]|$)/g;
/** What follows ESC: a colour or a movement, a title or a link, or a short sequence. None takes in a quote. */
const SEQUENCE = String.raw`\[[\d;:?]*[A-Za-z@]|\][^"\\]*(?:\\+u0007|\\+u001[bB](?=\\\\))?|[()][\dA-Z]|[\w=>]`;
const HEX = String.raw`[\da-fA-F]`;
/** The groups are the backslashes, and then a sequence, or else a pair of surrogates or one character. */
const ESCAPE = new RegExp(
  String.raw`(?<!\\)(\\+)(?:u001[bB](${SEQUENCE})(?:\\+u000[fF])?|(u[dD][89abAB]${HEX}{2}\\u[dD][c-fC-F]${HEX}{2}|u${HEX}{4}|/))`,
  'g',
);
const NESTED = /\{ ?\\+(?:"|u0022)/;
/** These stay as escapes, as do the controls of ASCII and half a pair of surrogates. */
const INVISIBLE = /[\x7f-\x9f\u2000-\u200f\u2028-\u202f\u2060-\u206f\ufeff]/;

/** Where the JSON in a line begins, or -1. */
export function jsonStart(line: string): number {
  return line.includes('"') ? line.search(JSON_START) : -1;
}

/** A quick test, of one line or many. */
export function mayHaveEscapes(text: string): boolean {
  return (text.includes('\\') && /\\[u/]/.test(text)) || (text.includes('"') && text.includes('MESSAGE"'));
}

/**
 * The same JSON as a person would read it and a search would spell it: `\u00eb` is `ë`, `\u003d` is `=`,
 * and `\u001b[31m` is gone. It stays valid, and may be unfinished.
 */
export function withoutEscapes(line: string): string {
  const start = mayHaveEscapes(line) ? jsonStart(line) : -1;
  if (start < 0) return line;
  const json = line.includes('MESSAGE"')
    ? line.slice(start).replace(BYTES, bytesAsString)
    : line.slice(start);
  return line.slice(0, start) + unescape(json);
}

function bytesAsString(whole: string, key: string, list: string, end: string): string {
  const bytes = list.match(/\d+/g)?.map(Number);
  if (!bytes || bytes.some((byte) => byte > 255)) return whole;
  const string = JSON.stringify(Buffer.from(bytes).toString());
  return key + (end ? string : string.slice(0, -1));
}

function unescape(json: string): string {
  const isNested = NESTED.test(json);
  let result = '';
  let copied = 0;
  ESCAPE.lastIndex = 0;
  for (let match = ESCAPE.exec(json); match; match = ESCAPE.exec(json)) {
    const [, slashes = '', sequence, code] = match;
    // Each level of nesting doubles an escape's backslash. Any others before it are text.
    const own = slashes.length & -slashes.length;
    const text = sequence ? '' : (JSON.parse(`"\\${code}"`) as string);
    // Outside a nested record, `\\u00eb` is a literal backslash and `u00eb`, so it stays.
    if (INVISIBLE.test(text) || (own > 1 && !sequence && (!isNested || text > '~'))) continue;
    result += json.slice(copied, match.index + slashes.length - own) + (text && quoted(text, own));
    // A link or a title may end in ESC and a backslash.
    if (
      sequence?.[0] === ']' &&
      json.startsWith('\\'.repeat(2 * own), ESCAPE.lastIndex) &&
      /\\u001b$/i.test(sequence)
    )
      ESCAPE.lastIndex += 2 * own;
    copied = ESCAPE.lastIndex;
  }
  return result + json.slice(copied);
}

/** Escapes a text for a JSON string at the depth where an escape has `slashes` backslashes. */
function quoted(text: string, slashes: number): string {
  const once = JSON.stringify(text).slice(1, -1);
  return slashes > 1 ? quoted(once, slashes / 2) : once;
}

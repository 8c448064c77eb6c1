import { fromJson } from './json.js';
import { fromText, type FieldValue } from './values.js';

/** The pairs of a URL's query belong to the URL. */
const PAIR =
  /(?<=^|[\s,;|([{])([A-Za-z_@][\w.-]{0,99})=(?:("[^"\\]*(?:\\.[^"\\]*)*")|'([^']*)'|((?:[^\s,;|]|[,;|](?![\w.-]{1,100}=))*))/g;
const CLOSERS = { ')': '(', ']': '[', '}': '{' } as Record<string, string>;

/** The `key=value` pairs of logfmt, and those in ordinary text. With `only`, those of some names. */
export function readPairs(
  text: string,
  take: (name: string, value: FieldValue) => void,
  only?: readonly string[],
): void {
  if (!text.includes('=')) return;
  PAIR.lastIndex = 0;
  for (let match; (match = PAIR.exec(text));) {
    const [, name, quoted, single, bare] = match;
    if (only && !only.includes(name!)) continue;
    take(name!, bare === undefined ? (single ?? fromJson(quoted!)) : fromText(trim(bare)));
  }
}

/** Drops the punctuation of the sentence around the pair. */
function trim(value: string): string {
  let end = value.length;
  for (let last; (last = value[end - 1]) !== undefined && value.length - end < 4; end--) {
    const opener = CLOSERS[last];
    if (opener ? value.includes(opener) : !',;.:'.includes(last)) break;
  }
  return value.slice(0, end);
}

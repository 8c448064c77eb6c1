import { tokenStart } from './token-formats.js';

/** Secrets that are known only by what comes after them, or by their length. The group is withheld. */
const OPENINGS = [
  // A URL's password, until the `@` has come. A port after a host's name is none.
  /:\\?\/\\?\/(?!(?:localhost|[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}):\d{1,5}(?:\/|$))[^\s:/"[]{0,256}:(?!\d{1,5}\/|\[REDACTED\]@)([^\s"]{1,2048})$/,
  /:\/\/((?=[a-z_-]{0,256}\d)[\w-]{8,256}:?)$/i,
  /(?:\bBearer|\bBasic|\b(?:password|token|secret|key) is:?|\btoken|\bapi key ?[:=]?) (?!\[REDACTED)([^\s"]{1,256})$/i,
  /[?&]code=([\w%./~-]{1,16})$/,
  /<[\w:.-]{0,100}(?:password|secret|token|key|passphrase)>(?!\[REDACTED)([^<]{1,2048}(?:<[\w/:.-]{0,100})?)$/i,
  /(?:\w:(?=[^\s":]{1,256}@(?:t|tc|tcp|u|un|uni|unix)?$)|:thin:\w{1,64}\/(?!\[REDACTED))([^\s":]{1,256})$/,
];

let tokenStartPattern: RegExp | undefined;

/** Cuts an unfinished line where its end could be the beginning of a secret. */
export function withoutTrailingSecret(line: string): string {
  let wordStart = line.length;
  while (wordStart > 0 && /[\w+/=.%@:-]/.test(line.charAt(wordStart - 1))) wordStart--;
  tokenStartPattern ??= new RegExp(tokenStart(), 'g');
  tokenStartPattern.lastIndex = wordStart;
  let end = tokenStartPattern.exec(line)?.index ?? line.length;
  const tail = line.slice(-2500);
  for (const opening of OPENINGS) end = Math.min(end, line.length - (opening.exec(tail)?.[1]?.length ?? 0));
  return line.slice(0, end);
}

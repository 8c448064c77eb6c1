import { pattern } from '../pattern.js';
import { looksRandom } from './harmless-values.js';
import { kindOfName } from './names.js';
import { matchesAt } from './rule.js';

/** "author" and "keyboard" are no secret's names, but "passwordhash" may be. */
const ENDS_WORD = /(?![a-z])|(?<=assword|ecret|[Aa]pi.?[Kk]ey)/;
/** `auth/login.js:31` */
const FOLDER = /[\w.-]{0,60}?\/[\w./-]{0,100}?:\d/;
/** After the name: `token=`, `"token": ` and `token%3D`. */
const SEPARATOR = /\\{0,7}["']?\]?(?:%[35]|(?:[ \t]|\\+t){0,40}[=:])/;
/** Before it: `--token`, `["token`, `name: token` and `ENV TOKEN`. */
const BEFORE_NAME = pattern`
  (?:(?<![\w-])|\\[nrt])-
  |[[(]b?\\{0,7}["']
  |(?:[Aa][Mm][Ee]|[Kk][Ee][Yy])\\{0,7}["']?[ \t]*(?::|=>?) ?\\{0,7}["']?
  |(?:ENV|[Ee]nv|setx| -[a-zU]{1,4}) (?=[A-Z])`;
const isBesideValue = matchesAt(pattern`
  ${ENDS_WORD}(?!${FOLDER})[\w./-]{0,100}?(?![\w./-])
  (?:${SEPARATOR}|(?![^\s"',\\])(?<=${BEFORE_NAME}(?<![\w./])[\w./-]{1,102}?))`);

/** `"key":"user"`, `session_id=17 ` and `session.js:31:18)`. The groups are the name's two halves, and the value. */
const PLAIN_SETTING =
  /(?<=[ "&?/(]([\w.-]{1,60}))([\w.-]{0,60})(?:": ?"(?=[^"]{1,200}")|[=:](?=[\w:.-]{0,40}\d))([\w+/=%.:~-]{1,200})(?=[ "&)])/y;

/**
 * Whether the name around a trigger's end may have a secret for its value, in this line or a later one.
 * Most have not, as in "Failed password for ann", "session opened" and `token_type=2`.
 */
export function mayNameSecret(text: string, end: number): boolean {
  if (!isBesideValue(text, end)) return false;
  PLAIN_SETTING.lastIndex = end;
  const [, start, rest, value] = PLAIN_SETTING.exec(text) ?? [];
  if (value === undefined) return true;
  const name = start! + rest!;
  const kind = kindOfName(name);
  return kind === 'maybe' ? looksRandom(value) || name.toLowerCase() === 'auth' : kind !== undefined;
}

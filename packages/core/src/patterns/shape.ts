import { readRequest } from '../fields/access-logs.js';
import { pattern } from '../pattern.js';

export const VARIABLE = '<*>';
export const OPTIONAL = / \(<\*>\)/g;
const MAX_CHARS = 1000;
/** `Tally` cuts its keys to this length, so shapes are cut to it too. */
export const MAX_KEY_CHARS = 500;

const PIECE = /[\w.@$#%+~/\\-]/;
const DATA = new RegExp(
  pattern`
    (?<=[\w\]]=)(?:"[^"]*"|'[^']*'|[^\s,;()[\]{}<>"']+(?:\{[^{}]*\})?)
    |(?<!${PIECE})(?:
      [a-z][\w+.-]{0,20}:\/\/[^\s"'<>)\]]+
      |(?:~|\.\.?|[A-Za-z]:)?[/\\][\w.~-][^\s"',;:()[\]]*
      |(?:[\da-fA-F]{1,4}::?){3,}[\da-fA-F]{1,4}
      |(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +)?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d+
      |[<>]?(?=${PIECE}{0,200}?[\d@])${PIECE}+(?<!\.)(?: (?:[kKMGT]i?B|B|[mµn]s|sec|UTC|GMT|[AP]M)\b)?
      |(?:[\w-]+\.)+(?:com|net|org|edu|io|local|internal|(?<=\..{1,60}\.)[a-z]{2,}(?=:\d))(?!\.?\w)
      |(?:com|org)(?:\.[a-z_]+){2,}(?![\w.])
      |[a-f]{8,}\b
    )`.source,
  'g',
);
/** Words whose digits are no data, such as `utf8` and `sha256`. */
const NAME =
  /^(?:[A-Za-z]{2,}\d[._]?[A-Za-z][A-Za-z_]{3,}|(?:utf-?|ssh|ipv|sha|md|base|oauth|http|TS)\d+|@[a-z/-]+)$/i;
const RUN = /<\*>(?:[ ,:|-]{0,3}<\*>)+/g;
const OUTCOME =
  /^\W*(?:[a-z]{4,}ed|true|false|ok|yes|no|not|on|off|up|down|done|ready|hit|miss|start|stop|begin|end|open|close|success(?:ful)?|fail(?:ure)?|error|timeout|invalid|lost|found|sent|dead|alive)\W*$/i;

/** A word such as `started` or `failed`. Two messages that differ in one are different events. */
export function isOutcome(word: string): boolean {
  return word.length < 40 && OUTCOME.test(word);
}

/** A word that is kept where it varies: an outcome, a `CONSTANT`, a `key=` or a `/route`. */
export function isFixed(word: string): boolean {
  return isOutcome(word) || /^[A-Z_]{4,}\W*$|=|^\//.test(word);
}

/** A message with `<*>` for each piece that is data by its looks alone: numbers, ids, paths and the values of pairs. */
export function shapeOf(message: string): string {
  const request = readRequest(message);
  if (request?.route !== undefined) return `${request.method} ${request.route.replaceAll(':id', VARIABLE)}`;
  const masked = (
    message.length > MAX_CHARS
      ? message.slice(0, message.lastIndexOf(' ', MAX_CHARS) + 1 || MAX_CHARS)
      : message
  ).replace(DATA, (piece) => (NAME.test(piece) || isOutcome(piece) ? piece : VARIABLE));
  return joinVariables(masked.replace(/\s{2,}|[\t\n]/g, ' '))
    .slice(0, MAX_KEY_CHARS)
    .trimEnd();
}

/** Values in a row are one, so that lists of any length have one shape. */
export function joinVariables(shape: string): string {
  return shape.replace(RUN, VARIABLE);
}

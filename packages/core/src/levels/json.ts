import type { Level } from '../types.js';
import { levelOfWord } from './level-names.js';

const FIELD =
  /"(?:level|lvl|severity|[lL]evel_?[nN]ame|log[._]?[lL]evel|LogLevel|Level|@l|@level|severity_?[tT]ext|s)" ?: ?(?:"(\w{1,13})"|(\d{1,3})\b)/g;
/** Keys such as `app_severity` or `LOGLEVEL`. Only a word counts there, and not under a setting such as `min_level`. */
const OTHER_FIELD =
  /"(?!min|max|risk|threat|access|alert|new|old|default)[\w.@-]{0,30}(?:level|lvl|severity|sev)" ?: ?"(\w{1,13})"/gi;

/** The level that a JSON record gives itself. Parsing each line would cost several times as much. */
export function declaredInJson(text: string): Level | undefined {
  const level = inField(FIELD, text) ?? inField(OTHER_FIELD, text);
  if (level) return level;
  if (text[1] !== '"') return declaredInObject(text.slice(0, 2000));
  return text.startsWith('{"text": "')
    ? levelOfWord(/"level": \{[^}]{0,40}"name": "(\w+)"/.exec(text)?.[1] ?? '')
    : undefined;
}

function inField(field: RegExp, text: string): Level | undefined {
  let depth = 0;
  let scanned = 0;
  field.lastIndex = 0;
  for (let match = field.exec(text); match; match = field.exec(text)) {
    depth += nesting(text, scanned, match.index);
    scanned = match.index;
    const value = match[1] ?? match[2] ?? '';
    const level = value < 'A' ? levelOfNumber(Number(value), text) : levelOfField(match[0], value);
    // A `level` in a nested object is the program's data, except in the layouts of ECS, loguru and Roarr.
    if (
      level &&
      (depth === 1 ||
        (match[0].startsWith('"logLevel":') && /"context":\{[^{}]*$/.test(text.slice(0, scanned))) ||
        /"(?:log|record)": ?\{$/.test(text.slice(Math.max(0, scanned - 12), scanned)))
    )
      return level;
  }
  return undefined;
}

/** A record as Python or Node.js prints it. Without a message, it is more likely a logger's settings. */
function declaredInObject(text: string): Level | undefined {
  const word = /^\{(?:[^{]*[ ,])?'?level'?: '(\w+)'/.exec(text)?.[1];
  return word !== undefined && /\b(?:message|msg|event)'?: ['"]/.test(text) ? levelOfWord(word) : undefined;
}

/** Under the key `s`, only MongoDB's letters are levels. */
function levelOfField(field: string, word: string): Level | undefined {
  return field.startsWith('"s"') && word.length > 1 ? undefined : levelOfWord(word);
}

/** pino and bunyan count in tens, and GELF as syslog does. Monolog adds a name to its hundreds. */
function levelOfNumber(level: number, text: string): Level | undefined {
  if (level < 8) {
    if (!text.slice(0, 2000).includes('"short_message"')) return undefined;
    return levelOfSyslog(level);
  }
  if (level > 60 || level % 10 !== 0) return undefined;
  return level >= 50 ? 'error' : level === 40 ? 'warn' : level === 30 ? 'info' : 'debug';
}

export function levelOfSyslog(level: number): Level {
  return level <= 3 ? 'error' : level === 4 ? 'warn' : level < 7 ? 'info' : 'debug';
}

/** How many more objects open than close in a stretch of JSON that begins outside a string. */
function nesting(text: string, from: number, to: number): number {
  let depth = 0;
  let quoted = false;
  for (let i = from; i < to; i++) {
    const char = text.charCodeAt(i);
    if (char === 0x22) quoted = !quoted;
    else if (quoted) i += char === 0x5c ? 1 : 0;
    else if (char === 0x7b) depth++;
    else if (char === 0x7d) depth--;
  }
  return depth;
}

import { isObject, parseObject, type Json } from '../../parsing/json.js';
import { parseMention } from '../places/mentions.js';
import { placeOf, type Place } from '../places/place.js';

/** What a structured log record says about an error. */
export interface ErrorRecord {
  message: string;
  /** The lines of the stack traces in its fields. */
  stack: string[];
  /** Where it was logged. */
  caller: Place | undefined;
  /** Its other fields, but for those that every record has. */
  context: string[];
}

const MAX_RECORD_CHARS = 256_000;
const MESSAGE_KEYS = [
  'msg',
  'message',
  'event',
  'Message',
  'Msg',
  '@m',
  '@mt',
  '@message',
  'short_message',
  'body',
  'text',
];
const ERROR_KEYS = ['err', 'error', 'exception', 'error.message', 'Exception', 'reason', 'cause'];
const ROUTINE =
  /^(?:level|lvl|severity|level_?name|time|ts|@?timestamp|@t|@l|asctime|pid|hostname|v|caller|source)$/i;
const TRACE = /\n\s*(?:at |File "|#\d+ |from )|\n\t\S|:\d+:in /;
const PAIR = /(?:^|\s)([\w.@-]{1,60})=("(?:[^"\\]|\\.)*"|\S*)/g;

/** Reads a JSON or logfmt line; `undefined` for any other. */
export function parseRecord(line: string): ErrorRecord | undefined {
  const fields = line.length > MAX_RECORD_CHARS ? undefined : (jsonFields(line) ?? logfmtFields(line));
  if (!fields) return undefined;
  // Rust's tracing nests the message.
  const own = isObject(fields.fields) ? { ...fields.fields, ...fields, fields: undefined } : fields;
  const stack: string[] = [];
  collectStacks(own, stack, 0);
  const said = firstText(own, MESSAGE_KEYS);
  const error = errorText(own);
  const message = error && !said.includes(error) ? (said ? `${said}: ${error}` : error) : said;
  const context = Object.entries(own)
    .filter(
      ([key, value]) =>
        !ROUTINE.test(key) && !MESSAGE_KEYS.includes(key) && !ERROR_KEYS.includes(key) && value !== undefined,
    )
    .map(([key, value]) => `${key}=${typeof value === 'string' ? value : shallow(value)}`)
    .filter((pair) => !pair.includes('\n'));
  return { message: message || context.join(' '), stack, caller: callerOf(own), context };
}

function jsonFields(line: string): Json | undefined {
  const start = line.indexOf('{"');
  return start < 0 || /[A-Za-z]{2}/.test(line.slice(0, start)) ? undefined : parseObject(line.slice(start));
}

function logfmtFields(line: string): Json | undefined {
  if (!/^(?:[\d:./TZ+-]+ ){0,2}[\w.@-]+=/.test(line)) return undefined;
  const fields = Object.fromEntries(
    Array.from(line.matchAll(PAIR), ([, key = '', value = '']) => [key, unquoted(value)]),
  );
  // Some loggers put a few pairs before a message in plain words.
  const inFields = MESSAGE_KEYS.some((key) => key in fields) || !/ [A-Za-z]{2}/.test(line.replace(PAIR, ''));
  return inFields ? fields : undefined;
}

function unquoted(value: string): string {
  if (!value.startsWith('"')) return value;
  return value
    .slice(1, -1)
    .replace(/\\(.)/g, (_, char: string) => (char === 'n' ? '\n' : char === 't' ? '\t' : char));
}

function collectStacks(value: unknown, lines: string[], depth: number): void {
  if (Array.isArray(value) && value.length > 1 && value.every((item) => typeof item === 'string')) {
    collectStacks(value.join('\n'), lines, depth);
  } else if (typeof value === 'string') {
    const stack = TRACE.test(value) ? value.trimEnd().split(/\r?\n/) : [];
    // winston repeats the stack in the message.
    if (stack.length > 0 && !lines.includes(stack[1] ?? '')) for (const line of stack) lines.push(line);
  } else if (isObject(value) && depth < 4) {
    for (const inner of Object.values(value)) collectStacks(inner, lines, depth + 1);
  }
}

function errorText(fields: Json): string {
  const error = ERROR_KEYS.map((key) => fields[key]).find(isObject);
  return error
    ? firstText(error, MESSAGE_KEYS) || leavesOf(error, 0).join(' ')
    : firstText(fields, ERROR_KEYS);
}

/** An error with no message, such as `{"body":{"detail":"sku is unknown"},"httpStatus":422}`, is told by its values. */
function leavesOf(value: Json, depth: number): string[] {
  return Object.entries(value)
    .slice(0, 20)
    .flatMap(([key, inner]) => {
      if (isObject(inner)) return depth < 4 ? leavesOf(inner, depth + 1) : [];
      const text = String(inner);
      if (text === '' || text.includes('\n')) return [];
      return text.includes(' ') ? text : `${/status/i.test(key) ? 'status ' : `${key}=`}${text}`;
    });
}

function firstText(fields: Json, keys: string[]): string {
  for (const key of keys) {
    const value = fields[key];
    if (typeof value !== 'string' || value === '') continue;
    const lines = value.trim().split('\n');
    return (value.startsWith('Traceback') ? lines.at(-1) : lines[0]) ?? '';
  }
  return '';
}

function callerOf(fields: Json): Place | undefined {
  const source = isObject(fields.source) ? fields.source : fields;
  const file = source.file ?? source.pathname ?? source.filename;
  const line = source.line ?? source.lineno ?? source.line_number;
  if (typeof file === 'string' && typeof line === 'number')
    return placeOf({ file, line: String(Math.trunc(line)) });
  return parseMention(firstText(fields, ['caller', 'source', 'file']));
}

/** JSON.stringify would overflow the stack on a value that is nested deeply enough. */
function shallow(value: unknown): string {
  if (!isObject(value)) return String(value);
  const pairs = Object.entries(value).filter(([, inner]) => !isObject(inner));
  return `{${pairs.map(([key, inner]) => `${key}:${String(inner)}`).join(' ')}}`;
}

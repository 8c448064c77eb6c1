import { declaredInText } from '../levels/declared.js';
import { splitHeader } from '../levels/header.js';
import { declaredInJson } from '../levels/json.js';
import { splitPrefix, type Prefix } from '../parsing/prefix.js';
import type { Level } from '../types.js';
import type { Fields, Format } from './formats/format.js';
import { FAILED_REQUEST, JSON_RECORD, LOG_RECORD, REQUEST_RECORD } from './formats/logs.js';
import { failedRequestIn, loggedRequestIn } from './formats/requests.js';
import { IN_RECORD, matchFormat, type Match } from './formats/table.js';
import { HANDLED_TRACE, weightOf } from './words.js';

/** Levels and formats are looked for in this much of a line. */
export const MAX_READ_CHARS = 2000;

/** What one line says by itself, without those around it. */
export interface Reading extends Prefix {
  /** What follows its logger's header and level. */
  message: string;
  declared: Level | undefined;
  level: Level;
  /** The format of which it could be the first line. */
  format: Format | undefined;
  fields: Fields;
}

type Meaning = Pick<Reading, 'message' | 'declared'> & Partial<Match>;

const FRAME_START = /^\s+(?:at |File "[^"]*", line \d+, in )/;
const STACK_FIELD =
  /"(?:stack\w{0,6}|exception|exc_info|traceback)": ?\[?"(?:Traceback |[\w.$]{0,200}(?:Error|Exception)\b.{0,2000}?(?:\\n|",")(?: +|\\t)at )/;
/** No logger writes `Caused by` or `--- FAIL` right after its timestamp, so a timestamp before these is a CI system's. */
const NO_RECORD =
  /^(?:[-_=]{2}|E {2}|Caused by| ?⨯|\d+ [a-z]+ | *\d+(?::\d+[- ]| \|)| Error |\w+::\w+: |\S+: error: | *$|\t| {2}(?! *(?:[A-Z]{4}|\d+ +\d+ [A-Z] )))/;

export function readLine(line: string): Reading {
  const prefix = splitPrefix(line);
  const { message, declared, format, fields = {} } = meaningOf(prefix);
  const isSure = format && !format.needs && format.role !== 'suspect';
  const level = declared ?? format?.level ?? (isSure ? 'error' : 'info');
  const { text, labels, timestamps, withTime } = prefix;
  return { text, labels, timestamps, withTime, message, declared, level, format, fields };
}

function meaningOf({ text, withTime }: Prefix): Meaning {
  if (/^\{(?![\w.]+:\d)../.test(text)) return ofJson(text);
  const own = text.slice(0, MAX_READ_CHARS);
  if (FRAME_START.test(own)) return { message: own, declared: undefined };
  // After a time, a level may also stand behind the names of a thread and a logger.
  const timed = withTime && !NO_RECORD.test(own) ? splitHeader(withTime.slice(0, MAX_READ_CHARS)) : undefined;
  const afterTime = timed && declaredInText(timed);
  const header = timed?.stamped && timed.rest.length <= own.length ? timed : splitHeader(own);
  if (header.rest.startsWith('{"')) return ofJson(text.slice(own.length - header.rest.length));

  const isQuiet = afterTime?.level === 'info' || afterTime?.level === 'debug';
  const whole = isQuiet ? undefined : matchFormat(own);
  // `10:00:01 shop.<module>:4 ERROR: no route` is a record, although it ends like a compiler's error.
  const isSpecific =
    whole &&
    !whole.fields.file?.includes('<') &&
    whole.format.kind !== 'log' &&
    whole.format.role !== 'suspect' &&
    !whole.format.needs;
  const declaration = (isSpecific ? undefined : afterTime) ?? declaredInText(splitHeader(own));
  const declared = declaration?.level;
  const message = declaration?.message.trimStart() ?? (isSpecific ? own : header.rest);

  if (declared && declared !== 'error') {
    if (failedRequestIn(own)) return { message, declared, format: REQUEST_RECORD };
    const fields = loggedRequestIn(message);
    if (fields) return { message, declared, format: FAILED_REQUEST, fields };
    if (declared !== 'warn') return { message, declared };
  }
  const match =
    (whole?.format.role === 'suspect' ? undefined : whole) ??
    (header.rest === own ? undefined : matchFormat(header.rest)) ??
    whole ??
    (declared === 'error' ? matchFormat(message, IN_RECORD) : undefined);
  if (match && agrees(match.format, declared)) return { message, declared, ...match };
  return { message, declared, format: declared === 'error' ? LOG_RECORD : undefined };
}

function ofJson(message: string): Meaning {
  const declared = declaredInJson(message);
  if (declared === 'error') return { message, declared, format: JSON_RECORD };
  if (declared && failedRequestIn(message)) return { message, declared, format: REQUEST_RECORD };
  if ((declared ?? 'warn') !== 'warn' || !STACK_FIELD.test(message)) return { message, declared };
  // It has a stack trace, and either no level or that of a warning which tells of a failure.
  const said = /"(?:msg|message|event)": ?"([^"]*)/.exec(message)?.[1] ?? '';
  const counts = !HANDLED_TRACE.test(said) && (declared === undefined || weightOf(said) > 1);
  return { message, declared, format: counts ? JSON_RECORD : undefined };
}

/** Whether a format fits a line's declared level. `WARN Error: slow` is a warning, although it resembles an exception. */
function agrees({ kind, role, needs, joins }: Format, declared: Level | undefined): boolean {
  if (declared === 'warn') return role === 'ignored' || (kind === 'trace' && !joins);
  return declared === undefined || (role !== 'suspect' && needs === undefined);
}

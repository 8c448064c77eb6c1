import { declaredInText, NO_PROBLEM } from '../levels/declared.js';
import { splitHeader } from '../levels/header.js';
import { declaredInJson } from '../levels/json.js';
import type { Level } from '../types.js';
import { SURVIVED, TELLS_OF_FAILURE, type Fields, type Format } from '../errors/formats/format.js';
import { FAILED_REQUEST, JSON_RECORD, LOG_RECORD, REQUEST_RECORD } from '../errors/formats/logs.js';
import { failedRequestIn, loggedRequestIn } from '../errors/formats/requests.js';
import { matchFormat } from '../errors/formats/table.js';

/** Levels and formats are looked for in this much of a line. */
export const MAX_READ_CHARS = 2000;

/** What one line shows by itself, without those around it. */
export interface Reading {
  /** The line as its program printed it. */
  text: string;
  /** What it says after its time and level. */
  message: string;
  /** It begins with a logger's time. */
  stamped: boolean;
  declared: Level | undefined;
  level: Level;
  /** The format of which it could be the first line. */
  format: Format | undefined;
  fields: Fields | undefined;
}

/** Frames make up most of a trace, and begin nothing. */
const FRAME_START = /^\s+(?:at |File "[^"]*", line \d+, in )/;

const STACK_FIELD =
  /"(?:stack\w{0,6}|exception|exc_info|traceback)": ?\[?"(?:Traceback |[\w.$]{0,200}(?:Error|Exception)\b.{0,2000}?(?:\\n|",")(?: +|\\t)at )/;

const NO_RECORD =
  /^(?:[-_=]{2}|E {2}|Caused by| ?⨯|\d+ [a-z]+ | *\d+(?::\d+[- ]| \|)| Error |\w+::\w+: |\S+: error: | *$|\t| {2}(?! *(?:[A-Z]{4}|\d+ +\d+ [A-Z] )))/;

/** Reads a line that has no prefix. `withTime` is the line from the time that ended its prefix, which may be its logger's. */
export function readText(line: string, withTime?: string): Reading {
  const long = line.length > MAX_READ_CHARS;
  const header = splitHeader(long ? line.slice(0, MAX_READ_CHARS) : line);
  const { text, rest, stamped } = header;
  const reading: Reading = {
    text: line,
    message: rest,
    stamped,
    declared: undefined,
    level: 'info',
    format: undefined,
    fields: undefined,
  };
  if (rest.charCodeAt(0) === 0x7b && rest.length > 2) {
    reading.declared = declaredInJson(long ? line.slice(MAX_READ_CHARS - rest.length) : rest);
    reading.level = reading.declared ?? 'info';
    if (reading.declared === 'error') reading.format = JSON_RECORD;
    else if (reading.declared && failedRequestIn(line)) reading.format = REQUEST_RECORD;
    else if (holdsException(line, reading.declared))
      return { ...reading, format: JSON_RECORD, level: reading.declared ?? 'error' };
    return reading;
  }

  if (FRAME_START.test(text)) return reading;

  const declaration = declaredInText(header);
  const record = !declaration && !stamped && withTime ? asRecord(text, withTime) : undefined;
  if (record) return { ...record, text: line };
  if (declaration) {
    reading.level = reading.declared = declaration.level;
    reading.message = declaration.message.trimStart();
    if (declaration.level !== 'error' && failedRequestIn(text)) return { ...reading, format: REQUEST_RECORD };
    const request = declaration.level === 'error' ? undefined : loggedRequestIn(reading.message);
    if (request) return { ...reading, format: FAILED_REQUEST, fields: request };
    if (declaration.level === 'info' || declaration.level === 'debug') return reading;
  }
  const match =
    (stamped && !header.head.includes('|') ? undefined : matchFormat(text)) ??
    (rest !== text ? matchFormat(rest) : undefined) ??
    (reading.declared === 'error' ? matchFormat(reading.message, true) : undefined);
  if (match && agrees(match.format, reading.declared)) {
    reading.format = match.format;
    reading.fields = match.fields;
    reading.level = reading.declared ?? match.level;
  } else if (reading.declared === 'error') {
    reading.format = LOG_RECORD;
  }
  return reading;
}

/** Whether a JSON record with no level, or a warning that tells of a failure, has a stack trace in a field of its own. */
function holdsException(line: string, declared: Level | undefined): boolean {
  if ((declared ?? 'warn') !== 'warn' || !STACK_FIELD.test(line)) return false;
  const said = /"(?:msg|message|event)": ?"([^"]*)/.exec(line)?.[1] ?? '';
  return !SURVIVED.test(said) && (declared === undefined || TELLS_OF_FAILURE.test(said));
}

/** Only a logger's record has its level after a name. What begins like a program's own output is left as that. */
function asRecord(text: string, withTime: string): Reading | undefined {
  if (NO_RECORD.test(text)) return undefined;
  const declaration = declaredInText(splitHeader(withTime.slice(0, MAX_READ_CHARS)));
  // A logger with no levels may put its caller or its tags after the time.
  const whole = !declaration && /^(?:[\w-]+\.go:\d+: |[([])/.test(text) ? readText(withTime) : undefined;
  const own = whole?.format && matchFormat(text);
  if (whole?.format && (!own || own.format.role === 'suspect')) return whole;
  const isFigure = declaration?.level === 'error' && NO_PROBLEM.test(declaration.message);
  return declaration && !isFigure ? readText(withTime) : undefined;
}

/** What a line declares outweighs a loose likeness to a format. */
function agrees({ kind, role, needs, joins }: Format, declared: Level | undefined): boolean {
  if (declared === 'warn') return role === 'aside' || (kind === 'trace' && !joins);
  return declared === undefined || (role !== 'suspect' && needs === undefined);
}

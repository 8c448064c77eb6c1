import { declaredInText } from '../levels/declared.js';
import { splitHeader } from '../levels/header.js';
import { declaredInJson } from '../levels/json.js';
import type { Level } from '../types.js';
import type { Fields, Format } from '../errors/formats/format.js';
import { JSON_RECORD, LOG_RECORD } from '../errors/formats/logs.js';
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

/** Reads a line that has no prefix. `afterTime` says that its prefix held a time. */
export function readText(line: string, afterTime = false): Reading {
  const long = line.length > MAX_READ_CHARS;
  const header = splitHeader(long ? line.slice(0, MAX_READ_CHARS) : line, afterTime);
  const { text, rest, timed } = header;
  const reading: Reading = {
    text: line,
    message: rest,
    stamped: timed,
    declared: undefined,
    level: 'info',
    format: undefined,
    fields: undefined,
  };
  if (rest.charCodeAt(0) === 0x7b && rest.length > 2) {
    reading.declared = declaredInJson(long ? line.slice(MAX_READ_CHARS - rest.length) : rest);
    reading.level = reading.declared ?? 'info';
    if (reading.declared === 'error') reading.format = JSON_RECORD;
    return reading;
  }

  if (FRAME_START.test(text)) return reading;

  const declaration = declaredInText(header);
  if (declaration) {
    reading.level = reading.declared = declaration.level;
    reading.message = declaration.message.trimStart();
    if (declaration.level === 'info' || declaration.level === 'debug') return reading;
  }
  const match =
    (timed && !header.head.includes('|') ? undefined : matchFormat(text)) ??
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

/** What a line declares outweighs a loose likeness to a format. */
function agrees({ kind, role, needs, joins }: Format, declared: Level | undefined): boolean {
  if (declared === 'warn') return role === 'aside' || (kind === 'trace' && !joins);
  return declared === undefined || (role !== 'suspect' && needs === undefined);
}

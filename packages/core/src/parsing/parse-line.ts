import { parseLineTime } from '../lines/line-time.js';
import type { Level } from '../types.js';
import { Prefixes } from './prefixes.js';
import { MAX_READ_CHARS, readText } from './reading.js';

/** What one line says by itself. */
export interface ParsedLine {
  /** The label of its prefix. */
  part: string | undefined;
  /** The time that it bears, in epoch milliseconds. Read only if `now` is given. */
  time: number | undefined;
  level: Level;
  /** What its program printed: the line without its prefix. */
  text: string;
  /** The end of `text`, after its time, logger and level. All of a JSON or logfmt record is its message. */
  message: string;
  /** The message parsed, if it is a JSON object. */
  json: Record<string, unknown> | undefined;
}

const MAX_JSON_CHARS = 256_000;

/**
 * Takes a stored line apart, as capture did. Give the `part` that it was stored with, since a prefix that was learnt
 * from its run is not known otherwise. `now` settles the year of a time that has none.
 */
export function parseLine(
  line: string,
  { part, now }: { part?: string | null; now?: number } = {},
): ParsedLine {
  const { text, label, timed } = withoutPrefix(line, part ?? undefined);
  const { level, message } = readText(text, timed);
  const whole = text.length > MAX_READ_CHARS ? text.slice(MAX_READ_CHARS - message.length) : message;
  const time = now === undefined ? undefined : (parseLineTime(text, now) ?? parseLineTime(line, now));
  return { part: label, time, level, text, message: whole, json: parseObject(whole) };
}

export function withoutPrefix(line: string, part?: string): { text: string; label?: string; timed: boolean } {
  let split = new Prefixes().split(line);
  const label = split.speaker.part ?? split.tag?.label;
  if (part === undefined || part === label) return { text: split.text, label, timed: split.timed };
  let end = 0;
  for (const word of part.split(' ')) {
    const at = line.indexOf(word, end);
    if (at >= 0) end = at + word.length;
  }
  if (end > 0)
    split = new Prefixes().split(line.slice(end).replace(/^(?:\[\d+\])? *?[^\w\s]{0,3}(?:\s|$)/, ''));
  return { text: split.text, label: part, timed: split.timed };
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  if (text[0] !== '{' || text.length > MAX_JSON_CHARS || !text.trimEnd().endsWith('}')) return undefined;
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

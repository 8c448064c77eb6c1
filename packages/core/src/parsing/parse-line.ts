import { parseLineTime } from '../lines/line-time.js';
import type { Level } from '../types.js';
import { levelWithin, openEnvelope } from './envelope.js';
import { parseObject } from './json.js';
import { Prefixes } from './prefixes.js';
import { MAX_READ_CHARS, readText } from './reading.js';

/** What one line says by itself. */
export interface ParsedLine {
  /** The label of its prefix. */
  part: string | undefined;
  /** The time that it bears, in epoch milliseconds. Read only if `now` is given. */
  time: number | undefined;
  level: Level;
  /** What its program printed: the line without its prefix, or the first line in its envelope. */
  text: string;
  /** The end of `text`, after its time, logger and level. All of a JSON or logfmt record is its message. */
  message: string;
  /** The message parsed, if it is a JSON object, over the fields of its envelope. */
  json: Record<string, unknown> | undefined;
}

/**
 * Takes a stored line apart, as capture did. Give the `part` that it was stored with, since a prefix that was learnt
 * from its run is not known otherwise. `now` settles the year of a time that has none.
 */
export function parseLine(
  line: string,
  { part, now }: { part?: string | null; now?: number } = {},
): ParsedLine {
  const [carried] = openEnvelope(line) ?? [];
  const { text, label, withTime } = withoutPrefix(carried?.text ?? line, part ?? undefined);
  const reading = readText(text, withTime);
  const level = levelWithin(reading, carried?.level);
  const message =
    text.length > MAX_READ_CHARS ? text.slice(MAX_READ_CHARS - reading.message.length) : reading.message;
  const time = now === undefined ? undefined : (parseLineTime(line, now) ?? parseLineTime(text, now));
  const json = carried ? { ...parseObject(line), ...parseObject(message) } : parseObject(message);
  return { part: label, time, level, text, message, json };
}

export function withoutPrefix(
  line: string,
  part?: string,
): { text: string; label?: string; withTime?: string } {
  let split = new Prefixes().split(line);
  const label = split.speaker.part ?? split.tag?.label;
  if (part === undefined || part === label) return { text: split.text, label, withTime: split.withTime };
  let end = 0;
  for (const word of part.split(' ')) {
    const at = line.indexOf(word, end);
    if (at >= 0) end = at + word.length;
  }
  if (end > 0)
    split = new Prefixes().split(line.slice(end).replace(/^(?:\[\d+\])? *?[^\w\s]{0,3}(?:\s|$)/, ''));
  return { text: split.text, label: part, withTime: split.withTime };
}

import { parseFrame } from './errors/places/frames.js';
import { MAX_READ_CHARS, readLine } from './errors/reading.js';
import { tagOf } from './errors/tag.js';
import { HANDLED } from './errors/words.js';
import { parseLineTime } from './lines/line-time.js';
import { openEnvelope } from './parsing/envelope.js';
import { parseObject } from './parsing/json.js';
import { firstWords } from './parsing/prefix.js';
import type { Level } from './types.js';

/** What one line says by itself. */
export interface ParsedLine {
  /** The label of its prefix. */
  part: string | undefined;
  /** Its timestamp, in epoch milliseconds. Read only if `now` is given. */
  time: number | undefined;
  level: Level;
  /** What its program printed: the line without its prefix, or the first line in its envelope. */
  text: string;
  /** The end of `text`, after its time, logger and level. All of a JSON or logfmt record is its message. */
  message: string;
  /** The message parsed, if it is a JSON object. Its fields override those of its envelope. */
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
  const printed = carried?.text ?? line;
  const outer = readLine(printed);
  const words = part && outer.text.startsWith(part) ? part.split(' ').length : tagOf(printed).prefixWords;
  const learnt = firstWords(outer.text, words);
  const reading = learnt ? readLine(outer.text.slice(learnt.length)) : outer;
  const { declared, withTime } = reading;
  const text = declared && withTime ? withTime : reading.text;
  const level = declared ?? (reading.level === 'info' ? (carried?.level ?? 'info') : reading.level);
  const isCut = text.length > MAX_READ_CHARS && reading.message.length <= MAX_READ_CHARS;
  const message = isCut ? text.slice(text.indexOf(reading.message)) : reading.message;
  const time =
    now === undefined ? undefined : (parseLineTime(line, now) ?? parseLineTime(withTime ?? text, now));
  const json = carried ? { ...parseObject(line), ...parseObject(message) } : parseObject(message);
  const label =
    outer.labels.find(({ isPart }) => isPart !== 'no')?.name ?? (learnt.replace(/:? $/, '') || undefined);
  return { part: part ?? label, time, level, text, message, json };
}

/** The level that a line declares, or else that of the error format it matches. Being on stderr does not count. */
export function classifyLevel(text: string): Level {
  return parseLine(text).level;
}

/** Whether a line in which no error was recognised is a stack frame, or reads like a failure. */
export function looksLikeFailure(line: string, part?: string | null): boolean {
  const { text, message } = parseLine(line, { part });
  const { declared, weight } = tagOf(text);
  const frame = /\bat \S.{0,300}\.\w+:\d+|File "[^"]+", line \d|Traceback \(most/.exec(
    text.slice(0, MAX_READ_CHARS),
  );
  // A line that declares its level, such as `INFO lookup failed`, is not judged by its words.
  return !!frame || !!parseFrame(text)?.isSure || (!declared && weight > 1 && !HANDLED.test(message));
}

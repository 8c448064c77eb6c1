import { pattern } from '../pattern.js';
import { LOWER, TITLE, UPPER } from './words.js';

/** What a program that runs others puts before each of their lines. */
const TAG = pattern`^(?:
  \[(?! *${`${LOWER}|${UPPER}|${TITLE}|FAIL|fail|alert`} *\])(?:[A-Za-z@][\w@./:-]{0,60}|\d{1,2}) {0,20}\](?: |$)
  |(?:\d\d:\d\d:\d\d )?(?!${`${LOWER}|stdout|stderr`} )[a-z][\w.-]{1,60} {1,40}\|(?: |$)
  |[a-z@][\w@/-]{0,60}:(?:build|dev|test|lint|start|serve|watch|check|type)[\w-]{0,20}(?::[a-z]{1,20})?:(?: |$)
  |[a-z][\w-]{0,30}\/[\w/-]{1,60} (?:build|dev|test|lint|start|serve|watch|check|type)[\w:-]{0,20}:(?: |$)
  |#\d{1,3} (?=\d+\.\d+ )
)`;

/** The time that CI systems and container runtimes put before each line. */
const LINE_TIME = /^(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z|\[\d{4}-\d\d-\d\dT[\d:.]{8,18}Z\])(?: |$)/;

const BRACKETS = /\[[^\]]{0,100}\]/;
const HEADER = pattern`^(?:[A-Z], (?=\[)| (?=\d))?(?:
  ${BRACKETS}:?[ \t]*
  |(?:[-+#]?\d[\w:.,/+-]{0,40}|[-|]|\([\w/ .-]{1,40}\):?
    |(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|UTC|GMT|[A-Z]{1,2}[SDE]T),?
  )[ \t]+
){1,12}`;
const TAGS_ONLY = pattern`^(?:${BRACKETS}:?[ \t]*){1,6}`;
const TIME = /\d:\d\d:\d\d|^\d\d?:\d\d ?[AP]M|^\d{4}[-/]\d\d[-/]\d\d|^\d{6} \d{6}|^\d{10}|^\d\.\d+e\+09/;

export interface Header {
  /** Names the program that printed the line, where several share a stream. */
  tag: string;
  /** The line as that program printed it. */
  text: string;
  /** The times, ids and bracketed names that `text` begins with. */
  head: string;
  /** What follows them. */
  rest: string;
  /** The line tells its time, as a logger's record does. */
  stamped: boolean;
}

/** Takes a line apart into what runners and loggers put first, and what it says. */
export function splitHeader(line: string): Header {
  const tag = TAG.exec(line)?.[0] ?? '';
  let text = tag === '' ? line : line.slice(tag.length);
  if (tag.startsWith('#')) text = text.slice(text.indexOf(' ') + 1);
  const time = LINE_TIME.exec(text)?.[0];
  if (time !== undefined) text = text.slice(time.length);
  let head = HEADER.exec(text)?.[0] ?? '';
  const timed = head !== '' && TIME.test(head);
  if (!timed && head !== '') head = TAGS_ONLY.exec(text)?.[0] ?? '';
  return {
    tag: tag === '' ? tag : tag.replace(/^[\d:]{8} /, '').trimEnd(),
    text,
    head,
    rest: head === '' ? text : text.slice(head.length),
    stamped: timed || time !== undefined,
  };
}

import { pattern } from '../pattern.js';
import { LOWER, TITLE, UPPER } from './level-names.js';

/** What a program that runs others puts before each of their lines. */
const TAG = pattern`^(?:
  \[(?! *${`${LOWER}|${UPPER}|${TITLE}|FAIL|fail|alert`} *\])(?:[A-Za-z@][\w@./:-]*|\d{1,2}) {0,20}\](?: |$)
  |(?:\d\d:\d\d:\d\d )?(?!${`${LOWER}|stdout|stderr`} )[a-z][\w.-]+ {1,40}\|(?: |$)
  |[a-z@][\w@/-]*:(?:build|dev|test|lint|start|serve|watch|check|type)[\w-]*(?::[a-z]+)?:(?: |$)
  |[a-z][\w-]*\/[\w/-]+ (?:build|dev|test|lint|start|serve|watch|check|type)[\w:-]*:(?: |$)
  |#\d{1,3} (?=\d+\.\d+ )
)`;

/** The time that CI systems and container runtimes put before each line. */
const LINE_TIME = /^(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z|\[\d{4}-\d\d-\d\dT[\d:.]{8,18}Z\])(?: |$)/;

const BRACKETS = /\[[^\]]*\]/;
const HEADER = pattern`^(?:[A-Z], (?=\[)| (?=\d))?(?:
  ${BRACKETS}:?[ \t]*
  |\d[\d:.,]*:(?:[a-z_][\w.]*:)?(?=[A-Z]{4})
  |(?:\{[\w.]+:\d+\}|[-+#]?\d[\w:.,/+-]*|[-|]|[\w-]+\.go:\d+:|\([\w/ .-]+\):?
    |(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|UTC|GMT|[A-Z]{1,2}[SDE]T),?
  )[ \t]+
){1,12}`;
const STICKY_HEADER = new RegExp(HEADER, 'y');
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
  /** The line tells its time. */
  stamped: boolean;
  /** It does so in `head`, as only a logger's record does. */
  timed: boolean;
}

/** Takes a line apart into what runners and loggers put first, and what it says. */
export function splitHeader(line: string): Header {
  if (line[0] === '{') return { tag: '', text: line, head: '', rest: line, stamped: false, timed: false };
  const tag = TAG.exec(line)?.[0] ?? '';
  let text = tag === '' ? line : line.slice(tag.length);
  if (tag !== '' && tag.startsWith('#')) text = text.slice(text.indexOf(' ') + 1);
  const time =
    text.length > 19 && (text[10] === 'T' || text[11] === 'T') ? LINE_TIME.exec(text)?.[0] : undefined;
  if (time !== undefined) text = text.slice(time.length);
  STICKY_HEADER.lastIndex = 0;
  let head = STICKY_HEADER.test(text) ? text.slice(0, STICKY_HEADER.lastIndex) : '';
  const timed = head !== '' && TIME.test(head);
  if (!timed && head !== '') head = TAGS_ONLY.exec(text)?.[0] ?? '';
  return {
    tag: tag === '' ? tag : tag.replace(/^[\d:]{8} /, '').trimEnd(),
    text,
    head,
    rest: head === '' ? text : text.slice(head.length),
    stamped: timed || time !== undefined,
    timed,
  };
}

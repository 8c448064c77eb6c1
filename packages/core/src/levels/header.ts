import { pattern } from '../pattern.js';

const BRACKETS = /\[[^\]]*\]/;
const HEADER = pattern`^(?:[A-Z], (?=\[)| (?=\d))?(?:
  ${BRACKETS}:?[ \t]*
  |\d{4}-\d\d-\d\dT[\w:.+-]+(?=[|;])
  |\d[\d:.,]*:(?:[a-z_][\w.]*:)?(?=[A-Z]{4})
  |(?:\{[\w.]+:\d+\}|[-+#]?\d[\w:.,/+-]*|[-|]|[\w-]+\.go:\d+:|\([\w/ .-]+\):?
    |(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|UTC|GMT|[A-Z]{1,2}[SDE]T),?
  )[ \t]+
){1,12}`;
const STICKY_HEADER = new RegExp(HEADER, 'y');
const TAGS_ONLY = pattern`^(?:${BRACKETS}:?[ \t]*){1,6}`;
const TIME = /\d:\d\d:\d\d|^\d\d?:\d\d ?[AP]M|^\d{4}[-/]\d\d[-/]\d\d|^\d{6} \d{6}|^\d{10}|^\d\.\d+e\+09/;

export interface Header {
  /** The line as that program printed it. */
  text: string;
  /** The times, ids and bracketed names that `text` begins with. */
  head: string;
  /** What follows them. */
  rest: string;
  /** `head` has a timestamp, so the line is a logger's record. */
  stamped: boolean;
}

/** Takes a line apart into what its logger put first, and what it says. */
export function splitHeader(text: string): Header {
  if (text[0] === '{') return { text, head: '', rest: text, stamped: false };
  STICKY_HEADER.lastIndex = 0;
  let head = STICKY_HEADER.test(text) ? text.slice(0, STICKY_HEADER.lastIndex) : '';
  const stamped = head !== '' && TIME.test(head);
  if (!stamped && head !== '') head = TAGS_ONLY.exec(text)?.[0] ?? '';
  return { text, head, rest: head === '' ? text : text.slice(head.length), stamped };
}

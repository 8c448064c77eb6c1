import type { RunLine } from '../../parsing/line-parser.js';
import { readText } from '../../parsing/reading.js';

const FRAME = /^\s+(?:at \S.*(?:\w:\d+:\d+\)?|\.\w+:\d+\))$|File "[^"]+", line \d)/;

/** How many characters two lines begin with that are the same, or both digits. */
export function sharedLength(a: string, b: string): number {
  let end = 0;
  const isDigit = (line: string) => line[end]! >= '0' && line[end]! <= '9';
  while (end < a.length && (a[end] === b[end] || (isDigit(a) && isDigit(b)))) end++;
  return end;
}

/** The header of a record that is a stack frame, if the line above has it too: a logger is passing on a trace line by line. */
export function relayingHeader({ text }: RunLine, above: RunLine | undefined): string | undefined {
  if (!above || !mayBeFirstFrame(text, above.text)) return undefined;
  const end = sharedLength(text, above.text);
  return end > 0 && FRAME.test(text.slice(end, end + 1000)) ? text.slice(0, end) : undefined;
}

/** A line as its program printed it, if it has that header. */
export function behind(header: string, row: RunLine): RunLine | undefined {
  if (sharedLength(header, row.text) < header.trimEnd().length) return undefined;
  const text = row.text.slice(header.length);
  const reading = readText(text);
  return { ...row, text, reading, level: reading.level };
}

/** Every record is asked, so only the ends of the lines are looked at. */
function mayBeFirstFrame(text: string, above: string): boolean {
  const { length } = text;
  if (text[0] === '{') return false;
  if (text[length - 1] === ')' || text[length - 2] === ':' || text[length - 3] === ':') return true;
  return above[above.length - 1] === ':' && above.endsWith('last):');
}

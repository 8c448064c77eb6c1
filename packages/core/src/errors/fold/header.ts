import type { Row } from '../row.js';

// Some loggers pass on a trace line by line, each line behind their own header: `[INFO]     at f (a.js:1:2)`.

/** How many characters two lines begin with that are the same, or both digits. */
export function sharedLength(a: string, b: string): number {
  let end = 0;
  const isDigit = (line: string) => line[end]! >= '0' && line[end]! <= '9';
  while (end < a.length && (a[end] === b[end] || (isDigit(a) && isDigit(b)))) end++;
  return end;
}

/** The header that a frame shares with the line above it. */
export function sharedHeader(frame: Row, above: Row): string | undefined {
  const end = sharedLength(frame.text, above.text);
  const { tag } = frame.from(end);
  return end > 1 && tag.frame && tag.indent > 0 ? frame.text.slice(0, end) : undefined;
}

/** A line as its program printed it, if it has that header. */
export function afterHeader(header: string, row: Row): Row | undefined {
  return sharedLength(header, row.text) < header.trimEnd().length ? undefined : row.from(header.length);
}

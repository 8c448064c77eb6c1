import type { ErrorGroup } from '@console-mcp/core';
import type { TraceConditions } from '@console-mcp/storage';
import { CLOCK_SLACK_MS, type Call, type RecordedCalls } from './recorded.js';

const PRINTS_CONSULTED = 2000;
/** The wrapper reads a line at most this long after it was printed. */
const READ_WITHIN_MS = 10_000;
/** A print without the error's headline must cover this share of the error's text. */
const MIN_COVERAGE = 0.8;
/** The log and the trace are redacted and clipped separately, so these marks match any text. */
const LEFT_OUT = /\[REDACTED[^\]]*\]|… \[\d+ characters\]$/;

/** The time in which an error's last occurrence was printed. */
export function printWindowOf({
  last_seen,
}: ErrorGroup): Required<Pick<TraceConditions, 'minTime' | 'maxTime'>> {
  return { minTime: Date.parse(last_seen) - READ_WITHIN_MS, maxTime: Date.parse(last_seen) + CLOCK_SLACK_MS };
}

/** The trace record of the last time that a server printed this error. */
export function printOf(recorded: RecordedCalls, group: ErrorGroup): Call | undefined {
  const logged = linesOf(group.text);
  let best: { print?: Call; chars: number } = { chars: 0 };
  for (const print of recorded.latest(
    { action: ['printedError'], ...printWindowOf(group) },
    PRINTS_CONSULTED,
  )) {
    const wordings = wordingsOf(`${print.text}`);
    // The headline of a record with a stack is its message, and then the stack's first line.
    const message = wordings.find((text) => group.message.startsWith(`${text}: `));
    const headline = message ? group.message.slice(message.length + 2) : group.message;
    const chars = Math.max(...wordings.map((text) => overlap(text, logged, headline)));
    if (chars > best.chars) best = { print, chars };
  }
  return best.print;
}

/** A JSON record may reach the log through a pretty-printer, which keeps its message and its stack. */
function wordingsOf(text: string): string[] {
  const fields = text.startsWith('{') ? [...text.matchAll(/"(?:msg|stack)":("(?:[^"\\]|\\.)*")/g)] : [];
  try {
    return [text, ...fields.map(([, json]) => JSON.parse(json!) as string)];
  } catch {
    return [text];
  }
}

/**
 * How many characters of the logged error one piece of output accounts for, or 0 if it is another's. It must begin
 * inside the error, because a batching logger's write is attributed to the request that logged first.
 */
function overlap(text: string, logged: readonly string[], headline: string): number {
  const printed = linesOf(text);
  const start = printed.length > 0 ? logged.findIndex((line) => contains(line, printed[0]!)) : -1;
  const shared = start < 0 ? [] : printed.slice(0, logged.length - start);
  if (!shared.every((line, at) => contains(logged[start + at]!, line))) return 0;
  const chars = shared.join('').length;
  const isTheError =
    shared.some((line) => contains(line, headline)) || chars >= MIN_COVERAGE * logged.join('').length;
  // Counted in the log's own lines, so that all prints of one error are equal and the latest wins.
  return isTheError ? logged.slice(start, start + shared.length).join('').length : 0;
}

function contains(line: string, part: string): boolean {
  const [own, other] = [line.split(LEFT_OUT), part.split(LEFT_OUT)];
  const hasAll = (whole: string, pieces: string[]): boolean =>
    pieces.some(Boolean) && pieces.every((piece) => whole.includes(piece));
  return hasAll(line, other) || (own.length > 1 && hasAll(part, own));
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

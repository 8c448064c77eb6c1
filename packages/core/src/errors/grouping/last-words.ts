import type { ErrorEvent, Exit } from '../../types.js';
import { MAX_HEADLINE_CHARS } from '../describing/describe.js';
import { firstMention } from '../describing/locate.js';
import { isLibrary, relativePath } from '../describing/paths.js';
import { clip } from '../folding/excerpt.js';
import type { RunLine } from '../../parsing/line-parser.js';
import { fingerprintError } from './fingerprint.js';

export const LAST_LINES = 15;
const COMPLAINT =
  /\b(?:error|fail|fatal|cannot|can't|could ?n|unable|invalid|missing|denied|refused|not found|no such|unknown|unexpected|expired|must|required|not allowed)/i;
/** Narrower, as a program may also end by counting its errors or giving advice. */
const REASON =
  /\b(?:cannot|can't|could not|unable to|invalid|missing|denied|refused|not found|not set|no such|unknown|expired)\b/i;
const NO_REASON =
  /^(?:\s|\d+ |Try |See |Run |Usage|usage|Please|Hint|hint)|\d+ (?:\w+ )?(?:errors?|fail|invalid|missing)/;

/** Whether the last thing that a program said, after line `since`, is a reason to give up that no format knows. */
export function endsInComplaint(lines: RunLine[], since: number): boolean {
  const last = lines.findLast((row) => row.reading.format?.role !== 'summary');
  if (!last || last.taken || last.index <= since || last.reading.declared) return false;
  const said = last.reading.message.slice(0, 500);
  // Loose prose under an error is more likely the rest of its message.
  return (last.reading.stamped || said.includes(': ')) && REASON.test(said) && !NO_REASON.test(said);
}

export function describeExit({ code, signal }: Exit): string {
  if (signal !== null) return `Killed by ${signal}`;
  return code === null ? 'Failed' : `Exited with code ${code}`;
}

/** The event for a failure that no format explains: how it ended, and the last lines before that. */
export function lastWords(ending: string, lines: RunLine[], time: number, cwd?: string): ErrorEvent {
  const spoken = lines.filter((row) => row.text.trim() !== '');
  const own = spoken.filter(({ reading, taken }) => !taken || reading.format?.role === 'suspect');
  const undeclared = own.filter(({ reading }) => reading.declared === undefined);
  const telling =
    undeclared.slice(-8).findLast((row) => COMPLAINT.test(row.text.slice(0, 500))) ??
    undeclared.findLast((row) => row.line.source === 'stderr' && /^\S/.test(row.text)) ??
    own.at(-1);
  // Errors that have a group of their own are not shown again.
  const texts = spoken
    .filter(({ taken, reading }) => !taken || !reading.format || reading.format.role)
    .map((row) => clip(row.text, 1000));
  const said = clip(telling?.reading.message.trim() ?? '', MAX_HEADLINE_CHARS);
  const place = firstMention([said], (mention) => !isLibrary(mention, cwd));
  const error = {
    message: clip(said === '' ? ending : `${ending}: ${said}`, MAX_HEADLINE_CHARS),
    text: (texts.some((text) => text.includes(ending)) ? texts : [...texts, ending]).join('\n'),
    file: place ? relativePath(place.file, cwd) : null,
  };
  return {
    fingerprint: fingerprintError(error),
    ...error,
    line: place?.line ?? null,
    column: place?.column ?? null,
    code: null,
    lineIndex: (telling ?? spoken[0] ?? lines[0])?.index ?? null,
    time,
  };
}

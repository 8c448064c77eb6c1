import type { ErrorEvent, Exit } from '../../types.js';
import { MAX_HEADLINE_CHARS } from '../describing/describe.js';
import { firstMention } from '../describing/locate.js';
import { scatteredMention } from '../describing/mentions.js';
import type { Place } from '../describing/place.js';
import { isLibrary, relativePath } from '../describing/paths.js';
import { clip } from '../folding/excerpt.js';
import type { RunLine } from '../../parsing/line-parser.js';
import { weightOf } from './complaints.js';
import { fingerprintError } from './fingerprint.js';
import { isProse, mentionsIn } from './mentioned.js';

const LAST_LINES = 15;
const MAX_COMPLAINTS = 4;
/** So many of the last lines are shown after earlier ones that explain more. */
const FEW_LINES = 4;
/** Narrow, as a program may also end by counting its errors or giving advice. */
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

/** The lines of a build that would best explain its failure, wherever they stand. */
export class Complaints {
  private best: { row: RunLine; weight: number }[] = [];

  /** The weightiest last. */
  get rows(): RunLine[] {
    return this.best.map(({ row }) => row);
  }

  add(row: RunLine): void {
    const weight = weightOf(row.reading.message);
    if (weight < 2) return;
    this.best = [...this.best, { row, weight }].sort((a, b) => a.weight - b.weight).slice(-MAX_COMPLAINTS);
  }
}

export function describeExit({ code, signal }: Exit): string {
  if (signal !== null) return `Killed by ${signal}`;
  return code === null ? 'Failed' : `Exited with code ${code}`;
}

/** The event for a failure that no format explains: how it ended, and the lines most likely to say why. */
export function lastWords(
  ending: string,
  lines: RunLine[],
  complaints: Complaints,
  time: number,
  cwd?: string,
): ErrorEvent {
  const spoken = lines.slice(-LAST_LINES);
  const own = spoken.filter(({ reading, taken }) => !taken || reading.format?.role === 'suspect');
  const undeclared = own.filter(({ reading }) => reading.declared === undefined);
  const weight = (row: RunLine) => weightOf(row.reading.message);
  const near = undeclared.slice(-8);
  const likely = complaints.rows.filter((row) => !row.taken && row.index <= (spoken.at(-1)?.index ?? 0));
  const mention = mentionsIn(spoken, cwd).find(({ statement }) => statement);
  const telling =
    near.findLast((row) => weight(row) > 1) ??
    likely.at(-1) ??
    mention?.statement ??
    near.findLast((row) => weight(row) > 0) ??
    undeclared.findLast(
      (row) => row.line.source === 'stderr' && /^\S(?!.* (?:status|code) \d+$)/.test(row.text),
    ) ??
    own.findLast(isProse) ??
    own.at(-1);
  const earlier = likely.filter((row) => !spoken.includes(row)).sort((a, b) => a.index - b.index);
  // Errors that have a group of their own are not shown again.
  const last = spoken.filter(({ taken, reading }) => !taken || !reading.format || reading.format.role);
  const kept = telling && earlier.includes(telling) ? last.slice(-FEW_LINES) : last;
  const texts = [...earlier.flatMap((row) => [row.text, '…']), ...kept.map((row) => row.text)].map((text) =>
    clip(text, 1000),
  );
  const said = telling ? statementAt(telling, spoken) : '';
  const place =
    placeNear(telling, spoken, cwd) ?? (telling && !earlier.includes(telling) ? mention?.place : undefined);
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

/** A line with its heading, or a heading with its first line. */
function statementAt(line: RunLine, lines: RunLine[]): string {
  const said = (row: RunLine | undefined) => clip(row?.reading.message.trim() ?? '', MAX_HEADLINE_CHARS);
  const at = lines.indexOf(line);
  if (at < 0) return said(line);
  if (said(line).endsWith(':')) return `${said(line)} ${said(lines[at + 1])}`.trim();
  const above = said(lines[at - 1]);
  return above.endsWith(':') && weightOf(above) > 0 ? `${above} ${said(line)}` : said(line);
}

/** The place in a line, or else in the nearest of those around it that are no log records. */
function placeNear(line: RunLine | undefined, lines: RunLine[], cwd?: string): Place | undefined {
  if (!line) return undefined;
  const distance = (row: RunLine) => Math.abs(row.index - line.index);
  const near = lines.filter(
    (row) => row !== line && !row.taken && !row.reading.declared && distance(row) <= 6,
  );
  const texts = [
    line.reading.message,
    ...near.toSorted((a, b) => distance(a) - distance(b)).map(({ reading }) => reading.message),
  ];
  const accept = (place: Place) => !isLibrary(place, cwd);
  const own =
    firstMention(texts.slice(0, 1), accept) ??
    (/\bline \d/.test(line.text) ? scatteredMention(texts, accept) : undefined);
  return (
    own ??
    firstMention(texts, accept) ??
    scatteredMention(texts, accept) ??
    scatteredMention(
      near.map((row) => row.text),
      accept,
    )
  );
}

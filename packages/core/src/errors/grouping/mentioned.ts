import type { RunLine } from '../../parsing/line-parser.js';
import type { ErrorEvent } from '../../types.js';
import { parseFrame } from '../describing/frames.js';
import { parseMention, scatteredMention } from '../describing/mentions.js';
import { isLibrary } from '../describing/paths.js';
import type { Place } from '../describing/place.js';
import { Block } from '../folding/block.js';
import { FILE_HEADING, MENTIONED } from '../formats/findings.js';
import { weightOf } from './complaints.js';

/** How far from its place a message may stand. */
const REACH = 8;
/** Quoted source, a link, or a count. */
const NO_PROSE = /^\W*(?:\d+\W|\d+$|https?:)/;
const POSITION_WORDS = /\b(?:in|at|on|of|file|line|col(?:umn)?|characters?|error|warning)\b|\S*\d\S*/gi;
const BEFORE_FILE = /(?:[Ll]ine \d+ )?(?:\b(?:[Ii]n|[Aa]t|of) )?["'(]?$(?<![•·|-] )|[•·|-] $/;
const AFTER_FILE = /^["')]?(?:\W{1,3}(?:\d+|[Ll]ine|[Cc]ol(?:umn)?)){0,5}[)\]]?(?:[:,]| [•·|—-])?/;

/** A line that names a place, and the line that says what is wrong there. They may be one. */
export interface Mention {
  at: number;
  place: Place;
  statement: RunLine | undefined;
}

export function isProse({ text }: RunLine): boolean {
  return /[A-Za-z]{2}\S* +\S*[A-Za-z]/.test(text.slice(0, 500)) && !NO_PROSE.test(text);
}

/** The places in a program's last lines that are no part of an error, a trace or a log record. */
export function mentionsIn(lines: RunLine[], cwd: string | undefined): Mention[] {
  const isFree = ({ taken, reading }: RunLine) => !taken && !reading.stamped && reading.declared !== 'info';
  let heading = '';
  const found = lines.flatMap((row, at) => {
    if (!isFree(row) || parseFrame(row.text)) return [];
    const own = parseMention(row.text);
    const file = FILE_HEADING.exec(row.text.slice(0, 500))?.groups?.file;
    if (file !== undefined) heading = own ? '' : `"${file}"`;
    const place = own ?? scatteredMention([row.text, heading], () => true);
    return place && !isLibrary(place, cwd) ? { at, place } : [];
  });
  const proseIn = (from: number, to: number) =>
    lines.slice(Math.max(0, from), to).filter((row) => isFree(row) && isProse(row));
  const around = found.map(({ at }, nth) => ({
    above: proseIn(Math.max(at - REACH, (found[nth - 1]?.at ?? -1) + 1), at).at(-1),
    below: proseIn(at + 1, Math.min(at + REACH, found[nth + 1]?.at ?? Infinity))[0],
  }));
  // A tool puts all its messages on the same side.
  const side = around.every(({ below }) => below && weightOf(below.text) !== 1) ? 'below' : 'above';
  return found.map(({ at, place }, nth) => {
    const rest = lines[at]!.text.replace(/^\w+: (?=\S+$)/, '')
      .replace(place.file, '')
      .replace(POSITION_WORDS, '');
    return { at, place, statement: /[A-Za-z]{3}/.test(rest) ? lines[at] : around[nth]![side] };
  });
}

/** The only place that is named near an error, or in a line that quotes it. */
export function placeBeside(
  { lineIndex, message, text }: ErrorEvent,
  lines: RunLine[],
  cwd: string | undefined,
): Place | undefined {
  const [from, to] = [lineIndex! - REACH, lineIndex! + text.split('\n').length + REACH];
  const near = lines.filter(
    ({ index, reading }) => index >= from && index < to && reading.declared !== 'warn',
  );
  const [mention, other] = mentionsIn(near, cwd);
  if (mention) return other ? undefined : mention.place;
  const quoting = near.filter((row) => !row.taken && row.text.includes(message.slice(0, 30)));
  return scatteredMention(
    quoting.map((row) => row.text),
    (place) => !isLibrary(place, cwd),
  );
}

/** Makes a finding of each of several mentions, unless a line apart from them explains the failure better. */
export function findingsIn(lines: RunLine[], cwd: string | undefined): Block[] {
  const mentions = mentionsIn(lines, cwd);
  if (new Set(mentions.map(({ statement }) => statement)).size < 2) return [];
  const starts = mentions.map(({ at, statement }) => Math.min(at, lines.indexOf(statement ?? lines[at]!)));
  const spans = mentions.map(({ at }, nth) =>
    lines.slice(starts[nth], Math.min(at + REACH, starts[nth + 1] ?? Infinity)).filter(({ taken }) => !taken),
  );
  const apart = lines.filter((row) => !row.taken && !spans.some((span) => span.includes(row)));
  if (mentions.some(({ statement }) => !statement) || apart.some(({ text }) => weightOf(text) > 2)) return [];
  return mentions.map(({ place: { file, line, column }, statement }, nth) => {
    const fields = {
      file,
      line: line?.toString(),
      column: column?.toString(),
      message: said(statement!, file),
    };
    const [first, ...others] = spans[nth]!;
    const block = new Block(MENTIONED, fields, first!, [], true);
    for (const row of others) block.add(row);
    return block;
  });
}

/** A line without its place. */
function said({ text }: RunLine, file: string): string {
  const at = text.indexOf(file);
  if (at < 0) return text.trim();
  const before = text.slice(0, at).replace(BEFORE_FILE, '');
  const after = text.slice(at + file.length).replace(AFTER_FILE, '');
  return [before.replace(/:? *$/, '').trim(), after.trim()].filter(Boolean).join(': ');
}

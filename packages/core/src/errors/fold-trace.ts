import { splitPrefix } from '../parsing/prefix.js';
import { pattern } from '../pattern.js';
import { parseFrame } from './places/frames.js';
import { CAUSE } from './places/locate.js';
import { isLibrary } from './places/paths.js';
import { parseRecord } from './describe/records.js';
import { clip } from './clip.js';

const MAX_LINE_CHARS = 300;
const HEAD_LINES = 14;
const TAIL_LINES = 8;
const MAX_CAUSES = 2;

const NOISE = pattern`^(?:
  [\s|│╷╵╭╮╰╯─━⎯^~=_*+.-]*$|\s*[\]})]+[,;]?$|╭─+ Traceback|[\s|]*Traceback \(most recent|[Ss]tack (?:back)?trace(?:back)?:$
  |Node\.js v\d|\(Use \x60node |note: (?:run with|Some details)|goroutine \d+ \[running|#\d+ \{main\}|\s+thrown in |\s*\.\.\. \d+ (?:more|common)
  |\s+(?:duration_ms|failureType|generatedMessage|errno|syscall|operator): |\s+\w+: undefined,?$|\s+(?:error|stack): [|>]-?$|\(Background on this
  |npm (?:error|ERR!)(?:$| A complete log)|You may need an appropriate loader|\S+: note: each undeclared
)`;
/** As pino-pretty prints them under each request. */
const HTTP_HEADERS = /\n( {1,12})"(?:headers|query|params)": \{(?:\}|(?:\n\1 .*){0,100}\n\1\}),?/g;
const EXCERPT = /^[\s│]*(?:[>❱] *)?\d+(?: *[|│:]| {2,}\S| \S.* │$| +│$)/;
const POINTER = /^[\s|│╵]*[\^~-]/;

/**
 * An event's text for a reply: library frames and noise folded, and at most some thirty lines.
 * Given the event's `file`, the folder that it is relative to is left out of all paths.
 * Given its `message` too, so are the lines that say no more than these two.
 */
export function foldErrorText(text: string, file?: string | null, message?: string): string[] {
  const lines = text.replace(HTTP_HEADERS, '').split('\n');
  const record = parseRecord(splitPrefix(lines[0] ?? '').text);
  if (record) lines[0] = [record.message, ...record.context].join(' ');
  const folded = foldRepeats(foldFrames(lines.map((line) => line.slice(0, 2000).trimEnd())));
  const root = file ? rootOf(folded, file) : '';
  const short = folded.map((line) =>
    root ? line.replaceAll(`file://${root}`, '').replaceAll(root, '') : line,
  );
  const shown = shorten(short).map((line) =>
    clip(line.replaceAll('\t', '  ').replace(/^ {5,}(?=at |… )/, '    '), MAX_LINE_CHARS).toWellFormed(),
  );
  return message === undefined ? shown : shown.filter((line) => !isRedundant(line, message, file));
}

/** A compiler's first line holds only the place, the code and the headline. */
function isRedundant(line: string, message: string, file?: string | null): boolean {
  const text = line.trim().replace(/^\.\//, '');
  if (text === '' || text === message || text === file) return true;
  const atFile = file ? text.startsWith(file) && !text.includes(':in ') : false;
  return (atFile || /^(?:error|fatal)\b/.test(text)) && text.endsWith(message);
}

function foldFrames(lines: string[]): string[] {
  const kept: string[] = [];
  let frames = 0;
  const flush = () => {
    if (frames > 0) kept.push(`    … ${frames} library frame${frames === 1 ? '' : 's'}`);
    frames = 0;
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const library = libraryLines(lines, at);
    if (library > 0) {
      frames++;
      at += library - 1;
    } else if (at === 0 && /^(?:node:|\S*\/node_modules\/)\S+:\d+$/.test(line)) {
      // The line of a library that threw.
      at += 2;
    } else if (!NOISE.test(line) && !isSurroundingCode(lines, at)) {
      flush();
      kept.push(
        line
          .replace(/^_{3,} (.*) _{3,}$/, '$1')
          .replace(/(?<! ) {8,}│$/, '')
          .replace(/ ─{8,}$/, ''),
      );
    }
  }
  flush();
  return kept;
}

/** How many lines the library frame at a position takes, or 0. */
function libraryLines(lines: string[], at: number): number {
  const [line = '', next = ''] = [lines[at], lines[at + 1]];
  // Go and Rust name the function in one line and its place in the next.
  const paired =
    /^\s+(?:at \/|\S+\.go:)/.test(next) && /^(?:[\w/.*-]+(?:[[(].*\))?$|created by | +\d+: \S)/.test(line);
  const frame = parseFrame(paired ? next : line);
  if (!frame || !isLibrary(frame) || CAUSE.test(line)) return 0;
  if (paired) return 2;
  let length = 1;
  while (
    frame.isPython &&
    /^(?: +\|)? {4}/.test(lines[at + length] ?? '') &&
    !parseFrame(lines[at + length] ?? '')
  )
    length++;
  return length;
}

/** Of a code excerpt that points at a line, the lines around it. */
function isSurroundingCode(lines: string[], at: number): boolean {
  const marked = (index: number) =>
    /^[\s│]*[>❱]/.test(lines[index] ?? '') || POINTER.test(lines[index + 1] ?? '');
  const line = lines[at] ?? '';
  if (/^ {4}/.test(line) && lines[0]?.startsWith('_')) return isPytestListing(lines, at);
  if (!EXCERPT.test(line) || marked(at) || /^\s*\d+ \| [|/]/.test(line)) return false;
  for (let near = Math.max(0, at - 4); near <= at + 4; near++)
    if (EXCERPT.test(lines[near] ?? '') && marked(near)) return true;
  return false;
}

/** pytest lists each function down to the line that it marks. */
function isPytestListing(lines: string[], at: number): boolean {
  let next = at;
  while (/^(?: {4}|$)/.test(lines[next] ?? '.')) next++;
  return lines[next]?.startsWith('>') === true && (next - at > 3 || !/\S/.test(lines[at] ?? ''));
}

function foldRepeats(lines: string[]): string[] {
  const kept: string[] = [];
  for (let at = 0; at < lines.length;) {
    let end = at + 1;
    while (lines[end] === lines[at]) end++;
    kept.push(end - at > 1 ? `${lines[at]} (×${end - at})` : (lines[at] ?? ''));
    at = end;
  }
  return kept;
}

/** Keeps both ends, and from the middle each cause with its first frames. */
function shorten(lines: string[]): string[] {
  if (lines.length <= HEAD_LINES + TAIL_LINES + 2) return lines;
  const causes = lines.flatMap((line, at) => (CAUSE.test(line) ? [at] : [])).slice(-MAX_CAUSES);
  const kept: string[] = [];
  let skipped = 0;
  lines.forEach((line, at) => {
    if (
      at >= HEAD_LINES &&
      at < lines.length - TAIL_LINES &&
      !causes.some((cause) => at >= cause && at < cause + 3)
    )
      return void skipped++;
    if (skipped > 0) kept.push(`    … ${skipped} more lines`);
    skipped = 0;
    kept.push(line);
  });
  return kept;
}

function rootOf(lines: string[], file: string): string {
  if (file.startsWith('/')) return '';
  for (const line of lines) {
    const before = line.slice(0, Math.max(0, line.indexOf(`/${file}`) + 1));
    const root = before.slice(before.search(/[^\s("':]*$/)).replace(/^\/\/(?=\/)/, '');
    if (/^\/./.test(root)) return root;
  }
  return '';
}

import type { ErrorEvent } from '../../types.js';
import { clip } from '../clip.js';
import { bothEnds, type Block } from '../fold/block.js';
import type { Fields } from '../formats/format.js';
import { firstMention, innermostFrame } from '../places/locate.js';
import { parseMention, splitMention } from '../places/mentions.js';
import { isLibrary, isTestFile, relativePath, withoutFolder } from '../places/paths.js';
import { placeOf, type Place } from '../places/place.js';
import { MAX_READ_CHARS } from '../reading.js';
import { headlineOf, OWN_PLACE } from './headline.js';
import { parseRecord, type ErrorRecord } from './records.js';

/** What a block says by itself. */
export type Description = Omit<ErrorEvent, 'fingerprint'>;

export const MAX_HEADLINE_CHARS = 300;
const SYSTEM_CODE =
  /\b(?:ERR_[A-Z_]+|E(?:CONN[A-Z]+|NO[A-Z]+|ADDR[A-Z]+|ACCES|PERM|EXIST|ISDIR|MFILE|PIPE|TIMEDOUT))\b/;
const TRAILING_CODE = / \[(?:-Werror[=,])?(?:-W)?([a-z][\w+=-]+)\]$| \[\S+\.\w\wproj\]$/;

/** Gives a block its headline, its place and its code. */
export function describe(block: Block, cwd: string | undefined): Description {
  const { format, start } = block;
  const record = format.kind === 'log' ? parseRecord(start.text) : undefined;
  const whole = record?.stack.length ? bothEnds([...block.lines(), ...record.stack]) : block.lines();
  // A test runner may indent a whole traceback.
  const margin =
    start.text.endsWith('call last):') && start.text.trimStart().startsWith('T') ? start.tag.indent : 0;
  const lines = whole.map((line) =>
    margin > 0 || line.length > MAX_READ_CHARS ? line.slice(margin, MAX_READ_CHARS) : line,
  );
  const fields = gatherFields(block, lines);
  const place = locate(block, fields, lines, record, cwd);
  const file = place ? relativePath(place.file, cwd) : null;

  let message = headlineOf({ block, fields, lines, record, located: file !== null }).trim();
  message ||= lines.find((line) => line.trim() !== '')?.trim() ?? '';
  const trailing = format.kind === 'diagnostic' ? TRAILING_CODE.exec(message) : null;
  if (trailing) message = message.slice(0, trailing.index).trimEnd();
  message = clip(withoutFolder(message, cwd), MAX_HEADLINE_CHARS);
  // Tests that hit the same exception in the code share a headline. A failed assertion gets its test's name.
  if (fields.title && (file === null || isTestFile(file) || /assert|expect/i.test(message))) {
    const title =
      fields.detail && format.kind === 'test' ? `${fields.title.trim()} ${fields.detail}` : fields.title;
    message += ` [test: ${clip(relativePath(title.trim(), cwd).replace(/:$/, ''), 120)}]`;
  }
  const flag = trailing?.[1] && (trailing[0].includes('-W') ? `-W${trailing[1]}` : trailing[1]);
  return {
    message,
    // A record keeps its time and its logger's name.
    text: (start.tag.declared && whole[0] === start.text ? whole.with(0, start.printed) : whole).join('\n'),
    file,
    line: place?.line ?? null,
    column: place?.column ?? null,
    code: fields.code ?? flag ?? SYSTEM_CODE.exec(message)?.[0] ?? null,
    lineIndex: block.index,
    time: start.line.time,
    ...kindOf(block, fields, lines, cwd),
  };
}

function kindOf(
  { format, current, role, start, hasFrames }: Block,
  fields: Fields,
  lines: string[],
  cwd?: string,
): Pick<Description, 'kind' | 'test' | 'title'> {
  if (format.kind === 'test') {
    const file =
      fields.test ??
      firstMention(lines, (place) => isTestFile(relativePath(place.file, cwd)) && !isLibrary(place, cwd))
        ?.file;
    const test = file === undefined ? (fields.file ?? fields.title?.trim()) : relativePath(file, cwd);
    const title = clip([fields.title?.trim(), fields.detail].filter(Boolean).join(' > '), MAX_HEADLINE_CHARS);
    return { kind: 'test', ...(test !== undefined && { test }), ...(title && { title }) };
  }
  // The thread of a panic in `cargo test` bears the test's name.
  if (fields.test !== undefined) return { kind: 'runtime', test: fields.test, title: fields.test };
  // Loggers also begin with `error: `, which is rustc's form.
  const isLogged =
    fields.file === undefined && fields.code === undefined && (hasFrames || start.text.includes('error: '));
  // A checker puts the place above its message.
  if (!hasFrames && format.joins && lines[0] !== start.text) return { kind: 'build' };
  if (!hasFrames && format.kind === 'log' && OWN_PLACE.test(start.reading.message)) return { kind: 'build' };
  const isBuild = current.kind === 'diagnostic' && !current.runtime && role !== 'summary' && !isLogged;
  return { kind: isBuild && !start.text.includes(': runtime error: ') ? 'build' : 'runtime' };
}

function gatherFields({ format, current, start, currentStart }: Block, lines: string[]): Fields {
  const fields: Fields = {
    ...(start.tag.format === format || start.tag.loose === format ? start.fields : {}),
  };
  const fill = (found: Fields) => {
    for (const key of Object.keys(found) as (keyof Fields)[]) fields[key] ??= found[key];
  };
  if (current !== format && current.kind === 'diagnostic') fill(currentStart.fields);
  for (const regex of (current.kind === 'diagnostic' ? current : format).details ?? []) {
    for (const line of lines) {
      const found = regex.exec(line)?.groups;
      if (!found) continue;
      fill(found);
      break;
    }
  }
  return fields;
}

function locate(
  block: Block,
  fields: Fields,
  lines: string[],
  record: ErrorRecord | undefined,
  cwd?: string,
): Place | undefined {
  const accept = (place: Place) => !isLibrary(place, cwd);
  const named = fields.file === undefined ? undefined : placeOf(fields);
  if (named && accept(named)) return named;
  if (block.role === 'request' && !block.format.structured) return undefined;
  // The frames of a syntax error are those of the code that loaded the file.
  const unparsed =
    block.format.fixedLines && lines[4]?.startsWith('SyntaxError') ? parseMention(lines[0] ?? '') : undefined;
  if (unparsed && accept(unparsed)) return unparsed;
  const frame = lines.length > 1 || block.format.kind === 'trace' ? innermostFrame(lines, accept) : undefined;
  if (frame) return frame;
  if (record) return record.caller && accept(record.caller) ? record.caller : undefined;
  const said =
    block.hasFrames && block.format.kind !== 'diagnostic'
      ? lines.filter((line) => !/^\s+at /.test(line))
      : lines;
  const place = firstMention(said, accept) ?? splitMention(said, accept);
  // Under the heading of its file, a finding gives its own position.
  const position = /^(?<line>\d+):(?<column>\d+)\s/.exec(block.start.reading.message)?.groups;
  return place && position ? placeOf({ ...position, file: place.file }) : place;
}

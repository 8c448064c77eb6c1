import { BARE_TRACE, PYTHON, WARNED_EXCEPTION } from '../formats/exceptions.js';
import { fileHeading } from '../formats/findings.js';
import { EXCEPTION, trailing, type Format } from '../formats/format.js';
import { LOG_RECORD } from '../formats/logs.js';
import type { Row } from '../row.js';
import { HANDLED_TRACE } from '../words.js';
import { Block } from './block.js';
import { afterHeader, sharedHeader } from './header.js';

const NAMES_EXCEPTION = new RegExp(`(?:^|[\\s[(])${EXCEPTION.source}(?::|\\)?$)`);
const ONLY_A_TRACE =
  /^\s*(?:Trace\b|Stack \(most recent|"[^"]+" .*(?:prio|tid)=|java\.lang\.Thread\.State)|Warning\b/;
const ONLY_A_PLACE =
  /^\s*(?:--> |[Ii]n |[Aa]t |File:? )?"?[^\s:]+\.[A-Za-z]\w*(?:[:(]\d[\d:,.)-]*|",? line \d.{0,40}):?$/;

/** The block that a line begins, given that it continues none. `above` is what its program printed before it. */
export function open(row: Row, above: readonly Row[]): Block | undefined {
  const { format, loose, declared, frame } = row.tag;
  // A checker may fail on its warnings.
  if (format?.level === 'warn' && loose && !row.isErrorByRule) return begin(loose, row, above);
  if (format && !(format.role && row.isErrorByRule)) {
    const record = above.at(-1);
    const isUnderRecord = format.joins && record && !declared && row.tag.timestamps <= record.tag.timestamps;
    return begin(format, row, above, isUnderRecord && makesTraceHarmless(record) ? 'suspect' : format.role);
  }
  if (row.isErrorByRule) return begin(LOG_RECORD, row, above);
  if (frame) return frame === 'bare' ? undefined : openAtFrame(row, above);
  if (loose === WARNED_EXCEPTION) return begin(loose, row, above, isHarmless(row) ? 'suspect' : undefined);
  if (!loose || (loose.lead && loose.lead(above, () => row.fields).length === 0)) return undefined;
  return begin(loose, row, above);
}

/** Opens a trace whose lines all have a logger's header. That shows only at the first frame, one line into it. */
export function openAfterHeader(frame: Row, above: Row): Block | undefined {
  const header = sharedHeader(frame, above);
  const first = header === undefined ? undefined : afterHeader(header, above);
  if (!first || first.tag.frame || first.tag.indent < 0) return undefined;
  const { format } = first.tag;
  const isMinor =
    frame.tag.declared === 'debug' ||
    (frame.tag.level !== 'error' && (!format?.joins || HANDLED_TRACE.test(first.clipped)));
  const block = begin(format?.joins ? format : BARE_TRACE, first, [], isMinor ? 'suspect' : undefined);
  block.header = header;
  return block;
}

function begin(format: Format, row: Row, above: readonly Row[], role = format.role): Block {
  const block = new Block(format, row, leadOf(format, row, above), role);
  // A logger may put its header before the first line of a traceback.
  const isTraceback =
    format === PYTHON || (row.tag.endsInColon && row.text.endsWith('(most recent call last):'));
  block.awaitsException = (isTraceback && !row.text.startsWith('  +')) || row.tag.frame === 'python';
  return block;
}

/** The lines above a block's first that belong to it: its format's `lead`, or else those that give its place. */
function leadOf(format: Format, start: Row, above: readonly Row[]): Row[] {
  const own = format.lead?.(above, () => start.fields) ?? [];
  const last = above.at(-1)?.tag;
  if (start.tag.hasLineNumber || format === PYTHON || format.role || !last) return own;
  // `3:10: error: …` stands under the name of its file.
  if (own.length === 0 && start.tag.beginsWithPosition) return fileHeading(above);
  if (last.declared || last.timestamps < start.tag.timestamps) return own;
  const place = placeAbove(above, start);
  return place.length > own.length ? place : own;
}

/** The lines above a message that give its place: right above it, or above the source that it quotes. */
function placeAbove(above: readonly Row[], start: Row): Row[] {
  const free = trailing(above, ({ inBlock, tag }) => !inBlock && !tag.declared, 8);
  const from = free.findLastIndex(({ tag }) => tag.namesPlace);
  if (from < 0) return [];
  const quote = free.findLast(({ tag }) => tag.indent >= 0)!;
  // At the end of a file, Node.js has only blank lines to quote.
  if (quote === free[from] && ONLY_A_PLACE.test(quote.clipped))
    return quote === free.at(-1) || start.text.startsWith('SyntaxError') ? free.slice(from) : [];
  const isQuote = /^\s*>?\s*\d*\s*[|│]|^[\s.-]*[\^~]+[\s^~]*$/.test(quote.clipped);
  return isQuote && !start.tag.namesPlace ? free.slice(from) : [];
}

/** A frame that continues nothing: the lines before it were an exception of a class that no format knows. */
function openAtFrame(frame: Row, above: readonly Row[]): Block | undefined {
  const free = trailing(above, ({ inBlock }) => !inBlock, 12);
  const isPython = frame.tag.frame === 'python';
  const nearest = free.findLastIndex(({ tag }) => tag.indent >= 0);
  const margin = free.findLastIndex(
    ({ tag, text }) =>
      tag.indent === 0 && !/^(?:[\]}]|[Ss]tack.*:$|goroutine |[\w/.*()-]+\(.*\)$)/.test(text),
  );
  const named = free.findLastIndex(({ text }) => NAMES_EXCEPTION.test(text.slice(0, 300)));
  const rows = free.slice(
    Math.max(0, named >= 0 && named >= margin - 3 ? named : margin < 0 ? nearest : margin),
  );
  // On a terminal, a traceback begins where a prompt or a progress bar left off.
  if (isPython && !free.at(-1)?.text.endsWith('Traceback (most recent call last):')) return undefined;
  const [first = frame, ...others] = isPython ? [free.at(-1)!, frame] : [...rows, frame];
  const record = free[margin];
  const isUnderHarmlessRecord =
    record?.tag.declared &&
    isHarmless(record) &&
    (record.tag.declared !== 'info' || !rows.some(({ tag }) => tag.indent < 0));
  const isMinor = first === frame || isUnderHarmlessRecord || ONLY_A_TRACE.test(first.clipped);
  const block = begin(
    isPython ? PYTHON : BARE_TRACE,
    first,
    above.slice(0, above.indexOf(first)),
    isMinor ? 'suspect' : undefined,
  );
  for (const row of others) block.add(row);
  block.hasFrames = true;
  return block;
}

/** Whether the trace under a record is probably harmless, as under `WARN fetch failed, retrying`. */
function makesTraceHarmless(record: Row): boolean {
  const { declared, timestamps, weight, endsInColon } = record.tag;
  if (declared === 'info')
    return (
      /ignor|expected|recovered|harmless|falling back|handled\b/i.test(record.clipped) &&
      HANDLED_TRACE.test(record.clipped)
    );
  if (declared !== 'warn') return declared === 'debug';
  return (
    (timestamps > 0 || weight > 0 || endsInColon || HANDLED_TRACE.test(record.clipped)) && isHarmless(record)
  );
}

/** Whether a record says that the program carries on unharmed, or tells of no failure. */
function isHarmless({ tag, clipped, reading }: Row): boolean {
  return (
    tag.declared !== 'warn' ||
    !/fail|error|exception|crash|raised/i.test(reading.message) ||
    HANDLED_TRACE.test(clipped)
  );
}

import { PYTHON } from '../formats/exceptions.js';
import { MENTION } from '../formats/findings.js';
import { JSON_RECORD } from '../formats/logs.js';
import type { Row } from '../row.js';
import type { Block } from './block.js';
import { sharedLength } from './header.js';

/** What a line does to the open block: adds to it, begins its trace, waits for later lines to decide, or ends it. */
export type Action = 'add' | 'join' | 'hold' | 'end';

/** How many unrecognised lines may be held: in general, in an exception's message, and under a log record. */
const [MAX_HELD, MAX_MESSAGE, MAX_UNDER_RECORD] = [60, 200, 4];
const MAX_UNCONFIRMED = 2000;

type Rule = (block: Block, row: Row) => Action | false | undefined;

/** The first rule that answers decides. None looks at the clock, so a pause changes nothing. */
const RULES: Rule[] = [
  // A format that knows its closing line takes all up to that.
  (block, row) => {
    if (!block.current.until) return undefined;
    if (block.current.until.test(row.clipped) || isOverrun(block, row)) return 'end';
    return row.tag.indent < 0 && block.held.length < MAX_HELD ? 'hold' : 'add';
  },
  // A blank line belongs to the block if something after it does.
  (block, { tag }) =>
    tag.indent < 0 && (block.held.length < MAX_HELD || awaitsFrames(block) ? 'hold' : 'end'),
  // Node.js quotes the line that threw, with a caret under it.
  ({ current, length, held, last, confirmed }, { tag: { format } }) =>
    length + held.length < (current.fixedLines ?? 0) &&
    !(format?.joins && last.tag.looks === 'caret') &&
    (confirmed || !format) &&
    'add',
  ({ current, last }, { tag }) =>
    ((current === JSON_RECORD && !tag.frame) ||
      (last.tag.looks === 'continuation' && last.text.startsWith('Node.js v'))) &&
    'end',
  (block, row) => isInBody(block, row) && 'add',
  ({ format }, { tag }) => format === MENTION && (tag.frame || tag.indent === 0) && 'end',
  (block, row) => row.tag.frame && (continuesTrace(block, row) ? 'add' : 'end'),
  // The line after a traceback's frames names its exception.
  (block, row) => namesException(block, row) && 'add',
  (_, { tag }) => tag.looks === 'chained' && 'add',
  (block, row) => row.tag.format?.joins && introduces(block, row) && 'join',
  // Whatever Node.js prints under the caret is what was thrown.
  ({ current, last }) =>
    !!current.fixedLines && current.kind === 'trace' && last.tag.looks === 'caret' && 'add',
  // `Error: Command failed: tsc` goes on with what that command printed.
  (block, row) => {
    const { format } = row.tag;
    return format && !format.joins && !format.role && !isRecord(block, row) && quotesOutput(block) && 'add';
  },
  ({ current, held }, { tag }) =>
    current.kind === 'log' && held.length === 0 && tag.looks === 'field' && 'add',
  // Another record ends it, unless the logger puts its header on each line of one message.
  (block, row) => isRecord(block, row) && (continuesAfterHeader(block, row) ? 'add' : 'end'),
  // The next finding in a list.
  ({ role, current, last }, { tag }) =>
    ((role === 'suspect' && tag.loose === current) ||
      (tag.loose?.kind === 'trace' && tag.indent === 0 && !last.tag.endsInColon)) &&
    'end',
  // Another error ends it, unless that is indented under it as its cause.
  ({ start, format: own, held }, { tag: { format, indent } }) => {
    const isPromised = held.length === 0 && own.kind === 'log' && start.tag.endsInColon;
    return (
      format &&
      !(indent > start.tag.indent && (format.kind === 'trace' || (isPromised && format.needs))) &&
      'end'
    );
  },
  (block, { tag }) => tag.looks === 'unrelated' && (awaitsFrames(block) && !tag.isLifecycle ? 'hold' : 'end'),
  ({ held }, { tag }) => tag.looks === 'caret' && held.length <= 4 && 'add',
  // What stands between a place and the source that is quoted for it is the message.
  ({ current, length, held }, { tag }) =>
    tag.looks === 'quoted' && current.kind === 'diagnostic' && length === 0 && held.length <= 6 && 'add',
  (block, row) =>
    row.tag.looks === 'cause' && (!block.hasFrames || isUnbroken(block) || row.text[0] === 'C') && 'add',
  (block, { tag: { looks, indent } }) =>
    isUnbroken(block) &&
    (looks === 'continuation' ||
      looks === 'quoted' ||
      (block.held.length < 3 && indent > block.start.tag.indent)) &&
    'add',
  // A line that ends in a colon goes on in the next.
  ({ held, last, role, confirmed }) =>
    held.length === 0 && last.tag.endsInColon && !role && confirmed && 'add',
];

export function actionFor(block: Block, row: Row): Action {
  for (const rule of RULES) {
    const action = rule(block, row);
    if (action) return action;
  }
  if (block.role === 'summary' || block.role === 'request' || block.format.level === 'info') return 'end';
  const limit =
    block.current.kind === 'log' ? MAX_UNDER_RECORD : awaitsFrames(block) ? MAX_MESSAGE : MAX_HELD;
  return block.held.length < limit ? 'hold' : 'end';
}

/** Only blank lines lie between the block and the next line. */
function isUnbroken({ held }: Block): boolean {
  return held.every(({ tag }) => tag.indent < 0);
}

function awaitsFrames({ current, hasFrames, held }: Block): boolean {
  return current.joins === true && !hasFrames && held.length < MAX_MESSAGE;
}

/** It has a level, or a time that the block's last line lacks. */
function isRecord({ last }: Block, { tag }: Row): boolean {
  return tag.declared !== undefined || tag.timestamps > last.tag.timestamps;
}

/** A block that waits for its closing line must not swallow what follows when that line never comes. */
function isOverrun({ confirmed, start, last, length, current }: Block, { tag }: Row): boolean {
  if (tag.indent !== 0) return false;
  // A log record ends the block, except in a failed test's report, which quotes what the test logged.
  const isLogRecord = tag.declared && tag.timestamps > start.tag.timestamps;
  if (isLogRecord && (current.kind !== 'test' || start.tag.indent > 0)) return true;
  if (confirmed) return start.tag.indent > 0 && last.tag.frame !== undefined && !tag.looks;
  const isUnrelated = tag.declared !== undefined || (tag.format !== undefined && !tag.format.role);
  return length > MAX_UNCONFIRMED || (isUnrelated && (start.tag.indent > 0 || current.kind !== 'test'));
}

function isInBody({ current: { body }, currentStart }: Block, row: Row): boolean {
  return (
    body !== undefined &&
    (typeof body === 'function' ? body(row.clipped, currentStart.clipped) : body.test(row.clipped))
  );
}

function continuesTrace(block: Block, row: Row): boolean {
  const { tag } = row;
  const { held, hasFrames, awaitsException } = block;
  // The frame is that of a later record, which has no level.
  if (held.some((row) => row.tag.timestamps > tag.timestamps)) return false;
  if (!hasFrames) return true;
  // Python's `File "a.py", line 2` after a finished traceback begins a new syntax error.
  if (tag.frame === 'python' && !awaitsException && tag.format) return false;
  // Go names each function in a line of its own.
  return isUnbroken(block) || (held.length <= 2 && /\.(?:go|s):\d/.test(row.clipped));
}

export function namesException({ awaitsException, currentStart: start }: Block, row: Row): boolean {
  if (!awaitsException || row.tag.frame || row.tag.indent < 0 || row.tag.timestamps > start.tag.timestamps)
    return false;
  const margin = Math.max(0, start.tag.indent - (/^\s*Traceback/.test(start.text) ? 0 : 2));
  return row.tag.indent <= margin && (row.tag.declared ? /^\w+:/ : /^\s*(?![A-Z]{3,} )\w/).test(row.text);
}

/** Whether the block's lines so far lead up to the trace that a line begins. */
function introduces(block: Block, row: Row): boolean {
  const { format, current, start, last, held } = block;
  const isPython = row.tag.format === PYTHON;
  if (row.tag.declared && row.tag.timestamps > 0 && !row.text.startsWith('Error')) return false;
  // A pool of processes gives the traceback of its worker between triple quotes.
  if (isPython && (last.tag.looks === 'chained' || (held.at(-1) ?? last).text === '"""')) return true;
  if (block.hasFrames) return false;
  if (format.fixedLines && current === format) return last.tag.looks === 'caret';
  if (block.role || (current.kind !== 'log' && !mayBeLogLine(block, row))) return false;
  // A record of several lines still ends with its trace.
  return (
    isUnbroken(block) ||
    held.every(({ text }) => /^[A-Z][\w ]{0,20}: \S/.test(text)) ||
    (isPython && held.length <= 2 && start.tag.timestamps > row.tag.timestamps)
  );
}

/** `error: …` is also how loggers write, and `Error: …` how a `catch` in Python or Java begins. */
function mayBeLogLine({ start, last, format }: Block, trace: Row): boolean {
  if (start !== last || format.kind === 'test' || start.tag.declared !== 'error') return false;
  return /^error: /.test(start.text) || /^(?:Traceback |[a-z]+\.)/.test(trace.text);
}

function quotesOutput({ format, current, currentStart, hasFrames, confirmed, length }: Block): boolean {
  if (hasFrames || !confirmed || current.kind !== 'trace' || length > MAX_HELD) return false;
  // The first lines of Python and Rust always end in a colon.
  if (current === PYTHON || currentStart.text.startsWith("thread '")) return false;
  return (
    format.fixedLines !== undefined ||
    currentStart.tag.endsInColon ||
    currentStart.clipped.includes('Command failed')
  );
}

function continuesAfterHeader({ start }: Block, row: Row): boolean {
  if (row.tag.declared !== start.tag.declared || !row.tag.declared) return false;
  if (row.tag.looks === 'wrapped') return true;
  if (row.tag.id === start.tag.id || !row.tag.hasGap) return false;
  const end = sharedLength(row.text, start.text);
  return (
    /^\s+[^\s\d|]/.test(row.text.slice(end)) &&
    /(?:[A-Za-z].*[:|]|\]|[A-Z]{4}) +$/.test(row.text.slice(0, end))
  );
}

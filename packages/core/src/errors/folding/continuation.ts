import { pattern } from '../../pattern.js';
import { PYTHON } from '../formats/exceptions.js';
import { FINDINGS } from '../formats/findings.js';
import { JSON_RECORD } from '../formats/logs.js';
import { perlMessage } from '../formats/scripts.js';
import { MAX_READ_CHARS } from '../../parsing/reading.js';
import { indentOf, type Block } from './block.js';
import { sharedLength } from './relayed.js';
import type { RunLine } from '../../parsing/line-parser.js';

/** What a line does to the open block: adds to it, begins its trace, waits for later lines to decide, or ends it. */
export type Verdict = 'add' | 'join' | 'hold' | 'end';

const MAX_HELD = 60;
const MAX_MESSAGE = 200;
const MAX_UNCONFIRMED = 2000;
const TOGETHER_MS = 500;

const FRAME = pattern`^(?:
  \s+at \S|\s+(?:from )?\S+:\d+:in |\s+File "|\s+\S+\.(?:go|s):\d+(?: \+0x\w+)?(?: fp=.*)?$| [❯>] \S.*:\d+:\d+$
  |\s*#\d+ +(?:0x|\{main\}|\[internal|\S+\(\d+\))|[^\s:]+:\d+:in [\x60'][^']*'$|\S+ \([\w.]+\) \S+:\d+:in |\s+\d+: (?:0x|[\w:<>]+$)
  |\S+\.go:\d+ \(0x|[\w.$<>/*]*@\S+:\d+:\d+$|#\d+ {2,}\S.* \(\S+\)$|(?:Raised|Re-raised|Called) (?:at|from|by) \S
)`;
/** Lines in which a record goes on with its details. */
const FIELD = /^[A-Z][\w ]{0,20}: \S/;
const ALIGNED_FIELD = /^[A-Z][A-Za-z ]{1,20} : \S|^-{10,}$/;
const HEADER_END = /(?:[A-Za-z].*[:|]|\]|[A-Z]{4}) +$/;
const GO_FRAME = /^\s+\S+\.(?:go|s):\d/;
const QUOTED = /^ *>? ?\d+ *[|│]/;
const OPENS_STACK = /^(?:goroutine|[Ss]tack|note: run)/;
const CARET = /^[\s|│]*[\^~][\s^~-]*$/;
export const CHAINED =
  /^[\s|]*(?:The above exception was the direct cause|During handling of the above exception)/;

/** Lines at the margin that no program prints but as part of what went before. */
const SEQUEL = pattern`^(?:
  Caused [Bb]y\b|From \w+Error: |[Ss]tack (?:back)?trace(?:back)?:|\[stacktrace\]|Stack:|Require stack:|Emitted '\w+' event|goroutine \d+ |created by \S
  |(?:note|help|hint|DETAIL|HINT|CONTEXT|LINE \d+|Did you mean\?|Usage):? |Node\.js v\d|\(Use \x60node |--- End of |-+ Native stack
  |[\]})]+[,;]?$|"\} *$|\.\.\.(?:$| |ignoring$)|>? ?\d+ *[|│]|\d+ [-+~] 
)`;

/** Indented lines that are news of their own. */
const NEWS =
  /^ *(?:[✓✔√➜○▲ℹ▶*] |(?:GET|POST|PUT|PATCH|DELETE|HEAD) \/|(?:PASS|RUNS?|DEV) |--- (?:PASS|SKIP)|(?:Compiling|Finished|Running|Checking) \S|ok \d+ |# Subtest|1\.\.\d+$|VITE v)/;

/** What a logger puts on lines of their own when it prefixes each line of one message. */
const WRAPPED =
  /^(?:[\w.]{1,60}: \t)?(?:at \S+ ?\(|at \S+:\d|File "|Caused by: |symbol: |location: |>? ?\d+ *\|(?: |$)|\| +[\^~]|\.\.\. \d+ more|(?:DETAIL|HINT|STATEMENT|CONTEXT): |$)/;

/** Judges a line by the block's own format, then by the grammar of stack traces, then by its looks. */
export function verdictOn(block: Block, row: RunLine): Verdict {
  const text = row.text.length > MAX_READ_CHARS ? row.text.slice(0, MAX_READ_CHARS) : row.text;
  const indent = indentOf(text);
  const byItsFormat = byFormat(block, row, text, indent);
  if (byItsFormat) return byItsFormat;
  const unbroken = block.held.every((line) => indentOf(line.text) < 0);
  const next = { row, text, indent, unbroken };
  return byTrace(block, next) ?? byOwnMeaning(block, next) ?? byLooks(block, next);
}

interface Next {
  row: RunLine;
  /** As much of it as is read. */
  text: string;
  indent: number;
  /** Only blank lines lie between the block and it. */
  unbroken: boolean;
}

function byFormat(block: Block, row: RunLine, text: string, indent: number): Verdict | undefined {
  const { current, held } = block;
  const { format } = row.reading;
  if (current.until) {
    if (current.until.test(text) || isOverrun(block, row, indent)) return 'end';
    return indent < 0 && held.length < MAX_HELD ? 'hold' : 'add';
  }
  if (indent < 0) return held.length < MAX_HELD || awaitsFrames(block) ? 'hold' : 'end';
  if (block.length + held.length < (current.takes ?? 0)) {
    const beginsTrace = format?.joins && CARET.test(block.last.text);
    if (!beginsTrace && (block.confirmed || !format)) return 'add';
  }
  if ((current === JSON_RECORD && !FRAME.test(text)) || block.last.text.startsWith('Node.js v')) return 'end';
  return inBody(block, text) ? 'add' : undefined;
}

/** Also notes on the block how far its trace has come. */
function byTrace(block: Block, { row, text, indent, unbroken }: Next): Verdict | undefined {
  const { current, held } = block;
  const { declared, stamped, format } = row.reading;
  if (FRAME.test(text) && (!format || (format.kind === 'trace' && indent > 0))) {
    // Go names each function in a line of its own, before the frame.
    const follows = unbroken || (held.length <= 2 && GO_FRAME.test(text));
    const afterException =
      (held.length > 0 || format !== undefined) && isPython(text) && !block.awaitsException;
    if (block.hasFrames && (!follows || afterException)) return 'end';
    block.hasFrames = true;
    block.awaitsException ||= isPython(text);
    return 'add';
  }
  if (block.awaitsException && indent <= marginOf(block.currentStart.text) && !stamped) {
    block.awaitsException = false;
    if (declared ? /^\w+:/.test(text) : !/^[A-Z]{3,} /.test(text)) return 'add';
  }
  if (CHAINED.test(text)) return 'add';
  if (format?.joins && (!stamped || !declared) && announces(block, row, unbroken)) return 'join';
  // Whatever Node.js prints under the throwing line is what was thrown.
  if (current.takes && current.kind === 'trace' && CARET.test(block.last.text)) return 'add';
  return format && !format.joins && !format.role && !stamped && quotesOutput(block) ? 'add' : undefined;
}

/** A log record or the start of another error ends the block. */
function byOwnMeaning(block: Block, { row, text, indent }: Next): Verdict | undefined {
  const { declared, stamped, format, message } = row.reading;
  if (block.current.kind === 'log' && block.held.length === 0 && ALIGNED_FIELD.test(text)) return 'add';
  if (stamped || declared) {
    const sameVoice = declared === undefined || declared === block.start.reading.declared;
    if (!sameVoice || (message === '' && !declared)) return 'end';
    return WRAPPED.test(message) || goesOnBehindHeader(block.start.text, text) ? 'add' : 'end';
  }
  if (text[0] === '[' && !format && goesOnBehindHeader(block.start.text, text)) return 'add';
  if (indent === 0 && !block.last.text.endsWith(':') && perlMessage(text)) return 'end';
  if (block.role === 'suspect' && FINDINGS.includes(block.current) && block.current.start.test(text))
    return 'end';
  const isIntroduced =
    block.held.length === 0 && block.format.kind === 'log' && /: *$/.test(block.start.text);
  const nested = indent > block.indent && (format?.kind === 'trace' || (isIntroduced && format?.needs));
  if (format && !nested) return 'end';
  if (!NEWS.test(text)) return undefined;
  // It may be in the message of an exception, whose frames are still to come.
  return awaitsFrames(block) && row.line.time - block.start.line.time < 50 ? 'hold' : 'end';
}

/** Some loggers repeat their header on each line of one message. What follows it is then indented, or a frame. */
function goesOnBehindHeader(first: string, text: string): boolean {
  const end = sharedLength(text, first);
  const rest = text.slice(end);
  if (rest === '') return first[end] === ' ' || text.endsWith(': ');
  const isIndented = /^\s+[^\s\d]/.test(rest) && !(first[end] === '|' && rest.trimStart()[0] === '|');
  return (isIndented || FRAME.test(rest)) && HEADER_END.test(text.slice(0, end));
}

function byLooks(block: Block, { text, indent, unbroken }: Next): Verdict {
  const { held, role } = block;
  if (CARET.test(text) && held.length <= 4) return 'add';
  // What stands between a place and the source that is quoted for it is the message.
  if (block.current.kind === 'diagnostic' && block.length === 0 && held.length <= 6 && QUOTED.test(text))
    return 'add';
  // These may come after a message of several lines.
  const closesMessage = text.startsWith('Caused by') || (!block.hasFrames && OPENS_STACK.test(text));
  if ((unbroken || closesMessage) && SEQUEL.test(text)) return 'add';
  if (unbroken && held.length < 3 && indent > block.indent) return 'add';
  const promised = held.length === 0 && block.last.text.endsWith(':');
  if (promised && role === undefined && block.confirmed) return 'add';
  return held.length < patienceOf(block) ? 'hold' : 'end';
}

/** A block that waits for its closing line must not swallow what follows when that line never comes. */
function isOverrun(block: Block, { reading, text }: RunLine, indent: number): boolean {
  if (indent !== 0) return false;
  if (block.confirmed)
    return block.indent > 0 && /^\s+at /.test(block.last.text) && !SEQUEL.test(text.slice(0, 100));
  const news = reading.declared !== undefined || (reading.format !== undefined && !reading.format.role);
  return block.length > MAX_UNCONFIRMED || (news && (block.indent > 0 || block.current.kind !== 'test'));
}

function inBody({ current, currentStart, excerpt }: Block, text: string): boolean {
  const { body } = current;
  return (
    body !== undefined &&
    (typeof body === 'function'
      ? body(text, { first: currentStart.text, lines: () => excerpt.lines() })
      : body.test(text))
  );
}

/** The message of an exception may hold what another program printed. Its frames are still to come. */
function quotesOutput({ format, current, currentStart, hasFrames, confirmed, length }: Block): boolean {
  if (hasFrames || !confirmed || current.kind !== 'trace' || length > MAX_HELD) return false;
  // The first lines of Python and Rust always end in a colon.
  if (current === PYTHON || currentStart.text.startsWith("thread '")) return false;
  return format.takes !== undefined || /: ?$|Command failed/.test(currentStart.text.slice(0, 300));
}

/** The column of the line that names a traceback's exception. */
function marginOf(start: string): number {
  return Math.max(0, indentOf(start) - (start.trimStart().startsWith('Traceback') ? 0 : 2));
}

function isPython(frame: string): boolean {
  return frame.trimStart().startsWith('File "');
}

/** Whether the block's lines so far lead up to the trace that a line begins. */
function announces(block: Block, row: RunLine, unbroken: boolean): boolean {
  if (row.reading.format === PYTHON && (CHAINED.test(block.last.text) || quotesTrace(block))) return true;
  if (block.hasFrames) return false;
  // Node.js prints the throwing line first.
  if (block.format.takes && block.current === block.format) return CARET.test(block.last.text);
  if (block.role !== undefined || (block.current.kind !== 'log' && !isRemark(block, row))) return false;
  // A logger writes a record and its trace together.
  if (row.line.time - block.last.line.time > TOGETHER_MS) return false;
  // A Python record of several lines still ends with its traceback.
  if (block.held.length <= 4 && block.held.every(({ text }) => FIELD.test(text))) return true;
  return unbroken || (row.reading.format === PYTHON && block.held.length <= 2 && block.start.reading.stamped);
}

/** A pool of processes gives the traceback of its worker between triple quotes, as an exception's message. */
function quotesTrace({ last, held }: Block): boolean {
  return (held.at(-1) ?? last).text === '"""' && /^(?:"""|[\w.]+: *)$/.test(last.text);
}

/** `error: …` is also how loggers write, and `Error: …` how a `catch` in Python or Java begins before it prints the trace. */
function isRemark({ start, last, format }: Block, trace: RunLine): boolean {
  if (start !== last || format.kind === 'test') return false;
  const said = start.text.slice(0, 100);
  if (/(?:^|[\d\]] )error: /.test(said)) return start.reading.declared === 'error';
  if (start.reading.declared === 'error' && trace.reading.format === PYTHON) return true;
  return /(?:^|[\d\]] )Error: /.test(said) && /^(?:Traceback |[a-z]+\.)/.test(trace.text);
}

/** How many unknown lines may lie between a block and the frames that show them to be its message. */
function patienceOf(block: Block): number {
  if (block.role === 'summary' || block.format.level === 'info') return 0;
  return block.current.kind === 'log' ? 4 : awaitsFrames(block) ? MAX_MESSAGE : MAX_HELD;
}

function awaitsFrames({ current, hasFrames, held }: Block): boolean {
  return current.joins === true && !hasFrames && held.length < MAX_MESSAGE;
}

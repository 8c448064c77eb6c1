import { isSign } from '../errors/parts/signs.js';
import { remembered } from '../remember.js';
import type { Level, Line } from '../types.js';
import { levelWithin, openEnvelope, type Carried } from './envelope.js';
import { OWN_LINE, withoutEvident } from './learn-prefix.js';
import { EVIDENT } from './prefix-shapes.js';
import { isOwnTag, Prefixes, type Split } from './prefixes.js';
import { MAX_READ_CHARS, readText, type Reading } from './reading.js';
import { VainSearches } from './vain-searches.js';

/** A line of the run, parsed. Levels, errors and rebuilds are all read from this. */
export interface RunLine {
  line: Line;
  index: number;
  /** The line as its program printed it. */
  text: string;
  reading: Reading;
  /** Its level by itself, or by its envelope. */
  level: Level;
  /** Lines of other streams may come between those of one error. */
  stream: string;
  /** The part that printed it, as far as that was known. */
  part: string | undefined;
  /** A label that may be only a logger's tag. */
  tag: string | undefined;
  /** What it says, if that is a watcher's or a runner's news. */
  sign: string | undefined;
  /** It declares no level, and has a word that a failure may have. */
  complains: boolean;
  /** It belongs to a block. */
  taken: boolean;
  /** The same line, as it was read before its prefix was known. */
  replaces?: RunLine;
}

/** A line, or one of those that its envelope carries. */
interface Piece extends Carried {
  line: Line;
  index: number;
}

/** How many lines on either side are compared with a line, to find their prefix. */
const NEIGHBOURS = 8;
/** Every one of a run's first lines is searched for a prefix. Later, only those that may complain. */
const FIRST_LINES = 100;
const MAY_COMPLAIN =
  /rror|RROR|ail|AIL|atal|ATAL|anic|annot|n't | not |nable|nvalid|issing|enied|efused|o such|nknown|nexpected|xpired|xcept|\s\sat |\tat |File "|:in |"level"|> \S+@/;
/** Such lines come again word for word. */
const OF_A_TRACE = /^(?:\t| {2,4}[A-Za-z]|Traceback)/;
const MAX_LESSONS = 16;
const BRACKETING_RUNNER = /(?:^|[\s/])(?:concurrently|conc|run-[ps]|npm-run-all2?)(?:\.\w+)?\s/;

/** Parses the lines of one run, some at a time: a line's prefix may only show in the lines after it. */
export class LineParser {
  private readonly prefixes = new Prefixes();
  private readonly vain = new VainSearches();
  private earlier: { row: RunLine; piece: Piece }[] = [];
  private count = 0;

  constructor(command = '') {
    this.prefixes.root.bracketsAreParts = BRACKETING_RUNNER.test(command);
  }

  get parts(): ReadonlySet<string> {
    return this.prefixes.parts;
  }

  parse(lines: readonly Line[]): RunLine[] {
    const pieces: Piece[] = [];
    for (const line of lines) {
      const index = this.count++;
      const carried = openEnvelope(line.text);
      if (carried) for (const one of carried) pieces.push({ line, index, ...one });
      else pieces.push({ line, index, text: line.text });
    }
    let rows = this.attempt(pieces, true);
    const missed: RunLine[] = [];
    if (!rows) {
      // What has been learnt may also hold for the latest lines of earlier calls.
      const earlier = this.earlier.splice(0);
      const all = [...earlier.map(({ piece }) => piece), ...pieces];
      for (let lessons = 1; !rows; lessons++) rows = this.attempt(all, lessons < MAX_LESSONS);
      const again = rows.splice(0, earlier.length);
      missed.push(...missedIn(again.map((row, at) => ({ ...row, replaces: earlier[at]!.row }))));
    }
    const latest = rows
      .slice(-NEIGHBOURS)
      .map((row, at, { length }) => ({ row, piece: pieces.at(at - length)! }));
    this.earlier = [...this.earlier, ...latest].slice(-NEIGHBOURS);
    return missed.length > 0 ? [...missed, ...rows] : rows;
  }

  /** A line that may still change, and so teaches nothing. */
  peek(text: string): Pick<Line, 'level' | 'part'> {
    const { speaker, tag, withTime, text: own } = this.prefixes.split(text);
    return { level: readText(own, withTime).level, part: speaker.part ?? tag?.label };
  }

  /** Gives nothing if it has learnt something that changes how the lines are split. */
  private attempt(pieces: readonly Piece[], mayLearn: boolean): RunLine[] | undefined {
    const splits = pieces.map(({ text }) => this.prefixes.split(text));
    for (const [at, split] of splits.entries())
      if (split.speaker.leastIndent > 0) measure(split, pieces[at]!);
    const rows: RunLine[] = [];
    for (const [at, split] of splits.entries()) {
      const row = toRow(pieces[at]!, split);
      if (mayLearn && (this.learnsPart(row, split) || this.learnsLayer(row, splits, at))) return undefined;
      rows.push(row);
    }
    return rows;
  }

  private learnsPart({ text, reading, sign, line }: RunLine, split: Split): boolean {
    const { tag, speaker } = split;
    if (speaker !== this.prefixes.root && !tag && findsMargin(split, reading)) return true;
    if (!tag) {
      if (text.startsWith('> ') && BRACKETING_RUNNER.test(text)) speaker.bracketsAreParts = true;
      return false;
    }
    // A logger tags the first line of a message. A runner labels every line, and whatever its program prints.
    const isProgram =
      (text === '' && line.text.endsWith(' ')) ||
      OWN_LINE.test(withoutEvident(text.slice(0, MAX_READ_CHARS))) ||
      (isOwnTag(tag.label)
        ? text.includes(`[${tag.label}]`)
        : sign !== undefined || (reading.fields?.line !== undefined && !reading.format?.role));
    return isProgram && this.prefixes.promote(tag);
  }

  private learnsLayer({ text, reading, index, complains }: RunLine, splits: Split[], at: number): boolean {
    const { declared, format, stamped } = reading;
    const split = splits[at]!;
    if (text[0] === '{') return false;
    const isAtStart = index - split.speaker.first < NEIGHBOURS;
    const isSpecific = format && format.kind !== 'log' && format.role !== 'suspect';
    // What is understood as a whole has no prefix, unless that is a time which is not its logger's.
    const isRecord = stamped && (isSpecific || reading.message[0] === '{' || index < FIRST_LINES);
    if (!isRecord && (declared ? !isAtStart : isSpecific && !isAtStart)) return false;
    if (index >= FIRST_LINES && !isAtStart && (!(complains || (isRecord && format)) || OWN_LINE.test(text)))
      return false;
    if (!isAtStart && this.vain.spares(text)) return false;
    const before = this.earlier.slice(at).map(({ piece }) => this.prefixes.split(piece.text));
    // Other parts may be printing in between.
    const reach = split.speaker.part === undefined ? NEIGHBOURS : 4 * NEIGHBOURS;
    const around = [
      ...before,
      ...splits.slice(Math.max(0, at - reach), at),
      ...splits.slice(at + 1, at + 1 + reach),
    ];
    if (this.prefixes.learn(split, around, isAtStart)) return true;
    this.vain.add(text);
    return false;
  }
}

function read(text: string, withTime?: string): Pick<RunLine, 'reading' | 'sign' | 'complains'> {
  const reading = readText(text, withTime);
  const said = reading.declared === 'error' ? text : reading.message || text;
  return {
    reading,
    sign: isSign(said) ? said : undefined,
    complains: !reading.declared && text.length <= MAX_READ_CHARS && MAY_COMPLAIN.test(text),
  };
}

const readAgain = remembered(read);

function toRow(
  { line, index, level: given, stream }: Piece,
  { text, speaker, tag, withTime }: Split,
): RunLine {
  const mayRepeat = withTime === undefined && OF_A_TRACE.test(text);
  const { reading, sign, complains } = mayRepeat ? readAgain(text) : read(text, withTime);
  const level = levelWithin(reading, given);
  return {
    line,
    index,
    text,
    reading,
    level,
    stream: stream ?? line.source,
    part: speaker.part,
    tag: tag?.label,
    sign,
    complains,
    taken: false,
  };
}

/** Of lines that were read again, those that have changed, from the first that now begins an error. */
function missedIn(rows: (RunLine & { replaces: RunLine })[]): RunLine[] {
  const changed = rows.filter(
    ({ text, part, replaces }) =>
      replaces.sign === undefined && (text !== replaces.text || part !== replaces.part),
  );
  const from = changed.findIndex(({ reading }) => reading.format && !reading.format.role);
  return from < 0 ? [] : changed.slice(from);
}

function measure({ text, indent, speaker, tag }: Split, piece: Piece): void {
  speaker.first = Math.min(speaker.first, piece.index);
  // Some runners trim an empty line.
  if (text === '' && !tag && !/\s$/.test(piece.text)) return;
  speaker.leastIndent = Math.min(speaker.leastIndent, indent);
  speaker.margin = Math.min(speaker.margin, speaker.leastIndent);
}

/** Some runners put more than one space after the label. Some programs indent all that they print. */
function findsMargin({ text, indent, speaker }: Split, { format }: Reading): boolean {
  const { leastIndent, margin } = speaker;
  if (margin > 0 || leastIndent === 0) return false;
  // A test's result may stand at any depth, but no runner indents it by one.
  const isOffByOne = format?.kind === 'test' && indent === 1 && readText(text.slice(1)).format === format;
  if (format && format.kind !== 'log' && !isOffByOne) return false;
  const found = [1, leastIndent].find((width) => {
    if (width > 1 && indent !== width) return false;
    const rest = text.slice(width);
    const flush = readText(rest);
    const isKnown = indent === width ? (flush.format ?? flush.declared) : flush.format?.kind === 'trace';
    return (
      isKnown ||
      (indent === width && (rest === '' || flush.stamped || OWN_LINE.test(rest) || EVIDENT.test(rest)))
    );
  });
  speaker.margin = found ?? 0;
  return found !== undefined;
}

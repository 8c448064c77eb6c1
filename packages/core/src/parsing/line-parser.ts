import { isSign } from '../errors/parts/signs.js';
import type { Level, Line } from '../types.js';
import { levelWithin, openEnvelope, type Carried } from './envelope.js';
import { OWN_LINE } from './learn-prefix.js';
import { isOwnTag, Prefixes, type Split } from './prefixes.js';
import { MAX_READ_CHARS, readText, type Reading } from './reading.js';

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
  /** It belongs to a block. */
  taken: boolean;
}

/** A line, or one of those that its envelope carries. */
interface Piece extends Carried {
  line: Line;
  index: number;
}

/** How many lines on either side are compared with a line, to find their prefix. */
const NEIGHBOURS = 8;
/** Every one of a run's first lines is searched for a prefix. Later, only those that would matter. */
const FIRST_LINES = 100;
const WOULD_MATTER = /\S\s+(?:at \S.*[:(]\d|File "|from \S+:\d)|rror|ERROR|FAIL|panic|"level"|> \S+@/;
const MAX_LESSONS = 16;
const BRACKETING_RUNNER = /(?:^|[\s/])(?:concurrently|conc|run-[ps]|npm-run-all2?)(?:\.\w+)?\s/;

/** Parses the lines of one run, some at a time: a line's prefix may only show in the lines after it. */
export class LineParser {
  private readonly prefixes = new Prefixes();
  private earlier: string[] = [];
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
    let rows: RunLine[] | undefined;
    for (let lessons = 0; !rows; lessons++) rows = this.attempt(pieces, lessons < MAX_LESSONS);
    this.earlier = [...this.earlier, ...pieces.slice(-NEIGHBOURS).map(({ text }) => text)].slice(-NEIGHBOURS);
    return rows;
  }

  /** A line that may still change, and so teaches nothing. */
  peek(text: string): Pick<Line, 'level' | 'part'> {
    const { speaker, tag, timed, text: own } = this.prefixes.split(text);
    return { level: readText(own.slice(speaker.margin), timed).level, part: speaker.part ?? tag?.label };
  }

  /** Gives nothing if it has learnt something that changes how the lines are split. */
  private attempt(pieces: readonly Piece[], mayLearn: boolean): RunLine[] | undefined {
    const splits = pieces.map(({ text }) => this.prefixes.split(text));
    for (const split of splits) if (split.speaker.leastIndent > 0) measureIndent(split);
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
      OWN_LINE.test(text.slice(0, MAX_READ_CHARS)) ||
      (isOwnTag(tag.label)
        ? text.includes(`[${tag.label}]`)
        : sign !== undefined || (reading.fields?.line !== undefined && !reading.format?.role));
    return isProgram && this.prefixes.promote(tag);
  }

  private learnsLayer({ text, reading, index }: RunLine, splits: Split[], at: number): boolean {
    const { declared, format, stamped } = reading;
    const split = splits[at]!;
    const isUnderstood = format && format.kind !== 'log' && format.role !== 'suspect' && !stamped;
    if (declared || isUnderstood || split.tag || text.length > MAX_READ_CHARS) return false;
    if (index >= FIRST_LINES && (OWN_LINE.test(text) || !WOULD_MATTER.test(text))) return false;
    const before = this.earlier.slice(at).map((line) => this.prefixes.split(line));
    const around = [
      ...splits.slice(Math.max(0, at - NEIGHBOURS), at),
      ...splits.slice(at + 1, at + 1 + NEIGHBOURS),
    ];
    return this.prefixes.learn(split, [...before, ...around]);
  }
}

function toRow(
  { line, index, level: given, stream }: Piece,
  { text: whole, speaker, tag, timed }: Split,
): RunLine {
  const text = speaker.margin > 0 ? whole.slice(speaker.margin) : whole;
  const reading = readText(text, timed);
  const said = reading.declared === 'error' ? text : reading.message || text;
  const sign = isSign(said) ? said : undefined;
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
    taken: false,
  };
}

function measureIndent({ text, speaker }: Split): void {
  if (text === '') return;
  speaker.leastIndent = Math.min(speaker.leastIndent, text.search(/[^ ]|$/));
  speaker.margin = Math.min(speaker.margin, speaker.leastIndent);
}

/** Some runners put more than one space after the label. Some programs indent all that they print. */
function findsMargin({ text, speaker }: Split, { format }: Reading): boolean {
  const { leastIndent, margin } = speaker;
  if (margin === leastIndent || text === '' || text[leastIndent] === ' ' || format) return false;
  const rest = text.slice(leastIndent);
  const flush = readText(rest);
  if (rest !== '' && !OWN_LINE.test(rest) && !flush.format && !flush.declared) return false;
  speaker.margin = leastIndent;
  return true;
}

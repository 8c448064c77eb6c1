import type { Level } from '../../types.js';
import type { Fields, Format } from '../formats/format.js';
import { MAX_READ_CHARS } from '../../parsing/reading.js';
import { Excerpt } from './excerpt.js';
import type { RunLine } from '../../parsing/line-parser.js';

/** Lines that belong together: an error, or something that might have been taken for one. */
export class Block {
  readonly excerpt = new Excerpt();
  /** The run's line on which it begins. */
  readonly index: number;
  readonly indent: number;
  /** Lines that belong to it only if a later one does. */
  held: RunLine[] = [];
  /** The format whose rules continue it, and its first line. They change when a trace joins a log record. */
  current: Format;
  currentStart: RunLine;
  role: Format['role'];
  last: RunLine;
  /** How many lines follow `currentStart`. */
  length = 0;
  hasFrames = false;
  /** A test printed it, maybe on purpose. */
  byTest = false;
  /** A Python traceback has begun, and has not named its exception yet. */
  awaitsException = false;
  /** The run's line that its program printed before it on the same stream. */
  above: number | undefined;
  /** What a logger puts before each of its lines. */
  header: string | undefined;
  private unconfirmed: RunLine[] | undefined;

  constructor(
    readonly format: Format,
    readonly fields: Fields,
    readonly start: RunLine,
    lead: RunLine[],
    private readonly keepLevels: boolean,
    role = format.role,
  ) {
    this.current = format;
    this.currentStart = this.last = start;
    this.role = role;
    this.indent = indentOf(start.text);
    this.index =
      lead[0] && !lead[0].taken && lead.at(-1)?.index === start.index - 1 ? lead[0].index : start.index;
    this.unconfirmed = format.needs ? [] : undefined;
    for (const row of lead) this.take(row);
    this.take(start);
  }

  get confirmed(): boolean {
    return this.unconfirmed === undefined;
  }

  /** The next line is its own, even if that begins like another program's. */
  get expectsMore(): boolean {
    return this.current.until !== undefined || this.awaitsException || this.last.text.endsWith(':');
  }

  /** Adds a line, with those that were held before it. */
  add(row: RunLine): void {
    this.adoptHeld();
    this.take(row);
    this.length++;
  }

  adoptHeld(): void {
    if (this.held.length === 0) return;
    for (const row of this.held) this.take(row);
    this.length += this.held.length;
    this.held = [];
  }

  confirm(): void {
    for (const earlier of this.unconfirmed ?? []) this.setLevel(earlier);
    this.unconfirmed = undefined;
  }

  /** It has ended without what it needs, so its lines are no part of anything. */
  giveBack(): void {
    for (const row of this.unconfirmed ?? []) row.taken = false;
  }

  private take(row: RunLine): void {
    row.taken = true;
    this.last = row;
    this.excerpt.add(row.text);
    if (!this.unconfirmed) return this.setLevel(row);
    if (this.unconfirmed.length < 1000) this.unconfirmed.push(row);
    if (this.format.needs?.test(row.text.slice(0, MAX_READ_CHARS))) this.confirm();
  }

  private setLevel({ line, reading }: RunLine): void {
    if (this.keepLevels || reading.declared) return;
    const level: Level | undefined =
      this.role === 'suspect' ? this.start.reading.declared : (this.format.level ?? 'error');
    if (level) line.level = level;
  }
}

/** The column of a line's first visible character; -1 for a blank line. A tab counts as four. */
export function indentOf(text: string): number {
  let column = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text.charCodeAt(i);
    if (char === 0x20) column++;
    else if (char === 0x09) column += 4;
    else return column;
  }
  return -1;
}

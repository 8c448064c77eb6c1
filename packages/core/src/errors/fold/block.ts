import { clip } from '../clip.js';
import type { Format } from '../formats/format.js';
import type { Row } from '../row.js';

/** An error keeps so many lines, and so many characters, from each end of its text. */
const END_LINES = 250;
const END_CHARS = 32_000;
const MAX_LINE_CHARS = 8000;

/** Lines that belong together: an error, or something that might have been taken for one. */
export class Block {
  /** The run's line on which it begins. */
  readonly index: number;
  rows: Row[] = [];
  /** Lines that belong to it only if a later one does. */
  held: Row[] = [];
  /** The format whose rules continue it, and its first line. They change when a trace joins a log record. */
  current: Format;
  currentStart: Row;
  last: Row;
  /** How many lines follow `currentStart`. */
  length = 0;
  hasFrames = false;
  /** A Python traceback has begun, and has not named its exception yet. */
  awaitsException = false;
  /** Its format has found what it `needs`. */
  confirmed: boolean;
  /** What a logger puts before each of its lines. */
  header: string | undefined = undefined;
  /** A test runner had said that its tests begin. */
  inTests = false;
  private omitted = 0;

  constructor(
    readonly format: Format,
    readonly start: Row,
    lead: readonly Row[] = [],
    public role: Format['role'] = format.role,
  ) {
    this.current = format;
    this.currentStart = this.last = start;
    const isAdjacent = lead[0] && !lead[0].inBlock && lead.at(-1)!.index === start.index - 1;
    this.index = isAdjacent ? lead[0]!.index : start.index;
    this.confirmed = !format.needs;
    for (const row of lead) this.take(row);
    this.take(start);
  }

  /** Adds a line, with those that were held before it. */
  add(row: Row): void {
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

  /** A trace begins at a line that it has just been given. */
  join(row: Row, format: Format): void {
    this.current = format;
    this.currentStart = row;
    this.role = format.role ?? this.role;
    this.length = 0;
    this.hasFrames = false;
  }

  /** Its lines, without the middle of a long block. */
  lines(): string[] {
    return bothEnds(
      this.rows.map(({ text }) => text),
      this.omitted,
    );
  }

  private take(row: Row): void {
    row.inBlock = true;
    this.last = row;
    if (this.rows.push(row) > 3 * END_LINES) this.omitted += this.rows.splice(END_LINES, END_LINES).length;
    this.confirmed ||= this.format.needs!.test(row.clipped);
  }
}

/** `omitted` lines have been taken from the middle already. */
export function bothEnds(all: readonly string[], omitted = 0): string[] {
  const lines = all.map((line) => clip(line, MAX_LINE_CHARS));
  const fitting = (some: string[]): string[] => {
    let chars = 0;
    return some.slice(0, END_LINES).filter(({ length }) => (chars += length) <= END_CHARS);
  };
  const head = fitting(lines);
  const tail = fitting(lines.slice(head.length).reverse()).reverse();
  const missing = omitted + lines.length - head.length - tail.length;
  return [...head, ...(missing > 0 ? [`… ${missing} lines left out`] : []), ...tail];
}

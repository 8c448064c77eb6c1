import { ANIMATION_HOLD_MS, HOLD_MS, Redraw } from './redraw.js';
import { END, ScreenRow } from './row.js';

export interface TerminalSize {
  columns: number;
  rows: number;
}

export interface AssembledLine {
  text: string;
  /** When it last changed, in epoch milliseconds. */
  time: number;
  /** It is still being redrawn, as a progress bar is. A prompt is not. */
  redrawn?: true;
}

/** Rows that may wait to become final. No redraw reaches further up. */
const MAX_HELD_ROWS = 200;

/** Unfinished lines are stored afresh at each change, so only about this much of them is shown. */
const MAX_UNFINISHED_LENGTH = 1 << 17;

/** The last rows of output, with a cursor. Rows become final from the top down. */
export class Screen {
  /** The time of the bytes being written. */
  now = 0;
  column = 0;
  size: TerminalSize | null = null;
  cursorHidden = false;
  /** A full-screen program is showing, any row of which may change. */
  alternate = false;
  /** A full-screen program has drawn text. */
  wasFullScreen = false;
  private rows = [new ScreenRow(0)];
  private at = 0;
  /** The rows before this one are final. */
  private next = 0;
  /** The first row of the frame being redrawn, if there is one. */
  private frameTop = Infinity;
  private frameStarting = false;
  /** The line on which the previous frame ended. */
  private frameEnd = 0;
  /** Screen rows that a wrapped line still takes above the cursor. */
  private wrappedAbove = 0;
  /** How many rows have left the top of `rows`. */
  private droppedRows = 0;
  private readonly redraw = new Redraw();

  constructor(private readonly emit: (text: string, time: number) => void) {}

  /** The cursor's row, counted from the last clear. */
  get line(): number {
    return this.droppedRows + this.at;
  }

  /** The line that is at the top of the terminal, where that can be known. */
  get topLine(): number {
    return Math.max(0, this.droppedRows + this.rows.length - (this.size?.rows ?? MAX_HELD_ROWS));
  }

  get cursorColumn(): number {
    return this.column === END ? this.rows[this.at]!.width : this.column;
  }

  /** The cursor is at the start of a new last row. */
  get isAtNewRow(): boolean {
    const row = this.rows[this.at]!;
    return this.column === 0 && this.at === this.rows.length - 1 && !row.dirty && !row.ended && row.empty;
  }

  waiting(now: number): boolean {
    const last = this.rows.at(-1)!;
    return (
      (!this.alternate && this.next < this.at) ||
      (!last.empty && now - last.createdAt < HOLD_MS) ||
      this.isMoving(now)
    );
  }

  /** The same as `print` and `newline`, for a whole line on a fresh row. */
  append(text: string): void {
    const row = new ScreenRow(this.now, text);
    row.ended = true;
    if (this.alternate) this.wasFullScreen ||= text.trim() !== '';
    if (this.frameStarting && text !== '') this.startFrame();
    this.rows.push(this.rows[this.at]!);
    this.rows[this.at++] = row;
    this.wrappedAbove = 0;
    this.scroll();
  }

  print(text: string): void {
    if (this.alternate) this.wasFullScreen ||= text.trim() !== '';
    if (this.frameStarting) this.startFrame();
    this.column = this.edit().write(this.column, text);
  }

  /** Gives the cursor's row for a change. */
  edit(): ScreenRow {
    const row = this.touch();
    row.dirty = true;
    row.time = this.now;
    this.next = Math.min(this.next, this.at);
    return row;
  }

  newline(): void {
    const row = this.touch();
    if (row.ended && !row.dirty && !row.empty) row.pinned = true;
    if (!row.ended) row.time = this.now;
    row.ended = true;
    this.column = 0;
    this.step();
  }

  down(count: number): void {
    this.column = this.cursorColumn;
    for (let left = Math.min(count, MAX_HELD_ROWS); left > 0; left--) {
      const row = this.rows[this.at]!;
      row.pinned = !row.empty;
      this.step();
    }
  }

  /** Moves up by rows of the terminal, of which a long line takes several. */
  up(count: number): void {
    this.column = this.cursorColumn;
    let target = this.at;
    for (let left = count; left > 0 && target >= 0; left--) {
      if (this.wrappedAbove > 0) this.wrappedAbove--;
      else this.wrappedAbove = this.extraRows(this.rows[--target]);
    }
    this.moveUpTo(target);
  }

  moveToLine(line: number): void {
    if (line > this.line) this.down(line - this.line);
    else if (line < this.line) this.moveUpTo(line - this.droppedRows);
  }

  eraseBelow(): void {
    this.edit().eraseFrom(this.column);
    for (let index = this.at + 1; index < this.rows.length; index++) this.rows[index]!.eraseFrom(0);
  }

  settle(now: number, atOnce = false): void {
    if (this.alternate) return this.releaseBefore(Math.min(this.at, this.topLine - this.droppedRows));
    const redrawing = this.frameTop !== Infinity && !this.endRedraw(now);
    const hold = this.cursorHidden ? ANIMATION_HOLD_MS : atOnce ? -Infinity : HOLD_MS;
    while (this.next < this.at) {
      const row = this.rows[this.next]!;
      if (redrawing && (row.pinned || this.next >= this.frameTop)) return;
      if (now - row.time < hold) return;
      this.releaseBefore(this.next + 1);
    }
  }

  /** The rows that are not final, except those younger than `HOLD_MS`, which are probably ordinary lines. */
  unfinished(now: number): AssembledLine[] {
    const lines: AssembledLine[] = [];
    let room = MAX_UNFINISHED_LENGTH;
    const moving = this.isMoving(now);
    for (const row of this.rows.slice(this.next)) {
      if (room <= 0) break;
      if (row.empty || now - row.createdAt < HOLD_MS) continue;
      const { text, time } = row;
      if (text !== '' && text !== row.emitted) lines.push({ text, time, ...(moving && { redrawn: true }) });
      room -= text.length;
    }
    return lines;
  }

  /** Makes everything final, and starts on an empty screen. */
  clear(keepBlankLines = false): void {
    const lastText = this.rows.findLastIndex((row) => !row.empty);
    this.releaseBefore(Math.max(lastText + 1, keepBlankLines ? this.at : 0));
    this.rows = [new ScreenRow(this.now)];
    this.at = this.next = this.column = this.droppedRows = this.wrappedAbove = 0;
    this.frameTop = Infinity;
    this.frameStarting = false;
    this.redraw.end();
  }

  /** Whether the rows that are not final are being redrawn. A display that has stopped is waiting for an answer. */
  private isMoving(now: number): boolean {
    const row = this.rows[this.at]!;
    const isDisplay =
      this.frameTop !== Infinity ||
      this.cursorHidden ||
      this.alternate ||
      row.overwritten ||
      (this.column === 0 && !row.empty);
    return (
      isDisplay &&
      this.rows.slice(this.next).some(({ time, empty }) => !empty && now - time < ANIMATION_HOLD_MS)
    );
  }

  /** A row's age counts from its first use, not from the newline before it. */
  private touch(): ScreenRow {
    const row = this.rows[this.at]!;
    return row.dirty || row.ended || !row.empty ? row : (this.rows[this.at] = new ScreenRow(this.now));
  }

  private step(): void {
    this.rows[this.at++]!.dirty = false;
    this.wrappedAbove = 0;
    if (this.at === this.rows.length) this.rows.push(new ScreenRow(this.now));
    this.scroll();
  }

  private scroll(): void {
    if (this.at - this.next > MAX_HELD_ROWS) this.releaseBefore(this.at - MAX_HELD_ROWS);
    if (this.at < 2 * MAX_HELD_ROWS) return;
    this.rows.splice(0, MAX_HELD_ROWS);
    this.droppedRows += MAX_HELD_ROWS;
    this.at -= MAX_HELD_ROWS;
    this.next -= MAX_HELD_ROWS;
    this.frameTop -= MAX_HELD_ROWS;
  }

  private moveUpTo(target: number): void {
    // Going above all that was printed is a way to reach the top of the screen, not to redraw.
    if (target < 0) return this.clear();
    this.redraw.note(this.rows[target]!, this.now);
    this.rows[this.at]!.dirty = false;
    if (!this.frameStarting) this.frameEnd = this.line;
    this.at = target;
    this.frameTop = Math.min(this.frameTop, target);
    this.frameStarting = true;
  }

  /** Rows that the previous frame left above the start of this one will not be redrawn. */
  private startFrame(): void {
    this.frameStarting = false;
    this.frameTop = this.at;
  }

  private endRedraw(now: number): boolean {
    const pinned = this.rows.slice(this.next).some((row) => row.pinned);
    if (!this.redraw.isOver(now, this.rows[this.at - 1], { pinned, grown: this.line > this.frameEnd }))
      return false;
    this.redraw.end();
    this.frameTop = Infinity;
    this.frameStarting = false;
    return true;
  }

  private extraRows(row: ScreenRow | undefined): number {
    const columns = this.size?.columns;
    return row && columns ? Math.max(0, Math.ceil(row.width / columns) - 1) : 0;
  }

  private releaseBefore(end: number): void {
    while (this.next < end) {
      const row = this.rows[this.next++]!;
      const { text } = row;
      const isBlankLine = row.ended && row.emitted === null && !this.alternate;
      if (text === '' ? isBlankLine : text !== row.emitted) this.emit(text, row.time);
      row.emitted = text;
    }
  }
}

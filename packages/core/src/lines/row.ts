/** Characters kept of one line. The rest is counted in a marker. */
export const MAX_LINE_LENGTH = 65_536;
const CUT_MARKER = '… [line cut: ';

/** The column after a row's last character, which spares ordinary lines any counting of widths. */
export const END = -1;

/** No terminal is wider. The limit stops a few bytes of input from costing a whole line's work. */
const MAX_COLUMNS = 1024;

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{20000}-\u{3ffff}\p{Emoji_Presentation}]/u;
const COMBINING = /[\p{Mn}\p{Me}\u200b-\u200d]/u;
const MAX_CELL_LENGTH = 8;

/** One line on the screen: a plain string while it only grows, and cells once it is edited. */
export class ScreenRow {
  /** When it last changed. */
  time: number;
  /** Its text when it was last emitted as a finished line. */
  emitted: string | null = null;
  /** A newline has ended it. */
  ended = false;
  /** It has changed since the cursor last left it. */
  dirty = false;
  /** A redraw moved past it without changing it, as `docker pull` does, and so may come back to it. */
  pinned = false;
  /** Text on it has been replaced. */
  overwritten = false;
  /** A wide character is followed by an empty cell. */
  private cells: string[] | null = null;
  private cut = 0;
  /** Progress bars pad with spaces to cover what stood there before. They are not kept. */
  private edited = false;

  constructor(
    readonly createdAt: number,
    private plain = '',
  ) {
    this.time = createdAt;
  }

  get empty(): boolean {
    return (this.cells ?? this.plain).length === 0;
  }

  get text(): string {
    const whole = this.cells ? this.cells.join('') : this.plain;
    const text = this.edited ? whole.trimEnd() : whole;
    return this.cut === 0 && text.length <= MAX_LINE_LENGTH ? text : markCut(text, this.cut);
  }

  /** Columns that it takes on a terminal. */
  get width(): number {
    return this.toCells().length;
  }

  /** Writes printable text at a column, and gives the column after it. */
  write(column: number, text: string): number {
    if (!this.cells && (column === END || (column === 0 && this.plain === ''))) {
      const room = MAX_LINE_LENGTH + 1 - this.plain.length;
      this.plain += text.length <= room ? text : text.slice(0, room);
      this.cut += Math.max(0, text.length - room);
      return END;
    }
    const cells = this.toCells();
    let at = column === END ? cells.length : Math.min(column, Math.max(cells.length, MAX_COLUMNS));
    if (at < cells.length) this.edited = this.overwritten = true;
    while (cells.length < at) cells.push(' ');
    for (const character of text) {
      if (at < MAX_LINE_LENGTH) at = place(cells, at, character);
      else this.cut += character.length;
    }
    return at;
  }

  eraseFrom(column: number): void {
    if (column === END) return;
    this.cut = 0;
    if (column === 0) {
      this.overwritten ||= !this.empty;
      this.plain = '';
      this.cells = null;
      this.pinned = this.edited = false;
    } else if (column < this.width) {
      this.toCells().length = column;
    }
  }

  /** Replaces `count` cells at a column by `blanks` spaces. */
  splice(column: number, count: number, blanks: number): void {
    const cells = this.toCells();
    if (column >= cells.length || cells.length > MAX_COLUMNS) return;
    cells.splice(column, count, ...' '.repeat(Math.min(blanks, MAX_COLUMNS)));
  }

  private toCells(): string[] {
    if (!this.cells) {
      this.cells = [];
      for (const character of this.plain) place(this.cells, this.cells.length, character);
      this.plain = '';
    }
    return this.cells;
  }
}

/** Where the marker of a cut line begins, or -1 for a whole line. */
export function cutPosition(text: string): number {
  return text.length > MAX_LINE_LENGTH ? text.lastIndexOf(CUT_MARKER) : -1;
}

function place(cells: string[], at: number, character: string): number {
  const narrow = character < '\u0300';
  if (!narrow && at > 0 && COMBINING.test(character)) {
    const base = cells[at - 1] === '' && at > 1 ? at - 2 : at - 1;
    if (cells[base]!.length < MAX_CELL_LENGTH) cells[base] += character;
    return at;
  }
  cells[at++] = character;
  if (!narrow && WIDE.test(character)) cells[at++] = '';
  return at;
}

function markCut(text: string, cut: number): string {
  const splitsPair = (text.charCodeAt(MAX_LINE_LENGTH - 1) & 0xfc00) === 0xd800;
  const kept = text.slice(0, splitsPair ? MAX_LINE_LENGTH - 1 : MAX_LINE_LENGTH);
  return `${kept}${CUT_MARKER}${cut + text.length - kept.length} more characters]`;
}

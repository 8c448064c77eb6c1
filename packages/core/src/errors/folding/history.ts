/** What a format may ask of the lines above its first. */
export interface EarlierLine {
  text: string;
  /** It belongs to a block. */
  taken: boolean;
}

const SIZE = 64;

/** The latest lines of a program on one stream. */
export class History<Row extends EarlierLine> {
  /** The latest line that began at the margin and was no error, such as the file above a linter's findings. */
  heading: Row | undefined;
  private readonly ring: Row[] = [];
  private count = 0;

  add(row: Row): void {
    this.ring[this.count++ % SIZE] = row;
    const first = row.text.charCodeAt(0);
    if (first > 0x20 && !(first >= 0x30 && first <= 0x39)) this.heading = row;
  }

  get last(): Row | undefined {
    return this.ring[(this.count - 1) % SIZE];
  }

  /** The newest lines, as far back as they pass a test, oldest first. */
  trailing(test: (row: Row) => boolean, limit = SIZE): Row[] {
    const lines: Row[] = [];
    for (let at = this.count - 1; at >= 0 && lines.length < Math.min(limit, SIZE); at--) {
      const row = this.ring[at % SIZE];
      if (!row || !test(row)) break;
      lines.push(row);
    }
    return lines.reverse();
  }
}

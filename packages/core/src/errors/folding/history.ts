import type { Line } from '../../types.js';
import type { Reading } from '../../parsing/reading.js';

/** A line of the run with what was read from it. */
export interface RunLine {
  line: Line;
  index: number;
  /** The line as its program printed it. */
  text: string;
  reading: Reading;
  /** It is part of a block. */
  taken: boolean;
}

const SIZE = 64;

/** The latest lines of a stream. */
export class History {
  /** The latest line that began at the margin and was no error, such as the file above a linter's findings. */
  heading: RunLine | undefined;
  private readonly ring: RunLine[] = [];
  private count = 0;

  add(row: RunLine): void {
    this.ring[this.count++ % SIZE] = row;
    const first = row.text.charCodeAt(0);
    if (first > 0x20 && !(first >= 0x30 && first <= 0x39)) this.heading = row;
  }

  /** The newest lines, as far back as they pass a test, oldest first. */
  trailing(test: (row: RunLine) => boolean, limit = SIZE): RunLine[] {
    const lines: RunLine[] = [];
    for (let at = this.count - 1; at >= 0 && lines.length < Math.min(limit, SIZE); at--) {
      const row = this.ring[at % SIZE];
      if (!row || !test(row)) break;
      lines.push(row);
    }
    return lines.reverse();
  }
}

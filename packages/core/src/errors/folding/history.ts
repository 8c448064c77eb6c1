import type { Line } from '../../types.js';
import type { Reading } from '../reading.js';

/** A line of the run with what was read from it. */
export interface Seen {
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
  heading: Seen | undefined;
  private readonly ring: Seen[] = [];
  private count = 0;

  add(seen: Seen): void {
    this.ring[this.count++ % SIZE] = seen;
    const first = seen.text.charCodeAt(0);
    if (first > 0x20 && !(first >= 0x30 && first <= 0x39)) this.heading = seen;
  }

  /** The newest lines, as far back as they pass a test, oldest first. */
  trailing(test: (seen: Seen) => boolean, limit = SIZE): Seen[] {
    const lines: Seen[] = [];
    for (let at = this.count - 1; at >= 0 && lines.length < Math.min(limit, SIZE); at--) {
      const seen = this.ring[at % SIZE];
      if (!seen || !test(seen)) break;
      lines.push(seen);
    }
    return lines.reverse();
  }
}

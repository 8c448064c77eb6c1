import type { ScreenRow } from './row.js';

/** A line is held this long, in case the cursor goes back up to redraw it. */
export const HOLD_MS = 80;

/** Programs hide the cursor before they animate, and the slowest of them tick once a second. */
export const ANIMATION_HOLD_MS = 1200;

/** Displays that update single rows, such as `docker pull`, stall for as long as the network does. */
const PINNED_HOLD_MS = 10_000;
const MAX_HOLD_MS = 20_000;

/** The limit once output has grown past the previous frame: the new rows may well be ordinary lines. */
const MAX_GROWN_HOLD_MS = 3000;

/** Follows the pace of a program's redraws, to tell when it has finished with them. */
export class Redraw {
  private last = -Infinity;
  private longestGap = 0;

  /** The cursor has gone back up to a row. */
  note(row: ScreenRow, now: number): void {
    const gap = now - Math.max(this.last, row.time);
    this.longestGap = Math.max(this.longestGap, gap);
    this.last = now;
  }

  /** `newest` is the last row that a newline has ended. */
  isOver(now: number, newest: ScreenRow | undefined, frame: { pinned: boolean; grown: boolean }): boolean {
    if (newest && newest.createdAt > this.last + HOLD_MS && now - newest.time >= HOLD_MS) return true;
    const holdMs = Math.max(frame.pinned ? PINNED_HOLD_MS : ANIMATION_HOLD_MS, 3 * this.longestGap);
    return now - this.last >= Math.min(holdMs, frame.grown ? MAX_GROWN_HOLD_MS : MAX_HOLD_MS);
  }

  end(): void {
    this.longestGap = 0;
  }
}

import { InputError, type Cursor } from '@console-mcp/core';
import { RUN_SPAN, runOf, type RunDocument } from '../documents.js';

/** A run that was stamped this long before a cursor was visible when the cursor was made. */
export const SETTLED_MS = 30_000;

/** Machines send at their own pace, so a cursor holds the position of each run that was active, and the time. */
export class Marks {
  constructor(
    readonly time: number,
    readonly positions: ReadonlyMap<number, number>,
  ) {}

  static read(cursor: Cursor): Marks {
    if (!/^h[\da-z]{1,9}(?:\.[\da-z]{1,11})*$/.test(cursor))
      throw new InputError(
        `Bad cursor: ${JSON.stringify(cursor.slice(0, 120))}. With host, it takes the cursor of a reply that had host too.`,
      );
    const [seconds, ...positions] = cursor
      .slice(1)
      .split('.')
      .map((digits) => parseInt(digits, 36));
    return new Marks(seconds! * 1000, new Map(positions.map((position) => [runOf(position), position])));
  }

  get cursor(): Cursor {
    return `h${[Math.floor(this.time / 1000), ...this.positions.values()].map((number) => number.toString(36)).join('.')}`;
  }

  /** What lies after this position is news. Of a run that it does not hold, that is all or nothing. */
  of({ run, updated, position }: RunDocument): number {
    return this.positions.get(run) ?? (updated > this.time - SETTLED_MS ? run * RUN_SPAN : position);
  }

  with(...positions: number[]): Marks {
    return new Marks(
      this.time,
      new Map([...this.positions, ...positions.map((position) => [runOf(position), position] as const)]),
    );
  }
}

import { LogClock, type LineBatch } from '@console-mcp/core';

/** Lines that are recorded so close together were printed together. */
const BURST_MS = 1000;

interface Dated {
  own: number;
  recorded: number;
}

/**
 * The times that the lines of one run bear, as those of `docker logs -t` do. A line that bears none, such as
 * a stack frame, has the time of the line that it was printed with, or else that of its recording.
 */
export class OwnTimes {
  #now = 0;
  readonly #clock = new LogClock(() => this.#now);
  /** What the batch before ended with. */
  #last: { id: number; dated: Dated | undefined } | undefined;

  /** The time of each of the batch's lines. */
  of(batch: LineBatch): number[] {
    // A file's times were read when it was recorded.
    if (batch.lines[0]!.source === 'file') return batch.lines.map(({ time }) => time);
    const lines = batch.stretch();
    const dates = lines.map(({ text, time }): Dated | undefined => {
      this.#now = time;
      const own = this.#clock.timeOf(text);
      return own === undefined ? undefined : { own, recorded: time };
    });
    const follows = this.#last?.id === (lines[0]?.id ?? 0) - 1;
    let dated = (follows ? this.#last!.dated : undefined) ?? dates.find(Boolean);
    let at = 0;
    const times = batch.lines.map(({ id, time }) => {
      for (; at < lines.length && lines[at]!.id <= id; at++) dated = dates[at] ?? dated;
      return dated && Math.abs(time - dated.recorded) <= BURST_MS ? dated.own : time;
    });
    this.#last = { id: batch.lines.at(-1)!.id, dated };
    return times;
  }
}

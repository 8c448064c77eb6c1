import type { Block } from '../folding/block.js';

/** How long a symptom waits for its cause, which may be on its way through the other stream. */
export const WAIT_MS = 600;
/** How long an error explains a failed request. */
const EXPLAINS_MS = 5000;
export const MAX_WAITING = 200;

/** Pairs the failed requests of an access log with the errors that were printed around them. */
export class FailedRequests {
  private unexplained: Block[] = [];
  /** The times of the errors that no request has been put down to. */
  private unclaimed: number[] = [];
  /** The request before the latest error, which was put down to it. */
  private claimed: Block | undefined;

  get waiting(): boolean {
    return this.unexplained.length > 0;
  }

  add(request: Block): void {
    const earlier = this.claimed;
    this.claimed = undefined;
    // Most servers log a request after its error, so the error was this one's.
    if (earlier && request.start.line.time - earlier.start.line.time < WAIT_MS / 2)
      return void this.unexplained.push(earlier);
    const cause = this.unclaimed.pop();
    if (cause !== undefined && request.start.line.time - cause < EXPLAINS_MS) return;
    this.unclaimed = [];
    this.unexplained.push(request);
  }

  noteError(time: number, index: number): void {
    const after = this.unexplained.findIndex((request) => request.index > index);
    if (after >= 0) return void this.unexplained.splice(after, 1);
    this.claimed = this.unexplained.pop();
    if (this.claimed) return;
    if (this.unclaimed.push(time) > MAX_WAITING) this.unclaimed.splice(0, MAX_WAITING / 2);
  }

  /** Takes out the requests that have waited long enough for a cause. */
  due(now: number): Block[] {
    const excess = this.unexplained.length - MAX_WAITING;
    return this.take(({ start }, at) => at < excess || now - start.line.time >= WAIT_MS);
  }

  take(test: (request: Block, at: number) => boolean): Block[] {
    const taken = this.unexplained.filter(test);
    if (taken.length > 0) this.unexplained = this.unexplained.filter((request) => !taken.includes(request));
    return taken;
  }
}

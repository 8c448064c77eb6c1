import { LATEST, UNUSUAL_UNTIL } from './limits.js';

/** Values are copied at once for so many calls in a row, and for one more in each period. */
const COPY_BURST = 10;
const COPY_PERIOD_MS = 50;

const KINDS = ['undefined', 'null', 'NaN', 'infinite', 'number', 'string', 'boolean', 'other'] as const;

interface TimedCall {
  readonly site: object;
  readonly parent: TimedCall | undefined;
  readonly duration: number | undefined;
  readonly selfDuration: number;
}

/** What is kept of all the calls of one function. */
export class Totals<Span extends TimedCall> {
  calls = 0;
  threw = 0;
  duration = 0;
  selfDuration = 0;
  /** Calls written for the sake of a caller, after it became hot. */
  credited = 0;
  /** Of a route: how many of its requests failed, and the longest time of one since it became hot. */
  failures = 0;
  slowest = 0;
  /** Since the last summary. */
  changed = false;
  readonly latest: Span[] = [];
  #next = 0;
  readonly #kinds = KINDS.map(() => 0);
  #copyAfter = 0;

  /** Counts a call that has ended. True if its result is of a kind that the function has seldom given. */
  add(span: Span, threw: boolean, value: unknown): boolean {
    // The time of a recursive call lies within its caller's.
    if (span.parent?.site !== span.site) this.duration += span.duration!;
    this.selfDuration += span.selfDuration;
    if (!threw) return this.#kinds[kindOf(value)]!++ < UNUSUAL_UNTIL;
    this.threw++;
    return false;
  }

  remember(span: Span): void {
    this.latest[this.#next] = span;
    this.#next = (this.#next + 1) % LATEST;
  }

  /** Copying is most of what a record costs, so a flood of calls leaves it until one of them is written. */
  mayCopy(time: number): boolean {
    if (time < this.#copyAfter) return false;
    this.#copyAfter = Math.max(this.#copyAfter, time - COPY_BURST * COPY_PERIOD_MS) + COPY_PERIOD_MS;
    return true;
  }
}

/** An index into `KINDS`. */
function kindOf(value: unknown): number {
  if (typeof value === 'number') return value !== value ? 2 : Number.isFinite(value) ? 4 : 3;
  if (value == null) return value === null ? 1 : 0;
  if (typeof value === 'string') return 5;
  if (typeof value === 'boolean') return 6;
  return 7;
}

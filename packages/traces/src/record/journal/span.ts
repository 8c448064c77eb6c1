import type { LiveSite } from './records.js';
import type { Totals } from './totals.js';

/** The site of a function, or of an operation. */
export interface CallSite extends LiveSite {
  totals?: Totals<Span>;
  /** In place of the run's own number. */
  hotAfter?: number;
}

/** How a call ended. */
export interface Outcome {
  threw: boolean;
  value: unknown;
  /** The value as it was then, where that was taken and is not yet written. */
  json?: string;
}

/** One call, from the journal's side. A call of a hot function is only noted here, and may be written later or never. */
export class Span {
  // Every field is set at once. Added later, in any order, they would give spans many shapes and slow each access.
  /** Its record's number, while it has one. */
  seq = 0;
  /** Its record stays. Otherwise it is there only while it is among the latest. */
  permanent = false;
  /** The nearest caller that was permanent when it began. */
  readonly base: number;
  /** How many calls above it are not permanent. */
  readonly depth: number;
  /** Of an operation. */
  name: string | undefined = undefined;
  args: unknown[] | undefined = undefined;
  params: string | undefined = undefined;
  /** Some value was copied after the program had gone on. */
  late = false;
  /** Epoch milliseconds. */
  time = 0;
  start = 0;
  /** Undefined while it is open. */
  duration: number | undefined = undefined;
  /** Its place among the `OpenSpans`, or -1. */
  openAt = -1;
  outcome: Outcome | undefined = undefined;
  /** The latest error in it. One that a call below it threw has no site, and no variables here. */
  thrown: { error: unknown; site?: LiveSite; locals?: string } | undefined = undefined;
  /** Calls below it that ended unwritten, and how many those are with their own. */
  children: Span[] | undefined = undefined;
  size = 1;
  /** How many more calls of hot functions are written for its sake. */
  credit = 0;
  // Not `#` fields, which Node.js 20 is slow to write.
  private openChildren = 0;
  private busySince = 0;
  private busy = 0;

  constructor(
    readonly site: CallSite,
    public parent: Span | undefined,
    readonly test: string | undefined,
  ) {
    this.base = parent ? (parent.permanent ? parent.seq : parent.base) : 0;
    this.depth = parent && !parent.permanent ? parent.depth + 1 : 0;
  }

  /** The time in which none of its children was open. */
  get selfDuration(): number {
    return Math.max(0, (this.duration ?? 0) - this.busy);
  }

  begin(now: number): void {
    this.start = now;
    const { parent } = this;
    if (parent && parent.openChildren++ === 0) parent.busySince = now;
  }

  end(now: number): void {
    this.duration = now - this.start;
    if (this.openChildren > 0) this.busy += now - this.busySince;
    const { parent } = this;
    if (parent && parent.duration === undefined && --parent.openChildren === 0)
      parent.busy += now - parent.busySince;
  }
}

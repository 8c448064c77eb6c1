import { TraceCollector, type TraceBatch, type TraceSpool } from '@console-mcp/traces';
import type { Timers } from './timers.js';

const POLL_MS = 100;
/** A process that the command left running could write for ever, so reading ends this long after the exit. */
const LATE_RECORDS_MS = 1000;

/** Stores a traced run's records as they come, a batch at a time so that its lines get their turn. */
export class TraceFeed {
  private readonly collector: TraceCollector;
  private build = 0;

  constructor(
    spool: TraceSpool,
    private readonly append: (batch: TraceBatch) => void,
    private readonly timers: Timers,
    private readonly warn: (message: string) => void,
  ) {
    this.collector = new TraceCollector(spool);
    timers.set('traces', 0, () => this.poll());
  }

  /** Stores the remaining records, unless the user has `abandoned` the wait. `time` is when the command ended. */
  finish(time: number, abandoned: () => boolean): void {
    for (let more = true; more;) {
      const batch = this.store(Infinity);
      const { records } = batch;
      const late =
        records.length > 0 && records.every((it) => it.rawTrace.timestamp > time + LATE_RECORDS_MS);
      more = batch.more && !late && !abandoned();
    }
  }

  private poll(): void {
    const { more } = this.store(Date.now());
    this.timers.set('traces', more ? 0 : POLL_MS, () => this.poll());
  }

  private store(now: number): TraceBatch {
    const batch = this.collector.read(now);
    for (const message of batch.notices) this.warn(message);
    // The first batch marks the run as traced.
    const { records, dropped, notices } = batch;
    if (batch.build > this.build || records.length + dropped.length + notices.length > 0) this.append(batch);
    this.build = batch.build;
    return batch;
  }
}

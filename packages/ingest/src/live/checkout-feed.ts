import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckoutState } from '@console-mcp/core';

export interface CheckoutReader {
  /** Null where the state is unknown. */
  read(signal: AbortSignal): Promise<CheckoutState | null>;
  /** How long the end of a run may wait for a reading that is under way. */
  graceMs: number;
}

/** Records the checkout's state at a run's start and at each rebuild, in the background and one read at a time. */
export class CheckoutFeed {
  private readonly stop = new AbortController();
  private latestTime = 0;
  private reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly reader: CheckoutReader,
    private readonly store: (time: number, state: CheckoutState) => void,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** `time` is that of the start or the rebuild. */
  note(time: number): void {
    // The recorder reports a rebuild again each time it gets further.
    if (time <= this.latestTime) return;
    this.latestTime = time;
    this.reading = this.reading.then(() => this.read(time)).catch(this.onFault);
  }

  async finish(): Promise<void> {
    const { signal } = this.stop;
    await Promise.race([this.reading, sleep(this.reader.graceMs, undefined, { signal }).catch(() => {})]);
    this.close();
  }

  close(): void {
    this.stop.abort();
  }

  /** Of several rebuilds that came during one reading, only the last had the files as they are now. */
  private async read(time: number): Promise<void> {
    const { signal } = this.stop;
    const state = signal.aborted || time < this.latestTime ? null : await this.reader.read(signal);
    if (state && !signal.aborted) this.store(Math.round(time), state);
  }
}

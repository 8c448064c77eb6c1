import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckoutState } from '@console-mcp/core';

export interface CheckoutReader {
  /** Null where the state is unknown. */
  read(signal: AbortSignal): Promise<CheckoutState | null>;
  /** How long the end of a run may wait for a reading that is under way. */
  graceMs: number;
}

/** Records the state of the checkout at a run's start and at each rebuild, beside the command and one reading at a time. */
export class CheckoutFeed {
  private readonly stop = new AbortController();
  private latest = 0;
  private reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly reader: CheckoutReader,
    private readonly store: (time: number, state: CheckoutState) => void,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** `time` is that of the start or the rebuild. */
  note(time: number): void {
    // A rebuild is given several times.
    if (time <= this.latest) return;
    this.latest = time;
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
    const state = signal.aborted || time < this.latest ? null : await this.reader.read(signal);
    if (state && !signal.aborted) this.store(Math.round(time), state);
  }
}

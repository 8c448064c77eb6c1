import type { OutputBatch, Source } from '@console-mcp/core';
import type { RunRecorder } from '../parts/run-recorder.js';
import type { Timers } from './timers.js';

const COMMIT_MS = 45;
/** An open error may stay so for long, and only its closing is awaited. */
const OPEN_ERROR_MS = 150;
/** In a flood, size starts a commit. */
const FLOOD_BYTES = 1 << 20;
/** Short lines cost memory by their number. */
const FLOOD_LINES = 10_000;
/** One packet of gzip can hold far more than that. */
const MAX_UNCOMMITTED_BYTES = 4 << 20;

export interface Destination {
  prepare(batch: OutputBatch): Promise<void>;
  append(batch: OutputBatch): void;
}

/** Decides when a recorder's output is stored: soon after it comes, in bulk in a flood, never when idle. */
export class Committer {
  private uncommittedBytes = 0;
  /** When the child printed the last bytes that we have read. */
  private readUpTo = 0;
  /** What readers now see of the unfinished lines and open errors. */
  private shown = '[[],[],[]]';
  /** In a flood, the batch that another thread compresses while this one reads the next. */
  private ahead: { batch: OutputBatch; prepared: Promise<void> } | null = null;

  constructor(
    private readonly recorder: RunRecorder,
    private readonly destination: Destination,
    private readonly timers: Timers,
    private readonly queuedPackets: () => number,
  ) {}

  write(source: Source, bytes: Uint8Array, time: number, part?: string): void {
    // The first bytes have waited for the thread to start.
    const wait = this.readUpTo === 0 ? Math.max(0, COMMIT_MS - (Date.now() - time)) : COMMIT_MS;
    this.recorder.write(source, bytes, time, part);
    this.readUpTo = time;
    this.uncommittedBytes += bytes.length;
    if (this.uncommittedBytes >= MAX_UNCOMMITTED_BYTES) this.commit(time);
    this.timers.setWithin('commit', wait, this.onTimer);
  }

  /** For what the recorder has been given in another way. */
  commitSoon(): void {
    this.timers.setWithin('commit', COMMIT_MS, this.onTimer);
  }

  async endPacket(): Promise<void> {
    if (this.uncommittedBytes < FLOOD_BYTES && this.recorder.lineCount < FLOOD_LINES) return;
    await this.ahead?.prepared;
    const batch = this.drain(this.readUpTo);
    // If that fails, appending does the work and tells of the fault.
    this.ahead = { batch, prepared: this.destination.prepare(batch).catch(() => {}) };
    this.timers.set('commit', COMMIT_MS, this.onTimer);
  }

  /** Stores every whole line now, without the usual wait for a redraw. */
  flush(): void {
    this.commit(Date.now() + 2 * COMMIT_MS);
  }

  appendAhead(): void {
    const { ahead } = this;
    this.ahead = null;
    if (ahead) this.append(ahead.batch);
  }

  private readonly onTimer = (): void => {
    const queued = this.queuedPackets();
    // A backlog soon ends, or reaches a flood's size.
    if (queued > 1) this.timers.set('commit', COMMIT_MS / 3, this.onTimer);
    // Output that is still in the queue must not look like a silence.
    else this.commit(queued > 0 ? this.readUpTo : Date.now());
  };

  private commit(now: number): void {
    const batch = this.drain(now);
    this.append(batch);
    const waiting = this.recorder.waiting(now);
    if (waiting || batch.openErrors.length > 0) {
      this.timers.set('commit', waiting ? COMMIT_MS : OPEN_ERROR_MS, this.onTimer);
    }
  }

  private drain(now: number): OutputBatch {
    this.appendAhead();
    this.uncommittedBytes = 0;
    return this.recorder.drain(now);
  }

  private append(batch: OutputBatch): void {
    const shown = JSON.stringify([batch.partialLines, batch.openErrors, batch.parts]);
    if (
      batch.lines.length + batch.errors.length + batch.rebuilds.length + batch.withdrawn === 0 &&
      shown === this.shown
    )
      return;
    this.shown = shown;
    this.destination.append(batch);
  }
}

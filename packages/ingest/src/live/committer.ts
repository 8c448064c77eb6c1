import type { OutputBatch, Source } from '@console-mcp/core';
import type { RunRecorder } from '../parts/run-recorder.js';
import type { Timers } from './timers.js';

const COMMIT_MS = 45;
/** An open error may stay so for long, and only its closing is awaited. */
const OPEN_ERROR_MS = 150;
/** Each commit writes a dozen pages, so a run that keeps printing stores its ordinary lines only so often. */
const PACE_MS = 700;
/** It keeps printing once it has made no pause of that length for so long. */
const STEADY_MS = 2000;
/** So many are worth a commit. */
const MAX_PACED_LINES = 50;
/** In a flood, size starts a commit. Larger batches cost memory, and save little time. */
const FLOOD_BYTES = 384 << 10;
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
  /** When it began to print without a pause. */
  private busySince = 0;
  /** What the latest batch had of unfinished lines, and of open errors and parts. */
  private shown = { lines: '[]', findings: '[[],[]]' };
  /** Ordinary lines that wait for the next commit. */
  private paced: OutputBatch | null = null;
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
    if (time - this.readUpTo > PACE_MS) this.busySince = time;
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
    this.appendWaiting();
    const batch = this.drain(this.readUpTo);
    // If that fails, appending does the work and tells of the fault.
    this.ahead = { batch, prepared: this.destination.prepare(batch).catch(() => {}) };
    this.timers.set('commit', COMMIT_MS, this.onTimer);
  }

  /** Stores every whole line now, without the usual wait for a redraw. */
  flush(): void {
    this.commit(Date.now() + 2 * COMMIT_MS);
    this.appendWaiting();
  }

  /** Stores what has been taken from the recorder already. */
  appendWaiting(): void {
    this.appendAhead();
    this.appendPaced();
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
    this.append(batch, this.readUpTo - this.busySince >= STEADY_MS);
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

  private append(batch: OutputBatch, mayWait = false): void {
    const { lines, errors, hints, rebuilds } = batch;
    const shown = {
      lines: JSON.stringify(batch.partialLines),
      findings: JSON.stringify([batch.openErrors, batch.parts]),
    };
    const hasNews = errors.length + hints.length + rebuilds.length > 0 || shown.findings !== this.shown.findings;
    if (!hasNews && lines.length === 0 && shown.lines === this.shown.lines) return;
    this.shown = shown;
    const earlier = this.paced;
    this.paced = earlier ? { ...batch, lines: earlier.lines.concat(lines) } : batch;
    const isUrgent =
      hasNews || this.paced.lines.length > MAX_PACED_LINES || lines.some(({ level }) => level === 'error');
    if (isUrgent || !mayWait) this.appendPaced();
    else if (!earlier) this.timers.set('pace', PACE_MS, () => this.appendPaced());
  }

  private appendPaced(): void {
    const { paced } = this;
    this.paced = null;
    if (paced) this.destination.append(paced);
  }

  private appendAhead(): void {
    const { ahead } = this;
    this.ahead = null;
    if (ahead) this.append(ahead.batch);
  }
}

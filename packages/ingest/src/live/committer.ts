import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Line, OutputBatch, Source } from '@console-mcp/core';
import type { RunRecorder } from '../parts/run-recorder.js';
import type { Timers } from './timers.js';

const COMMIT_MS = 45;
/** Each commit writes a dozen pages, so a run that keeps printing stores its ordinary lines only so often. */
const PACE_MS = 700;
/** It keeps printing once it has made no pause of that length for so long. */
const STEADY_MS = 2000;
/** So many are worth a commit. */
const MAX_PACED_LINES = 50;
/** A flood's lines are handed on so soon that they die young, which spares the garbage collector. */
const FLOOD_BYTES = 192 << 10;
/** Short lines cost memory by their number. */
const FLOOD_LINES = 5000;
/** A flood is committed at least so often. */
const FLOOD_MS = 150;
/** Errors wait for the commit as they are, and so cost memory. */
const FLOOD_ERRORS = 10_000;
/** One packet of gzip can hold far more than a flood's size. */
const MAX_UNCOMMITTED_BYTES = 4 << 20;

export interface Destination {
  /** Takes lines that go before those of the next batch. False once it is time for that batch. */
  prepare(lines: readonly Line[]): boolean;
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
  /** What has been taken from the recorder, and waits for the next commit. */
  private waiting: OutputBatch | null = null;
  /** When the destination was first given lines of that to prepare. */
  private floodSince: number | null = null;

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
    const joined = join(this.waiting, this.drain(this.readUpTo, true));
    this.waiting = { ...joined, lines: [] };
    this.floodSince ??= performance.now();
    const hasRoom = this.destination.prepare(joined.lines) && joined.errors.length < FLOOD_ERRORS;
    const isDue = !hasRoom || performance.now() - this.floodSince >= FLOOD_MS;
    if (isDue) this.commit(this.readUpTo);
    this.timers.set('commit', COMMIT_MS, this.onTimer);
    // A thread runs no timer while messages keep coming.
    if (isDue) await nextTurn();
  }

  /** Stores every whole line now, without the usual wait for a redraw. */
  flush(): void {
    this.commit(Date.now() + 2 * COMMIT_MS);
    this.appendWaiting();
  }

  /** Stores what has been taken from the recorder already. */
  appendWaiting(): void {
    const { waiting } = this;
    this.waiting = this.floodSince = null;
    if (waiting) this.destination.append(waiting);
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
    const { hasNews, hasLines } = this.show(batch);
    const earlier = this.waiting;
    if (hasNews || hasLines || earlier) this.waiting = join(earlier, batch);
    const mayWait =
      !hasNews &&
      this.floodSince === null &&
      this.readUpTo - this.busySince >= STEADY_MS &&
      (this.waiting?.lines.length ?? 0) <= MAX_PACED_LINES &&
      batch.lines.every(({ level }) => level !== 'error');
    if (!mayWait) this.appendWaiting();
    else if (hasLines && !earlier) this.timers.set('pace', PACE_MS, () => this.appendWaiting());
    if (this.recorder.waiting(now)) this.timers.set('commit', COMMIT_MS, this.onTimer);
  }

  private drain(now: number, isPartial = false): OutputBatch {
    this.uncommittedBytes = 0;
    return this.recorder.drain(now, isPartial);
  }

  /** Notes what a batch shows, and tells what it changes. */
  private show(batch: OutputBatch): { hasNews: boolean; hasLines: boolean } {
    const { lines, errors, hints, rebuilds } = batch;
    const before = this.shown;
    this.shown = {
      lines: JSON.stringify(batch.partialLines),
      findings: JSON.stringify([batch.openErrors, batch.parts]),
    };
    return {
      hasNews: errors.length + hints.length + rebuilds.length > 0 || this.shown.findings !== before.findings,
      hasLines: lines.length > 0 || this.shown.lines !== before.lines,
    };
  }
}

function join(earlier: OutputBatch | null, later: OutputBatch): OutputBatch {
  if (!earlier) return later;
  return {
    ...later,
    lines: earlier.lines.concat(later.lines),
    errors: earlier.errors.concat(later.errors),
    rebuilds: earlier.rebuilds.concat(later.rebuilds),
    hints: earlier.hints.concat(later.hints),
  };
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Line, OutputBatch, Source } from '@console-mcp/core';
import type { RunRecorder } from '../parts/run-recorder.js';
import type { Timers } from './timers.js';

const COMMIT_MS = 45;
/** Each commit writes a dozen pages, so a run that keeps printing stores its ordinary lines only so often. */
const PACE_MS = 700;
/** A run counts as printing steadily after this long with no pause of `PACE_MS`. */
const STEADY_MS = 2000;
/** More waiting lines than this are committed without waiting for `PACE_MS`. */
const MAX_PACED_LINES = 50;
/** This much uncommitted output is a flood. Its lines are compressed at once, which spares the garbage collector. */
const FLOOD_BYTES = 192 << 10;
/** Very short lines take more memory than their bytes suggest, so this many are a flood too. */
const FLOOD_LINES = 5000;
/** A flood is committed at least so often. */
const FLOOD_MS = 150;
/** Errors are not compressed while they wait, so this many force a commit. */
const FLOOD_ERRORS = 10_000;
/** One piece of gzip input can unpack to far more than `FLOOD_BYTES`, so this much is committed at once. */
const MAX_UNCOMMITTED_BYTES = 4 << 20;

export interface BatchSink {
  /** Compresses lines ahead of the next batch, which then leaves them out. False once it is time to commit. */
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
  /** The latest batch's unfinished lines, and its open errors and parts, as JSON to compare with the next. */
  private previous = { lines: '[]', findings: '[[],[]]' };
  /** What has been taken from the recorder, and waits for the next commit. */
  private waiting: OutputBatch | null = null;
  /** When the first lines of the waiting batch went to `prepare`. */
  private floodSince: number | null = null;

  constructor(
    private readonly recorder: RunRecorder,
    private readonly sink: BatchSink,
    private readonly timers: Timers,
    private readonly queuedPackets: () => number,
  ) {}

  write(source: Source, bytes: Uint8Array, time: number, part?: string): void {
    // The first bytes have already waited for this thread to start, which counts towards their delay.
    const wait = this.readUpTo === 0 ? Math.max(0, COMMIT_MS - (Date.now() - time)) : COMMIT_MS;
    this.recorder.write(source, bytes, time, part);
    if (time - this.readUpTo > PACE_MS) this.busySince = time;
    this.readUpTo = time;
    this.uncommittedBytes += bytes.length;
    if (this.uncommittedBytes >= MAX_UNCOMMITTED_BYTES) this.commit(time);
    this.timers.setWithin('commit', wait, this.onTimer);
  }

  /** For input that reached the recorder without `write`, such as a browser's reports. */
  commitSoon(): void {
    this.timers.setWithin('commit', COMMIT_MS, this.onTimer);
  }

  async endPacket(): Promise<void> {
    if (this.uncommittedBytes < FLOOD_BYTES && this.recorder.lineCount < FLOOD_LINES) return;
    const joined = join(this.waiting, this.drain(this.readUpTo, true));
    this.waiting = { ...joined, lines: [] };
    this.floodSince ??= performance.now();
    const hasRoom = this.sink.prepare(joined.lines) && joined.errors.length < FLOOD_ERRORS;
    const isDue = !hasRoom || performance.now() - this.floodSince >= FLOOD_MS;
    if (isDue) this.commit(this.readUpTo);
    this.timers.set('commit', COMMIT_MS, this.onTimer);
    // A worker thread runs no timers while messages keep coming, so give them a turn.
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
    if (waiting) this.sink.append(waiting);
  }

  private readonly onTimer = (): void => {
    const queued = this.queuedPackets();
    // Wait for the queued output: it soon runs out, or grows into a flood that `endPacket` commits.
    if (queued > 1) this.timers.set('commit', COMMIT_MS / 3, this.onTimer);
    // Output that is still in the queue must not look like a silence.
    else this.commit(queued > 0 ? this.readUpTo : Date.now());
  };

  private commit(now: number): void {
    const batch = this.drain(now);
    const { hasFindings, hasLines } = this.noteChanges(batch);
    const earlier = this.waiting;
    if (hasFindings || hasLines || earlier) this.waiting = join(earlier, batch);
    const mayWait =
      !hasFindings &&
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

  /** Whether a batch has new findings (errors, rebuilds, parts) and new lines, compared with the one before. */
  private noteChanges(batch: OutputBatch): { hasFindings: boolean; hasLines: boolean } {
    const { lines, errors, hints, rebuilds } = batch;
    const before = this.previous;
    this.previous = {
      lines: JSON.stringify(batch.partialLines),
      findings: JSON.stringify([batch.openErrors, batch.parts]),
    };
    return {
      hasFindings:
        errors.length + hints.length + rebuilds.length > 0 || this.previous.findings !== before.findings,
      hasLines: lines.length > 0 || this.previous.lines !== before.lines,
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

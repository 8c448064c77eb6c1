import type { CheckoutState, Exit, Line, OutputBatch, RunStatus } from '@console-mcp/core';
import type { Connection } from '../database/connection.js';
import { takeLiveLock, type LiveLock } from '../database/live-lock.js';
import { findRoot } from '../database/root.js';
import { readPosition, takePositions } from '../database/settings.js';
import { deleteRun } from '../maintain/prune.js';
import { enforceSizeCap } from '../maintain/size-cap.js';
import type { Destination } from '../outbox/destination.js';
import { StoreError } from '../store-error.js';
import { writeRecords, writeRemarks, type TraceRecord, type TraceRemarks } from '../traces/write.js';
import { writeErrors } from './errors.js';
import { isStillOpen, packLines, sealChunk, writeChunks, type NewLines, type OpenChunk } from './lines.js';
import type { Pending } from './pending.js';
import { placeBatch, startPlacement, type Placement } from './placement.js';
import { writeCheckout, writeRebuilds } from './rebuilds.js';

export interface RunStart {
  name: string;
  command: string;
  cwd?: string | null;
  project?: string | null;
  branch?: string | null;
  commit?: string | null;
  pid?: number | null;
  /** Epoch milliseconds. Now, if omitted. */
  startTime?: number;
  /** With `false`, it is never sent anywhere. */
  redacted?: boolean;
  /** Some of its output was left out before we saw it, as by `| tail`. */
  isCut?: boolean;
  /** Puts it in the outbox. */
  sendTo?: Destination & { wrapper: number };
  /** With `false`, older logs stay until the writer's `makeRoom`. A run that is too large throws `over_cap`. */
  evict?: boolean;
}

export interface ResourceSample {
  time: number;
  /** 100 is one core. */
  cpuPercent: number;
  memoryBytes: number;
}

/** `dropped` counts the lines before it that never reached the store. `packed` stands for its `lines`. */
export type GappedBatch = OutputBatch & { dropped?: number; packed?: NewLines };

/** Stores one run. Each call is one transaction. */
export interface RunWriter {
  readonly id: number;
  append(batch: OutputBatch): void;
  /** Appends the last batch and records the exit. */
  finish(batch: OutputBatch, exit: Exit, time: number): void;
  sample(sample: ResourceSample): void;
  /** `time` is that of the run's start, or of a rebuild. */
  noteCheckout(time: number, state: CheckoutState): void;
  /** A record with a known `rawId` replaces the earlier one. */
  appendTraces(records: readonly TraceRecord[], remarks?: TraceRemarks): void;
  /** Removes the run and all that it stored. */
  discard(): void;
}

/** No reader sees a run as running that begins and ends in one transaction. */
const NO_LOCK: LiveLock = { name: '', markUnrecorded() {}, release() {} };

export class OpenRun implements RunWriter {
  readonly id: number;
  readonly #connection: Connection;
  #lock: LiveLock | null;
  #placement: Placement = startPlacement();
  #openChunk: OpenChunk | null = null;

  /** With `id`, it goes on with a run that another writer has left. `holdCap` ends each transaction. */
  constructor(
    connection: Connection,
    start: RunStart,
    id?: number,
    private readonly holdCap = (): void => void enforceSizeCap(connection, performance.now() + 200),
  ) {
    this.#connection = connection;
    this.#lock = connection.sqlite.inTransaction
      ? NO_LOCK
      : connection.explaining(() => takeLiveLock(connection.dir));
    try {
      this.id = connection.write(() =>
        id === undefined
          ? insertRun(connection, start, this.#lock!.name)
          : reopenRun(connection, id, this.#lock!.name),
      );
    } catch (error) {
      this.release(true);
      throw error;
    }
  }

  append(batch: OutputBatch): void {
    this.#commit(batch, null);
  }

  /** Begins the `packed` lines of the next batch. */
  startPacking(): NewLines {
    return packLines([], this.#openChunk, Date.now());
  }

  finish(batch: OutputBatch, exit: Exit, time: number): void {
    this.#commit(batch, { ...exit, time: Math.round(time) });
    this.release(true);
  }

  sample({ time, cpuPercent, memoryBytes }: ResourceSample): void {
    const values = { id: this.id, time: Math.round(time), cpuPercent, memoryBytes: Math.round(memoryBytes) };
    this.#write(() => {
      this.#connection
        .statement('INSERT OR REPLACE INTO samples VALUES (:id, :time, :cpuPercent, :memoryBytes)')
        .run(values);
      this.#connection
        .statement(
          `UPDATE runs SET cpu_percent = :cpuPercent, memory_bytes = :memoryBytes,
             peak_cpu_percent = max(ifnull(peak_cpu_percent, 0), :cpuPercent),
             peak_memory_bytes = max(ifnull(peak_memory_bytes, 0), :memoryBytes)
           WHERE id = :id`,
        )
        .run(values);
    });
  }

  noteCheckout(time: number, state: CheckoutState): void {
    this.#write(() => writeCheckout(this.#connection, this.id, time, state));
  }

  appendTraces(records: readonly TraceRecord[], remarks?: TraceRemarks): void {
    if (records.length === 0 && !remarks) return;
    this.#write(() => {
      writeRecords(this.#connection, this.id, records);
      if (remarks) writeRemarks(this.#connection, this.id, remarks);
    });
  }

  discard(): void {
    deleteRun(this.#connection, this.id);
    this.release(true);
  }

  markUnrecorded(since: number): void {
    this.#lock?.markUnrecorded(since);
  }

  /** A run that is released unfinished reads as lost. */
  release(finished: boolean): void {
    this.#lock?.release(finished);
    this.#lock = null;
  }

  #commit(batch: GappedBatch, end: (Exit & { time: number }) | null): void {
    const connection = this.#connection;
    const now = Date.now();
    let packed = batch.packed?.complete() ?? packLines(batch.lines, this.#openChunk, now);
    // Placing needs only the number of the lines.
    const counted = { ...batch, lines: new Array<Line>(packed.count) };
    const rebuild = batch.rebuilds.findLast(({ first }) => !first);

    [this.#placement, this.#openChunk] = this.#write(() => {
      const placed = placeBatch(this.#placement, counted, readPosition(connection) + 1, end !== null);
      takePositions(connection, placed.positions);
      if (packed.extended && !isStillOpen(connection, packed.extended))
        packed = packLines(packed.unpack(), null, now);
      const open =
        writeChunks(connection, this.id, packed, (index) => placed.firstLinePosition + index, now) ??
        this.#openChunk;
      if (this.#openChunk && this.#openChunk.id !== open?.id) sealChunk(connection, this.#openChunk.id);
      if (open && end) sealChunk(connection, open.id);
      writeErrors(connection, this.id, placed.errors);
      writeRebuilds(connection, this.id, placed.rebuilds);

      const pending: Pending = { lines: batch.partialLines, errors: placed.openErrors };
      connection
        .statement(
          `UPDATE runs SET stored_at = :now, pending = :pending, rebuild_time = ifnull(:rebuildTime, rebuild_time),
             parts = :parts, is_full_screen = is_full_screen OR :fullScreen, dropped_lines = dropped_lines + :dropped
           WHERE id = :id`,
        )
        .run({
          id: this.id,
          now,
          pending: pending.lines.length + pending.errors.length > 0 ? JSON.stringify(pending) : null,
          rebuildTime: rebuild ? Math.round(rebuild.time) : null,
          parts: batch.parts.length > 0 ? JSON.stringify(batch.parts) : null,
          fullScreen: Number(batch.fullScreen ?? false),
          dropped: batch.dropped ?? 0,
        });
      if (end) {
        connection
          .statement(
            `UPDATE runs SET status = ?, exit_code = ?, signal = ?, end_time = ?, end_position = ?, lock = NULL
             WHERE id = ?`,
          )
          .run(statusOf(end), end.code, end.signal, end.time, placed.endPosition, this.id);
      }
      return [placed.next, open] as const;
    });
  }

  /** A transaction that keeps the store under its size cap. */
  #write<T>(work: () => T): T {
    const connection = this.#connection;
    if (!this.#lock) throw new Error(`Run ${this.id} has ended, and takes no more writes.`);
    if (!connection.isCurrent())
      throw new StoreError('removed', `${connection.file} was deleted or replaced.`);
    // Whoever joins several writes in one transaction looks at the cap.
    if (connection.sqlite.inTransaction) return work();
    return connection.write(() => {
      const result = work();
      this.holdCap();
      return result;
    });
  }
}

function insertRun(connection: Connection, start: RunStart, lock: string): number {
  const now = Date.now();
  const { name, command, cwd = null, project = null, branch = null, commit = null, pid = null } = start;
  const startTime = Math.round(start.startTime ?? now);
  const { lastInsertRowid } = connection
    .statement(
      `INSERT INTO runs (name, command, cwd, root, project, branch, commit_hash, pid, status, start_time,
         start_position, lock, stored_at, is_unredacted, is_cut)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'running', ?, ?, ?, ?, ?, ?)`,
    )
    .run(
      name,
      command,
      cwd,
      cwd && findRoot(cwd),
      project,
      branch,
      commit,
      pid,
      startTime,
      takePositions(connection, 1),
      lock,
      now,
      Number(start.redacted === false),
      Number(start.isCut ?? false),
    );
  if (start.sendTo && start.redacted !== false) {
    connection
      .statement(
        `INSERT INTO outbox_runs (run_id, cluster, key, host, wrapper)
         VALUES (:id, :cluster, lower(hex(randomblob(16))), :host, :wrapper)`,
      )
      .run({ id: lastInsertRowid, ...start.sendTo });
  }
  return Number(lastInsertRowid);
}

function reopenRun(connection: Connection, id: number, lock: string): number {
  connection
    .statement(
      `UPDATE runs SET status = 'running', end_time = NULL, end_position = NULL, lock = ?, stored_at = ? WHERE id = ?`,
    )
    .run(lock, Date.now(), id);
  connection.statement("UPDATE chunks SET state = 'sealed' WHERE run_id = ? AND state = 'open'").run(id);
  return id;
}

function statusOf(exit: Exit): RunStatus {
  if (exit.stopped) return 'stopped';
  if (exit.code === null && exit.signal === null) return 'ended';
  return exit.code === 0 ? 'completed' : 'failed';
}

import type { Exit, OutputBatch } from '@console-mcp/core';
import { takeInSpills } from '../spill/take-in.js';
import { openForWriting } from '../database/open.js';
import { maintain } from '../maintain/maintain.js';
import { guardImport } from '../maintain/size-cap.js';
import type { StoreOptions } from '../options.js';
import { OpenRun, type RunStart, type RunWriter } from './run-writer.js';

/** The writing side of a store. Its calls are synchronous, and wait up to a second for the write lock. */
export interface Writer {
  startRun(start: RunStart): RunWriter;
  /** Stores whole runs in one transaction. It evicts nothing for them, as with `evict: false`. */
  addRuns(runs: readonly { start: RunStart; batch: OutputBatch; exit: Exit }[]): RunWriter[];
  /** Evicts older logs for these runs, which were stored without doing so. */
  makeRoom(runIds: readonly number[]): void;
  /** Enforces retention and builds the index for about `budgetMs`. True while there is more to do. */
  maintain(budgetMs: number): boolean;
  /** Runs that are unfinished become `lost`. */
  close(): void;
}

export function openWriter(options: StoreOptions): Writer {
  const connection = openForWriting(options);
  const runs: OpenRun[] = [];
  const { check, makeRoom } = guardImport(connection);
  return {
    startRun(start) {
      takeInSpills(connection);
      const run = new OpenRun(connection, start, undefined, start.evict === false ? check : undefined);
      runs.push(run);
      return run;
    },
    addRuns: (whole) =>
      connection.write(() => {
        const added = whole.map(({ start, batch, exit }) => {
          const run = new OpenRun(connection, start);
          run.finish(batch, exit, Date.now());
          return run;
        });
        check();
        return added;
      }),
    makeRoom,
    maintain: (budgetMs) => maintain(connection, budgetMs),
    close() {
      for (const run of runs) run.release(false);
      connection.sqlite.close();
    },
  };
}

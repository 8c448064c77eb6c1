import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import type { Outcome } from '../linters/linter.js';
import type { Batch } from '../plan.js';
import { runProgram } from './run-program.js';

const PROCESSES_PER_LINTER = 2;

export type BatchResult = { batch: Batch } & ({ outcome: Outcome } | { fault: string });

/** Each linter has a queue of its own, so that one that hangs holds up no other. */
export async function runBatches(
  batches: readonly Batch[],
  fix: boolean,
  signal: AbortSignal,
): Promise<BatchResult[]> {
  const results = new Map<Batch, BatchResult>();
  const workers = [...new Set(batches.map(({ linter }) => linter))].flatMap((linter) => {
    const queue = batches.filter((batch) => batch.linter === linter);
    return Array.from({ length: PROCESSES_PER_LINTER }, async () => {
      for (let batch = queue.shift(); batch; batch = queue.shift()) {
        results.set(batch, await runBatch(batch, fix, signal));
      }
    });
  });
  await Promise.all(workers);
  return batches.flatMap((batch) => results.get(batch) ?? []);
}

async function runBatch(batch: Batch, fix: boolean, signal: AbortSignal): Promise<BatchResult> {
  const { linter, invocation, setting, files } = batch;
  if (!invocation) return { batch, fault: linter.missing };
  const { command, args = [], cwd } = invocation;
  const env = { ...invocation.env, ...setting.env };
  let scratch: string | undefined;
  const cleanUp = (): void => {
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  const forgetExit = onExit(cleanUp);
  try {
    scratch = mkdtempSync(join(tmpdir(), 'console-mcp-lint-'));
    const outcome = await linter.lint({
      ...setting,
      files,
      cwd,
      fix,
      scratch,
      run: (more) => runProgram(command, [...args, ...more], cwd, { env, signal }),
    });
    return { batch, outcome };
  } catch (error) {
    return { batch, fault: error instanceof Error ? error.message : String(error) };
  } finally {
    forgetExit();
    cleanUp();
  }
}

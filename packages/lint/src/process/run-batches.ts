import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '@console-mcp/core';
import { onExit } from 'signal-exit';
import type { Outcome } from '../linters/linter.js';
import type { Batch } from '../plan.js';
import { runProgram } from './run-program.js';

const PROCESSES_PER_LINTER = 2;

export type BatchResult = { batch: Batch } & ({ outcome: Outcome } | { fault: string });

export async function runBatches(
  batches: readonly Batch[],
  fix: boolean,
  signal: AbortSignal,
): Promise<BatchResult[]> {
  if (!fix) return runTogether(batches, false, signal);
  const own = [...groupBy(batches, ({ language }) => language).values()];
  return (await Promise.all(own.map((ofLanguage) => fixInTurn(ofLanguage, signal)))).flat();
}

/** Two programs must not write one file at once, and each is to report on what the last one left. */
async function fixInTurn(batches: readonly Batch[], signal: AbortSignal): Promise<BatchResult[]> {
  const fixers = new Set(
    batches.flatMap(({ linter, invocation }) => (linter.canFix && invocation ? [linter] : [])),
  );
  let last: BatchResult[] = [];
  for (const fixer of fixers) {
    last = await runTogether(
      batches.filter(({ linter }) => linter === fixer),
      true,
      signal,
    );
  }
  const others = batches.filter((batch) => !last.some((result) => result.batch === batch));
  return [...last, ...(await runTogether(others, false, signal))];
}

/** Each linter has a queue of its own, so that one that hangs holds up no other. */
async function runTogether(
  batches: readonly Batch[],
  fix: boolean,
  signal: AbortSignal,
): Promise<BatchResult[]> {
  const results = new Map<Batch, BatchResult>();
  const workers = [...groupBy(batches, ({ linter }) => linter).values()].flatMap((queue) =>
    Array.from({ length: PROCESSES_PER_LINTER }, async () => {
      for (let batch = queue.shift(); batch; batch = queue.shift()) {
        results.set(batch, await runBatch(batch, fix, signal));
      }
    }),
  );
  await Promise.all(workers);
  return batches.flatMap((batch) => results.get(batch) ?? []);
}

async function runBatch(batch: Batch, fix: boolean, signal: AbortSignal): Promise<BatchResult> {
  const { linter, invocation, setting, files } = batch;
  if (!invocation) return { batch, fault: linter.missing };
  const { command, script, cwd } = invocation;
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
      script,
      fix,
      scratch,
      run: (args) => runProgram(command, args, cwd, { env, signal }),
    });
    return { batch, outcome };
  } catch (error) {
    return { batch, fault: error instanceof Error ? error.message : String(error) };
  } finally {
    forgetExit();
    cleanUp();
  }
}

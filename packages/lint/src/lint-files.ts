import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '@console-mcp/core';
import { assembleReport } from './assemble-report.js';
import { watchContents } from './files/changes.js';
import { collectFiles } from './files/collect.js';
import { planBatches } from './plan.js';
import { runBatches } from './process/run-batches.js';
import type { LintReport } from './report.js';

const DEFAULT_TIMEOUT_SECONDS = 300;
const MAX_TIMEOUT_SECONDS = 86_400;

export interface LintOptions {
  /** Files and folders, absolute or relative to the workspace. */
  files: readonly string[];
  workspace: string;
  /** The linters' environment; its PATH is searched for them. */
  env: NodeJS.ProcessEnv;
  /** Goes to the linter that it is written for. */
  configPath?: string | undefined;
  fix?: boolean | undefined;
  /** For the whole call. 300 by default. */
  timeoutSeconds?: number | undefined;
  /** Ends the linters, and rejects the call. */
  signal?: AbortSignal | undefined;
}

/**
 * Runs the right linter on each file. A linter that cannot run is part of the report, with
 * `exit_code` 2; only a mistake in the options throws, as an `InputError`.
 */
export async function lintFiles(options: LintOptions): Promise<LintReport> {
  const { env, fix = false, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  checkOptions(options.files, timeoutSeconds);
  const workspace = await existing(resolve(options.workspace), 'folder', 'The workspace');
  const config = options.configPath
    ? await existing(resolve(workspace, options.configPath), 'file', 'The config')
    : undefined;

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const lateness = `It was stopped at the time limit of ${timeoutSeconds} s. Lint fewer files, or raise the limit.`;
  const timer = setTimeout(() => stop.abort(new Error(lateness)), timeoutSeconds * 1000);
  try {
    options.signal?.throwIfAborted();
    const collected = await collectFiles(options.files, workspace, { env, signal });
    const batches = planBatches([...collected.files], { workspace, env, config });
    const changes = fix ? await watchContents(collected.files) : undefined;
    const results = await runBatches(batches, fix, signal);
    options.signal?.throwIfAborted();
    return assembleReport(workspace, collected, results, await changes?.());
  } finally {
    clearTimeout(timer);
  }
}

function checkOptions(files: readonly string[], timeoutSeconds: number): void {
  if (files.length === 0)
    throw new InputError('No files were given. Name at least one file or folder, such as "src".');
  const bad = files.find((name) => name === '' || name.includes('\0'));
  if (bad !== undefined)
    throw new InputError(`${JSON.stringify(bad)} is not a path. Name a file or folder, such as "src".`);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    throw new InputError(
      `The time limit ${timeoutSeconds} must be above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`,
    );
  }
}

async function existing(path: string, kind: 'file' | 'folder', subject: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (kind === 'folder' && stats?.isDirectory()) return realpath(path);
  // A linked config keeps its own place, from which its patterns count.
  if (kind === 'file' && stats?.isFile()) return path;
  throw new InputError(
    `${subject} ${path} ${stats ? `is not a ${kind}` : 'does not exist'}. Give the path of a ${kind}.`,
  );
}

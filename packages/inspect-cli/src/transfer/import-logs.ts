import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import {
  InputError,
  OutputRecorder,
  parseLineTime,
  redact,
  type OutputBatch,
  type RecorderOptions,
} from '@console-mcp/core';
import { openWriter, StoreError, type RunWriter } from '@console-mcp/storage';
import type { CommandContext } from '../context.js';
import { printable } from '../output/printable.js';
import { peek, type Source } from './source.js';

export const MAX_NAME_LENGTH = 100;

const COMPLETED = { code: 0, signal: null, stopped: false };
/** Each try waits a second for the write lock. */
const BUSY_TRIES = 30;
const LINES_SEARCHED_FOR_A_TIME = 100;
/** Without its flag, such a file would seem to import and add no summary or trace. */
const OWN_EXPORTS: [RegExp, string][] = [
  [/^\{"format":\d+,"uuid":/, '--summaries'],
  [/^\{"rawId":/, '--traces'],
];

export interface ImportOptions extends Pick<RecorderOptions, 'levels' | 'redact'> {
  /** By default each file's own name. */
  name?: string;
  project: string;
}

export interface ImportedLog {
  file: string;
  process_name: string;
  process_id: number;
  lines: number;
  error_groups: number;
}

/** Stores each source as a run. If one fails, or on Ctrl-C, none is kept. No older log is evicted for them. */
export async function importLogs(
  sources: readonly Source[],
  options: ImportOptions,
  context: CommandContext,
): Promise<ImportedLog[]> {
  const signal = context.trapSignals();
  const writer = await patiently(() => openWriter(context.storeOptions), signal);
  const runs: RunWriter[] = [];
  try {
    const imported: ImportedLog[] = [];
    for (const source of sources) {
      const name = options.name ?? nameOf(source.label);
      const command = redact(`console-mcp import ${source.label}`);
      const start = { name, command, cwd: context.cwd, project: options.project, evict: false };
      const run = await patiently(() => writer.startRun(start), signal);
      runs.push(run);
      const lines = await record(source, run, { ...options, cwd: context.cwd }, signal);
      const total = await context.store.countErrors({ runId: run.id });
      imported.push({
        file: source.label,
        process_name: name,
        process_id: run.id,
        lines,
        error_groups: total,
      });
    }
    signal.throwIfAborted();
    return imported;
  } catch (error) {
    for (const run of runs) await patiently(() => run.discard());
    throw error;
  } finally {
    writer.close();
  }
}

async function record(
  source: Source,
  run: RunWriter,
  options: RecorderOptions,
  signal: AbortSignal,
): Promise<number> {
  // The clock stands still, so that the result does not depend on how fast the file is read.
  const now = Date.now();
  const { sample, all } = await peek(source.read());
  const [, flag] = OWN_EXPORTS.find(([mark]) => mark.test(sample.toString('latin1', 0, 40))) ?? [];
  if (flag) throw new InputError(`${source.label} is not a log. Import it with ${flag}.`);
  let opening = firstTime(sample, now);
  const timeOf = (text: string): number | undefined => {
    const time = parseLineTime(text, now) ?? opening;
    opening = undefined;
    return time;
  };
  const recorder = new OutputRecorder({ ...options, timeOf });
  let lines = 0;
  const commit = (batch: OutputBatch, write: () => void): Promise<void> => {
    signal.throwIfAborted();
    lines += batch.lines.length;
    return patiently(write, signal);
  };
  for await (const piece of all) {
    recorder.write('stdout', piece, now);
    const batch = { ...recorder.drain(now), partialLines: [], openErrors: [] };
    await commit(batch, () => run.append(batch));
  }
  const last = recorder.finish(COMPLETED, now);
  await commit(last, () => run.finish(last, COMPLETED, Date.now()));
  return lines;
}

/** A heading above the first dated line belongs to that date, not to today. */
function firstTime(sample: Buffer, now: number): number | undefined {
  return sample
    .toString()
    .split('\n', LINES_SEARCHED_FOR_A_TIME)
    .map((line) => parseLineTime(stripVTControlCharacters(line.slice(0, 4096)), now))
    .find((time) => time !== undefined);
}

/** `api.log.2.gz` is a run of `api`. */
function nameOf(label: string): string {
  const file = basename(label);
  const name = file.replace(/\.gz$/i, '').replace(/\.(?:log|txt|out|jsonl?|ndjson)(?:[.-]\d+)?$/i, '');
  return printable(name.trim() || file)
    .replaceAll('\t', ' ')
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed();
}

export async function patiently<T>(work: () => T, signal?: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof StoreError && error.code === 'busy') || tries === BUSY_TRIES) throw error;
      await sleep(20, undefined, { signal });
    }
  }
}

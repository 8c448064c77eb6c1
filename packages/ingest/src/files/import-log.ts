import {
  InputError,
  OutputRecorder,
  LogClock,
  type OutputBatch,
  type RecorderOptions,
} from '@console-mcp/core';
import { patiently, type RunWriter } from '@console-mcp/storage';
import { DiskFiles } from '../places/project-files.js';
import { peek } from './log-file.js';

const COMPLETED = { code: 0, signal: null, stopped: false };
/** Without its flag, such a file would seem to import and add no summary or trace. */
const OWN_EXPORTS: [RegExp, string][] = [
  [/^\{"format":\d+,"uuid":/, '--summaries'],
  [/^\{"rawId":/, '--traces'],
];

export interface LogFile {
  /** As the user gave it. */
  label: string;
  /** Gives the text as UTF-8: see `readLogFile`. */
  read(): AsyncGenerator<Buffer>;
  /** Is told what had to be assumed. */
  notify?(message: string): void;
}

/** Stores a whole file as the output of `run`, with the times that its lines bear. Gives the number of lines. */
export async function importLog(
  source: LogFile,
  run: RunWriter,
  options: RecorderOptions = {},
  signal?: AbortSignal,
): Promise<number> {
  // The clock stands still, so that the result does not depend on how fast the file is read.
  const now = Date.now();
  const { sample, all } = await peek(source.read());
  const [, flag] = OWN_EXPORTS.find(([mark]) => mark.test(sample.toString('latin1', 0, 40))) ?? [];
  if (flag) throw new InputError(`${source.label} is not a log. Import it with ${flag}.`);
  const clock = new LogClock(() => now);
  clock.preview(sample);
  const files = options.cwd === undefined ? undefined : new DiskFiles(options.cwd);
  const recorder = new OutputRecorder({ files, ...options, timeOf: clock.timeOf });
  let lines = 0;
  const commit = (batch: OutputBatch, write: () => void): Promise<void> => {
    signal?.throwIfAborted();
    lines += batch.lines.length;
    return patiently(write, { signal });
  };
  for await (const piece of all) {
    recorder.write('stdout', piece, now);
    const batch = { ...recorder.drain(now), partialLines: [], openErrors: [] };
    await commit(batch, () => run.append(batch));
  }
  const last = recorder.finish(COMPLETED, now);
  await commit(last, () => run.finish(last, COMPLETED, Date.now()));
  if (clock.notice) source.notify?.(`${source.label}: ${clock.notice}`);
  return lines;
}

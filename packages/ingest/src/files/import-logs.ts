import {
  InputError,
  OutputRecorder,
  LogClock,
  type Exit,
  type OutputBatch,
  type RecorderOptions,
} from '@console-mcp/core';
import { patiently, type RunStart, type RunWriter, type Writer } from '@console-mcp/storage';
import { DiskFiles } from '../places/project-files.js';
import { peek } from './log-file.js';

const COMPLETED = { code: 0, signal: null, stopped: false };
/** A commit writes dozens of pages, so about this much text goes into one, of one file or of many. */
const COMMIT_BYTES = 1 << 18;
/** Other writers wait while a commit lasts, so it holds no more files than this. */
const COMMIT_FILES = 100;
/** How our own exports begin. Without its flag, such a file would be imported as a plain log. */
const OWN_EXPORTS: [RegExp, string][] = [
  [/^\{"format":\d+,"uuid":/, '--summaries'],
  [/^\{"rawId":/, '--traces'],
];

export interface LogFile {
  /** As the user gave it. */
  label: string;
  /** Gives the text as UTF-8: see `readLogFile`. */
  read(): AsyncGenerator<Buffer>;
  /** Called with a warning about what had to be guessed, such as the order of day and month. */
  notify?(message: string): void;
}

/**
 * Stores each file as a run, with the times that its lines bear. If one fails, or on `signal`, none is kept. Older
 * logs make room once all are stored.
 */
export async function importLogs(
  files: readonly { source: LogFile; start: RunStart }[],
  writer: Writer,
  options: RecorderOptions = {},
  signal?: AbortSignal,
): Promise<{ runId: number; lines: number }[]> {
  const shared = { files: options.cwd === undefined ? undefined : new DiskFiles(options.cwd), ...options };
  const runs: RunWriter[] = [];
  const lines = files.map(() => 0);
  const store = <T>(write: () => T): Promise<T> => {
    signal?.throwIfAborted();
    return patiently(write, { signal });
  };
  let wholeFiles: { start: RunStart; batch: OutputBatch; exit: Exit; bytes: number }[] = [];
  const storeWholeFiles = async (): Promise<void> => {
    if (wholeFiles.length > 0) runs.push(...(await store(() => writer.addRuns(wholeFiles))));
    wholeFiles = [];
  };
  try {
    for (const [index, { source, start }] of files.entries()) {
      let run: RunWriter | undefined;
      for await (const { batch, bytes, isLast } of readBatches(source, shared)) {
        lines[index]! += batch.lines.length;
        if (!run && isLast) {
          wholeFiles.push({ start, batch, exit: COMPLETED, bytes });
          continue;
        }
        await storeWholeFiles();
        if (!run) runs.push((run = await store(() => writer.startRun({ ...start, evict: false }))));
        await store(() => (isLast ? run!.finish(batch, COMPLETED, Date.now()) : run!.append(batch)));
      }
      if (
        wholeFiles.length >= COMMIT_FILES ||
        wholeFiles.reduce((sum, { bytes }) => sum + bytes, 0) >= COMMIT_BYTES
      )
        await storeWholeFiles();
    }
    await storeWholeFiles();
    signal?.throwIfAborted();
    await patiently(() => writer.makeRoom(runs.map(({ id }) => id)));
    return runs.map(({ id }, index) => ({ runId: id, lines: lines[index]! }));
  } catch (error) {
    for (const run of runs) await patiently(() => run.discard());
    throw error;
  }
}

async function* readBatches(
  source: LogFile,
  options: RecorderOptions,
): AsyncGenerator<{ batch: OutputBatch; bytes: number; isLast: boolean }> {
  // The clock stands still, so that the result does not depend on how fast the file is read.
  const now = Date.now();
  const { sample, all } = await peek(source.read());
  const [, flag] = OWN_EXPORTS.find(([mark]) => mark.test(sample.toString('latin1', 0, 40))) ?? [];
  if (flag) throw new InputError(`${source.label} is not a log. Import it with ${flag}.`);
  const clock = new LogClock(() => now);
  clock.preview(sample);
  const recorder = new OutputRecorder({ ...options, timeOf: clock.timeOf });
  let bytes = 0;
  for await (const piece of all) {
    recorder.write('stdout', piece, now);
    if ((bytes += piece.length) < COMMIT_BYTES) continue;
    yield { batch: { ...recorder.drain(now), partialLines: [], openErrors: [] }, bytes, isLast: false };
    bytes = 0;
  }
  yield { batch: recorder.finish(COMPLETED, now), bytes, isLast: true };
  if (clock.notice) source.notify?.(`${source.label}: ${clock.notice}`);
}

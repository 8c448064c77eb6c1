import { stripVTControlCharacters } from 'node:util';
import {
  InputError,
  OutputRecorder,
  parseLineTime,
  type OutputBatch,
  type RecorderOptions,
} from '@console-mcp/core';
import { patiently, type RunWriter } from '@console-mcp/storage';
import { peek } from './log-file.js';

const COMPLETED = { code: 0, signal: null, stopped: false };
const LINES_SEARCHED_FOR_A_TIME = 100;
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
  let opening = firstTime(sample, now);
  const timeOf = (text: string): number | undefined => {
    const time = parseLineTime(text, now) ?? opening;
    opening = undefined;
    return time;
  };
  const recorder = new OutputRecorder({ ...options, timeOf });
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

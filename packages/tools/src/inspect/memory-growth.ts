import type { Run } from '@console-mcp/core';
import type { Store } from '@console-mcp/storage';
import type { ProcessView } from '@console-mcp/traces';

const PERIOD_MS = 120_000;
/** A program's start and its reload take memory, which is no leak. */
const START_MS = 2000;
/** Smaller growth than this is a heap's normal variation. */
const LEAST = { bytes: 3 << 20, shareOverTime: 0.05 };

export interface MemoryGrowth {
  /** 0 where no growth was seen. */
  bytes_per_second: number;
  over_seconds: number;
}

/** By the run's stored samples, or else by the `ms` for which its processes have just been watched. */
export function readMemoryGrowth(
  store: Store,
  run: Run,
  processes: readonly ProcessView[],
  ms: number,
): MemoryGrowth {
  const now = Date.now();
  const since = Math.min(
    now,
    Math.max(now - PERIOD_MS, Date.parse(run.rebuild_time ?? run.start_time) + START_MS),
  );
  const { memoryBytes, stepMs } = store.series({ runId: run.id, since, until: now, now, points: 120 });
  const samples = memoryBytes.flatMap((bytes, at) => (bytes === null ? [] : { bytes, time: at * stepMs }));
  const rate = (bytes: number, period: number) => ({
    bytes_per_second: Math.round((1000 * bytes) / period),
    over_seconds: Math.max(1, Math.round(period / 1000)),
  });
  const [first, last] = [samples[0], samples.at(-1)];
  if (isRising(samples.map(({ bytes }) => bytes)))
    return rate(last!.bytes - first!.bytes, last!.time - first!.time);
  const grown = processes.reduce((sum, { grownBytes }) => sum + grownBytes, 0);
  return grown >= LEAST.bytes ? rate(grown, ms) : rate(0, Math.max(ms, now - since));
}

/** The minimum of each third of the samples is above that of the third before, and the rise is not levelling off. */
function isRising(values: readonly number[]): boolean {
  if (values.length < 3) return false;
  const lowest = (third: number) =>
    Math.min(
      ...values.slice(Math.round((third * values.length) / 3), Math.round(((third + 1) * values.length) / 3)),
    );
  const [early, late] = [lowest(1) - lowest(0), lowest(2) - lowest(1)];
  return (
    early > 0 && late > early / 4 && early + late >= Math.max(LEAST.bytes, LEAST.shareOverTime * lowest(2))
  );
}

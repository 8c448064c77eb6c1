import { count, parseInput, type ToolContext } from '@console-mcp/tools';
import type { SeriesReply } from '../../replies.js';
import { readLineQuery } from './parameters.js';

const MAX_POINTS = 500;

export async function series(parameters: object, context: ToolContext): Promise<SeriesReply> {
  const { start, stepMs, lines, cpuPercent, memoryBytes } = context.store.series({
    ...(await readLineQuery(parameters, context)),
    ...parseInput({ points: count(120, MAX_POINTS, 2) }, parameters),
    now: Date.now(),
  });
  return {
    start: new Date(start).toISOString(),
    step_ms: stepMs,
    lines_by_level: lines,
    cpu_percent: cpuPercent,
    memory_bytes: memoryBytes,
  };
}

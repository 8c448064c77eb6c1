import type { ToolContext } from '@console-mcp/tools';
import type { SeriesReply } from '../../replies.js';
import { readInteger, readPeriod, readScope } from './parameters.js';

const MAX_POINTS = 500;

export async function series(parameters: URLSearchParams, context: ToolContext): Promise<SeriesReply> {
  const { start, stepMs, lines, cpuPercent, memoryBytes } = context.store.series({
    ...(await readScope(parameters, context)),
    ...readPeriod(parameters),
    points: Math.min(readInteger(parameters, 'points', 2) ?? 120, MAX_POINTS),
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

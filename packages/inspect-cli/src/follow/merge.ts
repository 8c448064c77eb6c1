import type { Entry } from '@console-mcp/core';

/** Orders lines by time. Each run's own order holds even where its clock steps back. */
export function mergeByTime<Line extends Pick<Entry, 'process_id' | 'timestamp'>>(
  lines: readonly Line[],
): Line[] {
  const reached = new Map<number, string>();
  const keyed = lines.map((line) => {
    const previous = reached.get(line.process_id) ?? '';
    const time = line.timestamp > previous ? line.timestamp : previous;
    reached.set(line.process_id, time);
    return { line, time };
  });
  return keyed.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time))).map(({ line }) => line);
}

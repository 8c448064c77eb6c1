import type { Run, Summary } from '@console-mcp/core';

/** A summary, or the runs between two summaries. */
export type Block = { summary: Summary } | { runs: Run[] };

export interface Day {
  /** Some time of that day. */
  time: string;
  projects: { name: string | null; blocks: Block[] }[];
}

/** By local day, then by project, the newest first at each step. */
export function arrange(runs: Run[], summaries: Summary[]): Day[] {
  const timeOf = (item: Run | Summary) => ('timestamp' in item ? item.timestamp : item.start_time);
  const days: Day[] = [];
  for (const item of [...summaries, ...runs].sort((a, b) => timeOf(b).localeCompare(timeOf(a)))) {
    const time = timeOf(item);
    if (new Date(days.at(-1)?.time ?? NaN).toDateString() !== new Date(time).toDateString()) {
      days.push({ time, projects: [] });
    }
    const { projects } = days.at(-1)!;
    let project = projects.find(({ name }) => name?.toLowerCase() === item.project?.toLowerCase());
    if (!project) projects.push((project = { name: item.project, blocks: [] }));

    const last = project.blocks.at(-1);
    if ('timestamp' in item) project.blocks.push({ summary: item });
    else if (last && 'runs' in last) last.runs.push(item);
    else project.blocks.push({ runs: [item] });
  }
  return days;
}

import type { Boundary, Changes } from '../log-store.js';

/** Gives the position after which a part's latest build begins, or 0 if it has had no rebuild. */
export function buildStarts(boundaries: readonly Boundary[]): (part: string | null) => number {
  const rebuilds = boundaries.filter(({ first }) => !first);
  return (part) =>
    rebuilds.findLast((one) => one.part === part || (one.part ?? one.tool) === null)?.position ?? 0;
}

/** The rebuilds of some live runs that have finished after a position in each, or are under way. */
export function summariseRebuilds(
  runs: readonly { runId: number; boundaries: readonly Boundary[]; after: number }[],
  part: string | undefined,
): Changes['rebuilds'] {
  const changed: Changes['rebuilds']['changed'] = [];
  const watchers = new Map<string, (typeof changed)[number]>();
  for (const { runId, boundaries, after } of runs) {
    for (const boundary of boundaries.filter((one) => one.part === (part ?? one.part))) {
      if (boundary.first && boundary.tool === null) continue;
      watchers.set(`${runId} ${boundary.part} ${boundary.tool}`, { ...boundary, runId });
      if (!boundary.first && boundary.end && boundary.end.position > after)
        changed.push({ ...boundary, runId });
    }
  }
  changed.push(...[...watchers.values()].filter(({ first, end }) => !first && !end));
  return { changed, watchers: watchers.size };
}

import type { ErrorEvent, OutputBatch, Rebuild } from '@console-mcp/core';
import type { PlacedError } from './pending.js';

/** How many commits back a line can still be named by an error or a rebuild. */
const REMEMBERED_COMMITS = 1000;

/** Where a run's lines and errors lie among the store's positions. A commit makes a new one. */
export interface Placement {
  /** How many lines the run has had. */
  lines: number;
  /** The lines of one commit have consecutive positions. */
  commits: { lineIndex: number; position: number }[];
  /** Errors that readers have seen open, by their first line. They keep their place when they close. */
  openErrors: Map<number | null, Pick<PlacedError, 'position' | 'logId'>>;
  /** Where the latest rebuild of each part began. */
  rebuilds: Map<string | undefined, number>;
}

export type PlacedRebuild = Rebuild & { position: number; endPosition: number | null };

export interface PlacedBatch {
  next: Placement;
  /** How many positions the batch uses. */
  positions: number;
  firstLinePosition: number;
  endPosition: number;
  errors: PlacedError[];
  openErrors: PlacedError[];
  rebuilds: PlacedRebuild[];
}

export function startPlacement(): Placement {
  return { lines: 0, commits: [], openErrors: new Map(), rebuilds: new Map() };
}

/** Places a batch at the positions from `first` on. */
export function placeBatch(
  previous: Placement,
  batch: OutputBatch,
  first: number,
  ends: boolean,
): PlacedBatch {
  // An error that is recognised only after its first line was committed takes a new position, ahead of
  // this batch's lines: a cursor given out meanwhile has not passed it. So does a rebuild's silent end.
  const isLate = ({ lineIndex, fromExit }: Pick<ErrorEvent, 'lineIndex' | 'fromExit'>) =>
    !fromExit && (lineIndex ?? -1) < previous.lines && !previous.openErrors.has(lineIndex);
  const facts = [...batch.errors, ...batch.hints];
  const endsSilently = batch.lines.length === 0 && batch.rebuilds.length > 0;
  const firstLinePosition =
    first + (endsSilently || facts.some(isLate) || batch.openErrors.some(isLate) ? 1 : 0);
  const endPosition = firstLinePosition + batch.lines.length;
  const lines = previous.lines + batch.lines.length;
  const commits =
    batch.lines.length === 0
      ? previous.commits
      : [
          ...previous.commits.slice(-REMEMBERED_COMMITS),
          { lineIndex: previous.lines, position: firstLinePosition },
        ];

  const positionOf = (lineIndex: number | null): number | null => {
    if (lineIndex === null || lineIndex >= lines) return null;
    const commit = commits.findLast((candidate) => candidate.lineIndex <= lineIndex);
    return commit ? commit.position + lineIndex - commit.lineIndex : null;
  };
  const latestRebuilds = new Map(previous.rebuilds);
  const rebuilds = batch.rebuilds.map((rebuild): PlacedRebuild => {
    const { lineIndex, part, end } = rebuild;
    const position = (lineIndex >= lines ? endPosition : (positionOf(lineIndex) ?? 1)) - 1;
    if (!rebuild.first) latestRebuilds.set(part, Math.max(position, latestRebuilds.get(part) ?? 0));
    return { ...rebuild, position, endPosition: end && endPosition - 1 };
  });

  const locate = (event: Pick<ErrorEvent, 'lineIndex' | 'fromExit'>, part: string | undefined) => {
    const seen = event.fromExit ? undefined : previous.openErrors.get(event.lineIndex);
    const logId = seen?.logId ?? positionOf(event.lineIndex);
    const position = seen?.position ?? logId ?? first;
    if (event.fromExit && ends) return { position: endPosition, logId };
    const movesUp =
      isLate(event) && position > Math.max(latestRebuilds.get(part) ?? 0, latestRebuilds.get(undefined) ?? 0);
    return { position: movesUp ? first : position, logId };
  };
  const place = (event: ErrorEvent): PlacedError => {
    const { lineIndex: _, fromExit: __, repeats, ...error } = event;
    const earlier = repeats?.map((one) => ({
      position: locate(one, error.part).position,
      time: Math.round(one.time),
    }));
    return Object.assign(error, locate(event, error.part), {
      time: Math.round(event.time),
      repeats: earlier,
    });
  };

  const openErrors = batch.openErrors.map(place);
  return {
    next: {
      lines,
      commits,
      openErrors: new Map(batch.openErrors.map((event, index) => [event.lineIndex, openErrors[index]!])),
      rebuilds: latestRebuilds,
    },
    positions: endPosition - first + (ends ? 1 : 0),
    firstLinePosition,
    endPosition,
    errors: facts.map(place),
    openErrors,
    rebuilds,
  };
}

import type { ErrorEvent, OutputBatch } from '@console-mcp/core';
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
  rebuildPosition: number;
}

export interface PlacedBatch {
  next: Placement;
  /** How many positions the batch uses. */
  positions: number;
  firstLinePosition: number;
  endPosition: number;
  errors: PlacedError[];
  openErrors: PlacedError[];
}

export function startPlacement(): Placement {
  return { lines: 0, commits: [], openErrors: new Map(), rebuildPosition: 0 };
}

/** Places a batch at the positions from `first` on. */
export function placeBatch(
  previous: Placement,
  batch: OutputBatch,
  first: number,
  ends: boolean,
): PlacedBatch {
  // An error that is recognised only after its first line was committed takes a new position, ahead of
  // this batch's lines: a cursor given out meanwhile has not passed it.
  const isLate = ({ lineIndex, fromExit }: ErrorEvent) =>
    !fromExit && (lineIndex ?? -1) < previous.lines && !previous.openErrors.has(lineIndex);
  const firstLinePosition = first + (batch.errors.some(isLate) || batch.openErrors.some(isLate) ? 1 : 0);
  const endPosition = firstLinePosition + batch.lines.length;
  const commits =
    batch.lines.length === 0
      ? previous.commits
      : [
          ...previous.commits.slice(-REMEMBERED_COMMITS),
          { lineIndex: previous.lines, position: firstLinePosition },
        ];

  const positionOf = (lineIndex: number | null): number | null => {
    if (lineIndex === null || lineIndex >= previous.lines + batch.lines.length) return null;
    const commit = commits.findLast((candidate) => candidate.lineIndex <= lineIndex);
    return commit ? commit.position + lineIndex - commit.lineIndex : null;
  };
  const rebuild = batch.rebuilds.findLast(({ first }) => !first);
  const rebuildPosition = rebuild
    ? (positionOf(rebuild.lineIndex) ?? endPosition) - 1
    : previous.rebuildPosition;

  const place = (event: ErrorEvent): PlacedError => {
    const { fingerprint, message, text, file, line, column, code } = event;
    const seen = event.fromExit ? undefined : previous.openErrors.get(event.lineIndex);
    const logId = seen?.logId ?? positionOf(event.lineIndex);
    let position = seen?.position ?? logId ?? first;
    if (event.fromExit && ends) position = endPosition;
    else if (isLate(event) && position > rebuildPosition) position = first;
    return {
      fingerprint,
      message,
      text,
      file,
      line,
      column,
      code,
      time: Math.round(event.time),
      position,
      logId,
    };
  };
  const openErrors = batch.openErrors.map(place);
  return {
    next: {
      lines: previous.lines + batch.lines.length,
      commits,
      openErrors: new Map(batch.openErrors.map((event, index) => [event.lineIndex, openErrors[index]!])),
      rebuildPosition,
    },
    positions: endPosition - first + (ends ? 1 : 0),
    firstLinePosition,
    endPosition,
    errors: batch.errors.map(place),
    openErrors,
  };
}

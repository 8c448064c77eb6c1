import type { Group } from './group.js';
import { firstWhere } from './timeline.js';

/** One place of an error, once it has been judged by itself. */
interface JudgedPlace {
  error: Group;
  isGone: boolean;
  /** What lies after this position is later than it. */
  since: number;
  isLive: boolean;
}

/** So many of the next places are compared, to find where one has moved. */
const PLACES_COMPARED = 50;

/**
 * While an error still occurs, nothing says that one of its places is fixed: the lines may only have moved. This tells
 * what has become of a place, among all of its `family`, newest first. `movedTo` is the nearest place that is new since.
 */
export function findMove(
  { error, isGone, since, isLive }: JudgedPlace,
  family: readonly Group[],
  latestRunId: number,
): { outcome: 'stays' | 'moved' | 'only weak'; movedTo?: Group } {
  if (!isGone && isLive) return { outcome: 'stays' };
  const end = firstWhere(family, ({ last }) => last.position <= since);
  const from = Math.max(0, end - PLACES_COMPARED);
  const later = [...family.slice(0, Math.min(from, 5)), ...family.slice(from, end)].filter(
    ({ runId, setAside }) =>
      (isGone || runId > error.runId) && (setAside !== 'weak' || runId === latestRunId),
  );
  if (later.length === 0) return { outcome: 'stays' };
  if (isGone && !error.setAside && later.every(({ setAside }) => setAside === 'weak'))
    return { outcome: 'only weak' };
  const distance = ({ file, line }: Group) =>
    file === error.file ? Math.abs((line ?? 0) - (error.line ?? 0)) : 1e9;
  const movedTo = later
    .filter(({ first }) => first.position > since)
    .reduce<Group | undefined>(
      (best, one) => (best && distance(best) <= distance(one) ? best : one),
      undefined,
    );
  return { outcome: isGone || movedTo ? 'moved' : 'stays', movedTo };
}

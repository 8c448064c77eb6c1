import { MAX_ERROR_GROUPS } from './records.js';
import type { ErrorKind } from './types.js';

// Which error groups a run keeps once it has more than `MAX_ERROR_GROUPS`. Lists are in order of first occurrence.

/** Besides its newest groups a run keeps its first ones, since one of them often causes the rest. */
const FIRST_GROUPS = 100;

/** Of the groups in one batch, those that are worth writing. */
export function groupsToStore<Group>(groups: readonly Group[]): Group[] {
  return groups.toSpliced(FIRST_GROUPS, Math.max(0, groups.length - MAX_ERROR_GROUPS));
}

/** Those that last occurred longest ago, but a flood of logged errors does not push out those of a compiler or a test. */
export function groupsToDrop<Group extends { kind: ErrorKind | null; lastPosition: number }>(
  stored: readonly Group[],
): Group[] {
  const newest = stored.reduce((last, { lastPosition }) => Math.max(last, lastPosition), 0);
  const priority = ({ kind, lastPosition }: Group): number =>
    2 * Number(lastPosition === newest) + Number(kind === 'build' || kind === 'test');
  return stored
    .slice(FIRST_GROUPS)
    .sort((a, b) => priority(a) - priority(b) || a.lastPosition - b.lastPosition)
    .slice(0, Math.max(0, stored.length - MAX_ERROR_GROUPS));
}

import {
  and,
  asc,
  eq,
  gt,
  gte,
  inArray,
  isNull,
  lt,
  lte,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { decodeMoments, type Moment } from '../chunks/moments.js';
import { errorGroups, errorOccurrences } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import type { PlacedError } from '../write/pending.js';
import type { Session } from './access.js';
import { inScope, pendingRuns, type Scope } from './runs.js';

/** From a time on, or after a position. */
export type Period = { since: number } | { after: number };

/** The occurrences of one error in one run during a period. */
export interface Sighting {
  fingerprint: string;
  runId: number;
  name: string;
  project: string | null;
  count: number;
  firstPosition: number;
  lastPosition: number;
  firstTime: number;
  lastTime: number;
  /** The id of the group's row, or an error that is still open and so has none. */
  latest: number | PlacedError;
}

export function findSightings(session: Session, scope: Scope, period: Period): Sighting[] {
  const stored = session.db
    .select({
      fingerprint: errorGroups.fingerprint,
      runId: runs.id,
      name: runs.name,
      project: runs.project,
      count: errorGroups.count,
      firstPosition: errorGroups.firstPosition,
      lastPosition: errorGroups.lastPosition,
      firstTime: errorGroups.firstTime,
      lastTime: errorGroups.lastTime,
      latest: errorGroups.id,
    })
    .from(errorGroups)
    .innerJoin(runs, eq(runs.id, errorGroups.runId))
    .where(and(inArray(errorGroups.runId, runsIn(session, scope, period)), endsIn(errorGroups, period)))
    .all()
    .map((group) =>
      isIn({ position: group.firstPosition, time: group.firstTime }, period)
        ? group
        : { ...group, count: countOccurrences(session, group.latest, period) },
    );
  return [...stored, ...openSightings(session, scope, period)];
}

export function openSightings(session: Session, scope: Scope, period: Period): Sighting[] {
  return pendingRuns(session, scope).flatMap(({ id, name, project, pending }) =>
    pending!.errors
      .filter((error) => isIn(error, period))
      .map((error) => ({
        fingerprint: error.fingerprint,
        runId: id,
        name,
        project,
        count: 1,
        firstPosition: error.position,
        lastPosition: error.position,
        firstTime: error.time,
        lastTime: error.time,
        latest: error,
      })),
  );
}

/** The position of the first error after `after`. */
export function firstErrorAfter(session: Session, scope: Scope, after: number): number | undefined {
  let first = Infinity;
  for (const { firstPosition, latest } of findSightings(session, scope, { after })) {
    if (firstPosition > after || typeof latest !== 'number') {
      first = Math.min(first, firstPosition);
      continue;
    }
    const row = session.db
      .select({ moments: errorOccurrences.moments })
      .from(errorOccurrences)
      .where(and(eq(errorOccurrences.groupId, latest), gt(errorOccurrences.lastPosition, after)))
      .orderBy(asc(errorOccurrences.firstPosition))
      .get();
    for (const { position } of decodeMoments(row!.moments))
      if (position > after) first = Math.min(first, position);
  }
  return first < Infinity ? first : undefined;
}

/** Spares reading the groups of all the runs that had ended before the period. */
function runsIn({ db }: Session, scope: Scope, period: Period): SQLWrapper {
  const lasted =
    'since' in period
      ? or(...[runs.storedAt, runs.maxTime, runs.endTime].map((time) => gte(time, period.since)))
      : or(isNull(runs.endPosition), gt(runs.endPosition, period.after));
  return db
    .select({ id: runs.id })
    .from(runs)
    .where(and(inScope(scope), lasted));
}

function countOccurrences({ db }: Session, groupId: number, period: Period): number {
  const table = errorOccurrences;
  const beginsBefore =
    'since' in period ? lt(table.firstTime, period.since) : lte(table.firstPosition, period.after);
  const rows = db
    .select({ count: table.count, moments: sql<Buffer | null>`iif(${beginsBefore}, ${table.moments}, NULL)` })
    .from(table)
    .where(and(eq(table.groupId, groupId), endsIn(table, period)))
    .all();
  const countOf = ({ count, moments }: (typeof rows)[number]) =>
    moments ? decodeMoments(moments).filter((moment) => isIn(moment, period)).length : count;
  return rows.reduce((sum, row) => sum + countOf(row), 0);
}

function isIn({ position, time }: Moment, period: Period): boolean {
  return 'since' in period ? time >= period.since : position > period.after;
}

function endsIn(table: typeof errorGroups | typeof errorOccurrences, period: Period): SQL {
  return 'since' in period ? gte(table.lastTime, period.since) : gt(table.lastPosition, period.after);
}

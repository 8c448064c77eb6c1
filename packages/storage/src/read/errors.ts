import type { ErrorDetails, ErrorFacts, ErrorQuery, LogStore, Scope, Sighting } from '@console-mcp/core';
import { and, eq, lt, max, sql } from 'drizzle-orm';
import { errorGroups } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import { readSeenBefore } from '../summaries/links.js';
import { isAmong } from '../summaries/rows.js';
import { IS_HINT } from '../write/errors.js';
import type { Session } from './access.js';
import { readBoundaries } from './boundaries.js';
import { checkPosition, cursorAt, positionOf } from './cursor.js';
import { readAliases, runsFrom, splitRuns } from './judged-runs.js';
import { findSightings, firstSightings, ranDuring, summariseRuns } from './occurrences.js';
import type { Period, SightingKey } from './occurrences.js';
import { inScope, liveRuns, selectRuns, toRun } from './runs.js';

/** An error, or else the last summary or exit of a run that has none. */
const IS_COUNTED = sql.raw(`(NOT ${IS_HINT} OR (role IN ('summary', 'exit') AND NOT EXISTS
  (SELECT 1 FROM error_groups AS other WHERE other.run_id = error_groups.run_id
     AND (NOT ${IS_HINT} OR (role IN ('summary', 'exit') AND other.id > error_groups.id)))))`);

export function readErrorFacts(session: Session, query: ErrorQuery): ErrorFacts {
  const { since, orRecorded, cursor, allHints = false, ...asked } = query;
  const aliases = readAliases(session, asked);
  const scope = { ...asked, aliases: asked.process === undefined ? [] : aliases.get(asked.process) };
  const mark = positionOf(cursor);
  const position = checkPosition(session, mark);
  const period: Period = since === undefined ? { after: mark ?? 0 } : { since, orRecorded };
  const { judged, earlier: rest } = splitRuns(session, ranDuring(scope, period));
  const listed = findSightings(session, scope, period, allHints, judged);
  const { sightings: repeated, others } = summariseRuns(session, rest, period, listed);
  const keys = new Set([...listed, ...repeated].map(identify));
  const standing = (since === undefined ? [] : liveRuns(session, scope))
    .filter((run) => (run.minTime ?? Infinity) < since!)
    .flatMap((run) => findSightings(session, { runId: run.id }, { after: 0 }))
    .filter((sighting) => !keys.has(identify(sighting)));
  const current = [...listed, ...standing.map(uncounted)];
  for (const sighting of standing) keys.add(identify(sighting));
  const earliest = firstSightings(session, current).filter(
    (sighting) => !keys.has(identify(sighting)) && sighting.runId <= (scope.runId ?? Infinity),
  );
  const sightings = [...current, ...repeated, ...earliest.map(uncounted)];
  const runsOf = (some: Sighting[]) => [...new Set(some.map(({ runId }) => runId))];
  const ids = [...runsOf(sightings), ...runsFrom(session, runsOf(current), aliases, scope)];
  const rows = selectRuns(session, isAmong(runs.id, ids)).reverse();
  const boundaries = readBoundaries(session, rows);
  return {
    cursor: cursorAt(position),
    sightings,
    earlier: others,
    histories: rows.map((row) => ({
      run: toRun(row),
      start: row.startPosition,
      boundaries: boundaries.get(row.id)!,
      mark,
    })),
  };
}

export function describeErrors(
  { db, connection }: Session,
  sightings: Parameters<LogStore['describeErrors']>[0],
): ErrorDetails[] {
  const keys = sightings.map(({ key }) => key as SightingKey);
  const seenBefore = readSeenBefore(
    db,
    sightings.map(({ fingerprint, fingerprints = [fingerprint], message }, index) => ({
      fingerprints,
      message,
      project: keys[index]!.project,
    })),
  );
  // Drizzle takes far longer to build this for each error than SQLite takes to answer it.
  const details = connection.statement<Omit<ErrorDetails, 'seen_before'>>(
    'SELECT text, column_number AS "column", code FROM error_groups WHERE id = ?',
  );
  return keys.map(({ latest }, index) => {
    const row = typeof latest === 'number' ? details.get(latest) : latest;
    // It may have been pruned since it was listed.
    const { text = sightings[index]!.message, column = null, code = null } = row ?? {};
    return { text, column, code, seen_before: seenBefore[index]! };
  });
}

export function countErrors({ db }: Session, { before, ...scope }: Scope & { before?: number }): number {
  const groups = db
    .select({ last: max(errorGroups.lastTime) })
    .from(errorGroups)
    .innerJoin(runs, eq(runs.id, errorGroups.runId))
    .where(
      and(
        inScope(scope),
        IS_COUNTED,
        scope.part === undefined ? undefined : eq(errorGroups.part, scope.part),
      ),
    )
    .groupBy(runs.name, runs.root, runs.project, errorGroups.part, sql`substr(${errorGroups.key}, 1, 12)`)
    .having(before === undefined ? undefined : lt(max(errorGroups.lastTime), before));
  return db.get<{ total: number }>(sql`SELECT count(*) AS total FROM ${groups}`).total;
}

function identify({ key, runId, fingerprint }: Sighting): number | string {
  const { latest } = key as SightingKey;
  return typeof latest === 'number' ? latest : `${runId} ${fingerprint} ${latest.position}`;
}

function uncounted(sighting: Sighting): Sighting {
  return { ...sighting, count: 0 };
}

import { isHint, canChangeReport, type Scope, type Sighting } from '@console-mcp/core';
import {
  and,
  asc,
  eq,
  getTableColumns,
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
import { isAmong } from '../summaries/rows.js';
import { IS_HINT } from '../write/errors.js';
import type { PlacedError } from '../write/pending.js';
import type { Session } from './access.js';
import { inScope, partOf, pendingRuns, type RunRow } from './runs.js';

/** From a time on, or after a position. With `orRecorded`, also what was stored from that time on. */
export type Period = { since: number; orRecorded?: boolean } | { after: number };

/** `latest` is the id of the group's row, or an error that is still open and so has none. */
export interface SightingKey {
  latest: number | PlacedError;
  project: string | null;
}

const MAX_REPEATED = 500;

const { text: _text, ...GROUP } = getTableColumns(errorGroups);

/** Complaints and suspects are many. They count where something failed, or to show that an error is still printed. */
const mayBeReported = (
  runIds: SQLWrapper,
): SQL => sql`(ifnull(${errorGroups.role}, '') NOT IN ('complaint', 'suspect') OR ${runs.status} <> 'completed'
  OR ${runs.id} IN (SELECT run_id FROM error_groups WHERE run_id IN ${runIds} AND role IN ('summary', 'exit'))
  OR substr(${errorGroups.key}, 1, 12) IN (
    SELECT substr(fingerprint, 1, 12) FROM error_groups JOIN runs ON runs.id = run_id
    WHERE run_id IN ${runIds} AND (role IS NULL OR status = 'failed')))`;

/** The weak facts of a run with errors of its own are not read once its command has been run three more times. */
function isNotSuperseded(runIds: SQLWrapper): SQL {
  return sql`(role IN ('summary', 'exit', 'passed') OR NOT ${sql.raw(IS_HINT)} OR ${errorGroups.runId} NOT IN (
    SELECT id FROM runs AS own WHERE id IN ${runIds} AND status <> 'running'
      AND EXISTS (SELECT 1 FROM runs WHERE name = own.name AND id > own.id AND command = own.command AND cwd IS own.cwd
                  LIMIT 1 OFFSET 2)
      AND EXISTS (SELECT 1 FROM error_groups WHERE run_id = own.id AND NOT ${sql.raw(IS_HINT)})))`;
}

/** The occurrences of each error, in each part of each run, during a period. */
export function findSightings(
  session: Session,
  scope: Scope,
  period: Period,
  allHints = true,
  among?: number[],
): Sighting[] {
  const recordedSince = 'since' in period && period.orRecorded ? period.since : Number.MAX_SAFE_INTEGER;
  const isListed = or(endsIn(errorGroups, period), gte(errorGroups.storedAt, recordedSince));
  const runIds = session.db
    .select({ id: runs.id })
    .from(runs)
    .where(among ? isAmong(runs.id, among) : ranDuring(scope, period));
  const stored = selectGroups(
    session,
    and(
      inArray(errorGroups.runId, runIds),
      isListed,
      allHints ? undefined : and(mayBeReported(runIds), isNotSuperseded(runIds)),
    ),
  );
  const counted = stored.map((row) => {
    const sighting = toSighting(row);
    // The lines of a log that was read bear their own times, and were all recorded at once.
    const isRecorded =
      (row.storedAt ?? 0) >= recordedSince && (row.pid === null || !isIn(sighting.last, period));
    if (isRecorded || isIn(sighting.first, period)) return sighting;
    return { ...sighting, count: countOccurrences(session, row.id, period) };
  });
  const open = pendingRuns(session, scope).flatMap((run) =>
    run
      .pending!.errors.filter(
        (error) => isIn(error, period) || (run.pid === null && run.storedAt >= recordedSince),
      )
      .map((error) => openSighting(run, error)),
  );
  return [...counted, ...open];
}

/** The earliest sighting of each of these errors, in each process and part. */
export function firstSightings(session: Session, sightings: readonly Sighting[]): Sighting[] {
  const keys = [...new Set(sightings.flatMap((one) => (isHint(one) ? [] : one.fingerprint)))];
  if (keys.length === 0) return [];
  // A key goes on with a space, and `!` is the next character after that.
  const ids = sql`(SELECT min(groups.id) FROM json_each(${JSON.stringify(keys)}) AS sought
    CROSS JOIN error_groups AS groups ON groups.fingerprint BETWEEN sought.value AND sought.value || '!'
    CROSS JOIN runs ON runs.id = groups.run_id
    GROUP BY sought.value, groups.part, runs.name, runs.root, runs.project)`;
  const open = pendingRuns(session, {}).flatMap((run) =>
    run
      .pending!.errors.filter(({ fingerprint }) => keys.includes(fingerprint))
      .map((error) => openSighting(run, error)),
  );
  return [...selectGroups(session, sql`${errorGroups.id} IN ${ids}`).map(toSighting), ...open];
}

/**
 * What the runs that are not judged add to a period. Where one of their errors is `known` from a later run, one sighting
 * stands for all its occurrences. The others are counted by process.
 */
export function summariseRuns(
  session: Session,
  runIds: readonly number[],
  period: Period,
  known: readonly Sighting[],
): { sightings: Sighting[]; others: Record<string, number> } {
  if (runIds.length === 0) return { sightings: [], others: {} };
  const fingerprint = sql`substr(${errorGroups.key}, 1, 12)`;
  const isKnown = sql`${fingerprint} IN (SELECT value FROM json_each(${JSON.stringify(known.map((one) => one.fingerprint))}))`;
  const sums = session.db.all<{
    key: string | null;
    name: string;
    id: number;
    count: number;
    errors: number;
  }>(
    sql`SELECT iif(${isKnown}, fingerprint, NULL) AS key, name, min(error_groups.id) AS id, sum(count) AS count,
          count(DISTINCT ${fingerprint}) AS errors
        FROM error_groups JOIN runs ON runs.id = run_id
        WHERE ${isAmong(errorGroups.runId, runIds)} AND ${endsIn(errorGroups, period)} AND NOT ${sql.raw(IS_HINT)}
        GROUP BY 1, name, iif(key IS NULL, NULL, root), iif(key IS NULL, NULL, project) ORDER BY 4 DESC`,
  );
  const counts = new Map(
    sums
      .filter(({ key }) => key !== null)
      .slice(0, MAX_REPEATED)
      .map(({ id, count }) => [id, count]),
  );
  const rows = selectGroups(session, isAmong(errorGroups.id, [...counts.keys()]));
  return {
    sightings: rows.map((row) => ({ ...toSighting(row), count: counts.get(row.id)! })),
    others: Object.fromEntries(
      sums.flatMap(({ key, name, errors }) => (key === null ? [[name, errors]] : [])),
    ),
  };
}

function selectGroups({ db }: Session, where: SQL | undefined) {
  return db
    .select({ ...GROUP, project: runs.project, parts: runs.parts, pid: runs.pid })
    .from(errorGroups)
    .innerJoin(runs, eq(runs.id, errorGroups.runId))
    .where(where)
    .all();
}

function toSighting(row: ReturnType<typeof selectGroups>[number]): Sighting {
  const { runId, tool, test, message, file, line, count } = row;
  return {
    runId,
    tool,
    test,
    message,
    file,
    line,
    count,
    total: count,
    kind: row.kind ?? 'runtime',
    title: row.title ?? undefined,
    code: row.code,
    traits: row.traits ?? undefined,
    firstLine: row.firstLine ?? undefined,
    messages: row.messages ?? undefined,
    fingerprint: row.key.split(' ', 1)[0]!,
    part: partOf(row, row.part),
    first: { position: row.firstPosition, time: row.firstTime },
    last: { position: row.lastPosition, time: row.lastTime },
    logId: row.logId,
    key: { latest: row.id, project: row.project } satisfies SightingKey,
  };
}

function openSighting(run: RunRow, error: PlacedError): Sighting {
  const {
    fingerprint,
    kind = 'runtime',
    tool = null,
    test = null,
    message,
    file,
    line,
    traits,
    position,
    time,
    logId,
  } = error;
  return {
    ...{
      runId: run.id,
      fingerprint,
      kind,
      tool,
      test,
      message,
      file,
      line,
      traits,
      logId,
      count: 1,
      total: 1,
    },
    title: error.title,
    code: error.code,
    part: partOf(run, error.part),
    first: { position, time },
    last: { position, time },
    key: { latest: error, project: run.project } satisfies SightingKey,
  };
}

/** The position of the first error after `after`. */
export function firstErrorAfter(session: Session, scope: Scope, after: number): number | undefined {
  let first = Infinity;
  for (const sighting of findSightings(session, scope, { after }, false)) {
    if (!canChangeReport(sighting) || sighting.part !== (scope.part ?? sighting.part)) continue;
    const { latest } = sighting.key as SightingKey;
    if (sighting.first.position > after || typeof latest !== 'number') {
      first = Math.min(first, sighting.first.position);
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
export function ranDuring(scope: Scope, period: Period): SQL | undefined {
  const lasted =
    'since' in period
      ? or(...[runs.storedAt, runs.maxTime, runs.endTime].map((time) => gte(time, period.since)))
      : or(isNull(runs.endPosition), gt(runs.endPosition, period.after));
  return and(inScope(scope), lasted);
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

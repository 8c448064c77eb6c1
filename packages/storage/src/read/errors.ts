import type { ErrorGroup, ErrorStatus, Run } from '@console-mcp/core';
import { eq, min, sql } from 'drizzle-orm';
import { errorGroups } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import { withSeenBefore } from '../summaries/links.js';
import type { Session } from './access.js';
import { checkPosition } from './cursor.js';
import { findSightings, type Period, type Sighting } from './occurrences.js';
import { buildStart, iso, latestRunOf, liveRuns, toRun, type RunRow, type Scope } from './runs.js';

/** Errors this close together are one report, such as a compiler's, and keep the order of printing. */
const REPORT_MS = 5000;

export interface ErrorQuery extends Scope {
  /** Epoch milliseconds. The errors of a live run's latest build are listed however old they are. */
  since: number;
  /** The position that a status is judged by. By default it is the start of the process's latest build. */
  boundary?: number;
  limit?: number;
  /** By default those that still occur come first, the newest report on top. */
  order?: 'count';
}

export interface ErrorReport {
  total: number;
  counts: Record<ErrorStatus, number>;
  errors: ErrorGroup[];
  /** The latest run of each process that `errors` names. */
  runs: Run[];
  position: number;
}

export function recentErrors(session: Session, query: ErrorQuery): ErrorReport {
  const recent = findSightings(session, query, { since: query.since });
  const listed = new Set(recent.map(groupKey));
  const standing = liveRuns(session, query)
    .filter((run) => (run.minTime ?? Infinity) < query.since)
    .flatMap((run) => findSightings(session, { runId: run.id }, { after: buildStart(run) }))
    .filter((sighting) => !listed.has(groupKey(sighting)));
  return report(session, [...recent, ...standing], query);
}

export function errorsIn(session: Session, scope: Scope, period: Period, query: Judging): ErrorReport {
  return report(session, findSightings(session, scope, period), query);
}

type Judging = Pick<ErrorQuery, 'boundary' | 'limit' | 'order'>;
type Group = Sighting & { status: ErrorStatus; run: RunRow };

function report(
  session: Session,
  sightings: Sighting[],
  { boundary, limit = 20, order }: Judging,
): ErrorReport {
  const position = checkPosition(session, boundary);
  const latestRuns = new Map<string, RunRow>();
  const groups = mergeRuns(session, sightings).map((group): Group => {
    const key = JSON.stringify([group.name, group.project]);
    const run = latestRuns.get(key) ?? latestRunOf(session, group.name, group.project)!;
    latestRuns.set(key, run);
    return { ...group, run, status: statusOf(group, boundary ?? buildStart(run)) };
  });
  const having = (status: ErrorStatus) => groups.filter((group) => group.status === status);
  const occurring = groups.filter(({ status }) => status !== 'not_seen');
  const ordered = [...newestReportFirst(occurring), ...newestReportFirst(having('not_seen'))];
  const shown = (order === 'count' ? ordered.sort((a, b) => b.count - a.count) : ordered).slice(0, limit);
  return {
    total: groups.length,
    counts: {
      new: having('new').length,
      recurring: having('recurring').length,
      not_seen: having('not_seen').length,
    },
    errors: withSeenBefore(
      session.db,
      shown.map((group) => describe(session, group)),
    ),
    runs: [...new Set(shown.map(({ run }) => run))].map(toRun),
    position,
  };
}

function groupKey({
  name,
  project,
  fingerprint,
}: Pick<Sighting, 'name' | 'project' | 'fingerprint'>): string {
  return JSON.stringify([name, project, fingerprint]);
}

/** One sighting for each error of a process and project, reaching back to its first stored occurrence. */
function mergeRuns({ db }: Session, sightings: Sighting[]): Sighting[] {
  const groups = new Map<string, Sighting>();
  const reachBack = (
    group: Sighting,
    earlier: { firstPosition: number | null; firstTime: number | null },
  ) => {
    group.firstPosition = Math.min(group.firstPosition, earlier.firstPosition ?? Infinity);
    group.firstTime = Math.min(group.firstTime, earlier.firstTime ?? Infinity);
  };
  for (const sighting of sightings.sort((a, b) => b.lastPosition - a.lastPosition)) {
    const group = groups.get(groupKey(sighting));
    if (group) {
      group.count += sighting.count;
      reachBack(group, sighting);
    } else {
      groups.set(groupKey(sighting), sighting);
    }
  }
  const fingerprints = JSON.stringify([...groups.values()].map(({ fingerprint }) => fingerprint));
  const firsts = db
    .select({
      name: runs.name,
      project: runs.project,
      fingerprint: errorGroups.fingerprint,
      firstPosition: min(errorGroups.firstPosition),
      firstTime: min(errorGroups.firstTime),
    })
    .from(errorGroups)
    .innerJoin(runs, eq(runs.id, errorGroups.runId))
    .where(sql`${errorGroups.fingerprint} IN (SELECT value FROM json_each(${fingerprints}))`)
    .groupBy(errorGroups.fingerprint, runs.name, runs.project);
  for (const first of groups.size > 0 ? firsts.all() : []) {
    const group = groups.get(groupKey(first));
    if (group) reachBack(group, first);
  }
  return [...groups.values()];
}

function statusOf({ firstPosition, lastPosition }: Sighting, boundary: number): ErrorStatus {
  if (lastPosition <= boundary) return 'not_seen';
  return firstPosition <= boundary ? 'recurring' : 'new';
}

function newestReportFirst(newestFirst: Group[]): Group[] {
  const reports: Group[][] = [];
  for (const group of newestFirst) {
    const newest = reports.at(-1)?.[0];
    if (newest?.runId === group.runId && newest.lastTime - group.lastTime < REPORT_MS)
      reports.at(-1)!.push(group);
    else reports.push([group]);
  }
  return reports.flatMap((groups) => groups.reverse());
}

function describe(session: Session, group: Group): ErrorGroup {
  const { message, text, file, line, column, code, logId } =
    typeof group.latest === 'number'
      ? session.db.select().from(errorGroups).where(eq(errorGroups.id, group.latest)).get()!
      : group.latest;
  return {
    fingerprint: group.fingerprint,
    status: group.status,
    count: group.count,
    process_name: group.name,
    process_id: group.runId,
    project: group.project,
    first_seen: iso(group.firstTime),
    last_seen: iso(group.lastTime),
    message,
    text,
    file,
    line,
    column,
    code,
    log_id: logId,
    seen_before: [],
  };
}

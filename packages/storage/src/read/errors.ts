import type { ErrorGroup, ErrorStatus, Run } from '@console-mcp/core';
import { eq, min, sql } from 'drizzle-orm';
import { errorGroups } from '../schema/errors.js';
import { runs } from '../schema/runs.js';
import { withSeenBefore } from '../summaries/links.js';
import type { Session } from './access.js';
import { checkPosition } from './cursor.js';
import { inheritProjects } from './heirs.js';
import { findSightings, openSightings, type Period, type Sighting } from './occurrences.js';
import { buildStart, iso, latestRunsOf, liveRuns, toRun, type RunRow, type Scope } from './runs.js';

/** Errors this close together are one report, such as a compiler's, and keep the order of printing. */
const REPORT_MS = 5000;

export interface ErrorQuery extends Scope {
  /** Epoch milliseconds. The errors of a live run's latest build are listed however old they are. */
  since: number;
  /** The position that a status is judged by. By default it is the start of the process's latest build. */
  boundary?: number;
  limit?: number;
}

export interface ErrorReport {
  total: number;
  counts: Record<ErrorStatus, number>;
  /** Those that still occur come first, the newest report on top. */
  errors: ErrorGroup[];
  /** The latest run of each process that `errors` names. */
  runs: Run[];
  position: number;
}

export function recentErrors(session: Session, query: ErrorQuery): ErrorReport {
  return report(session, recentSightings(session, query), query);
}

export function errorsIn(session: Session, scope: Scope, period: Period, query: Judging): ErrorReport {
  return report(session, findSightings(session, scope, period), query);
}

/** For each process, how many groups it has and the most frequent of them. */
export function topErrors(
  session: Session,
  query: ErrorQuery,
  limit: number,
): Map<string, { total: number; errors: ErrorGroup[] }> {
  const tops = new Map<string, { total: number; errors: ErrorGroup[] }>();
  const groups = judge(session, recentSightings(session, query), query.boundary);
  const shown = groups
    .sort((a, b) => b.count - a.count)
    .filter(({ name }) => {
      if (!tops.has(name)) tops.set(name, { total: 0, errors: [] });
      return ++tops.get(name)!.total <= limit;
    });
  for (const error of describeAll(session, shown)) tops.get(error.process_name)!.errors.push(error);
  return tops;
}

function recentSightings(session: Session, query: ErrorQuery): Sighting[] {
  const recent = findSightings(session, query, { since: query.since });
  const listed = new Set(recent.map(groupKey));
  const standing = liveRuns(session, query)
    .filter((run) => (run.minTime ?? Infinity) < query.since)
    .flatMap((run) => findSightings(session, { runId: run.id }, { after: buildStart(run) }))
    .filter((sighting) => !listed.has(groupKey(sighting)));
  return [...recent, ...standing];
}

type Judging = Pick<ErrorQuery, 'boundary' | 'limit'>;
type Group = Sighting & { status: ErrorStatus; run: RunRow };

function report(session: Session, sightings: Sighting[], { boundary, limit = 20 }: Judging): ErrorReport {
  const position = checkPosition(session, boundary);
  const groups = judge(session, sightings, boundary);
  const having = (status: ErrorStatus) => groups.filter((group) => group.status === status);
  const shown = groups.slice(0, limit);
  return {
    total: groups.length,
    counts: {
      new: having('new').length,
      recurring: having('recurring').length,
      not_seen: having('not_seen').length,
    },
    errors: describeAll(session, shown),
    runs: [...new Set(shown.map(({ run }) => run))].map(toRun),
    position,
  };
}

/** Gives each group its status, in the order of a report. */
function judge(session: Session, sightings: Sighting[], boundary: number | undefined): Group[] {
  if (sightings.length === 0) return [];
  const processKey = ({ name, project }: Pick<RunRow, 'name' | 'project'>) => JSON.stringify([name, project]);
  const names = [...new Set(sightings.map(({ name }) => name))];
  const latest = new Map(latestRunsOf(session, names).map((run) => [processKey(run), run]));
  const groups = mergeRuns(session, inheritProjects(session, sightings)).map((group): Group => {
    const run = latest.get(processKey(group))!;
    return { ...group, run, status: statusOf(group, boundary ?? buildStart(run)) };
  });
  return [
    ...newestReportFirst(groups.filter(({ status }) => status !== 'not_seen')),
    ...newestReportFirst(groups.filter(({ status }) => status === 'not_seen')),
  ];
}

function groupKey({
  name,
  project,
  fingerprint,
}: Pick<Sighting, 'name' | 'project' | 'fingerprint'>): string {
  return JSON.stringify([name, project, fingerprint]);
}

/** One sighting for each error of a process and project, reaching back to its first stored occurrence. */
function mergeRuns(session: Session, sightings: Sighting[]): Sighting[] {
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
  const firsts = session.db
    .select({
      runId: sql<number>`min(${runs.id})`,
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
  const open = openSightings(session, {}, { after: 0 });
  for (const first of inheritProjects(session, [...firsts.all(), ...open])) {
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

function describeAll(session: Session, groups: readonly Group[]): ErrorGroup[] {
  const described = groups.map((group) => describe(session, group));
  return withSeenBefore(session.db, described);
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

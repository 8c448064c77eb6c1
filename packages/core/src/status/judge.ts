import type { ErrorFacts, RunHistory, Sighting } from '../log-store.js';
import type { ErrorStatus, Run } from '../records.js';
import { findEvidence, isOwnRebuild } from './evidence.js';
import { inReportOrder } from './order.js';

/** One error of one process, root and part, with what has become of it. */
export interface Verdict {
  /** The latest sighting, with the count and the first occurrence of them all. */
  error: Sighting;
  status: ErrorStatus;
  checked: boolean;
  note: string | null;
  /** For `not_seen`: only what lies after this position can show that it is fixed. */
  since: number;
  /** The run of its latest occurrence, and the latest run of its process. */
  own: Run;
  latest: Run;
  /** It ended its run, or brought its part down. */
  fatal: boolean;
  /** It had gone before the latest rebuild, or before the cursor. */
  stale: boolean;
  /** It is stale, or is not seen in a process that is no longer the current work. */
  old: boolean;
  /** In a cluster: the machines that have it with this status. */
  hosts?: string[];
}

/** Gives each error of the facts its status, the most pressing first. */
export function judgeErrors(facts: ErrorFacts): Verdict[] {
  const processes = sortIntoProcesses(facts.histories);
  const byRun = new Map<number, Sighting[]>();
  for (const sighting of facts.sightings)
    if (!byRun.get(sighting.runId)?.push(sighting)) byRun.set(sighting.runId, [sighting]);
  const errorsIn = (runId: number, after: number) =>
    byRun.get(runId)?.filter(({ last }) => last.position > after) ?? [];

  const verdicts = processes.flatMap((histories) => {
    const sightings = histories.flatMap(({ run }) => byRun.get(run.id) ?? []);
    const lastOfPart = new Map<string, Sighting>();
    return mergeSightings(sightings).flatMap((error) => {
      const from = histories.findIndex(({ run }) => run.id === error.runId);
      const own = histories[from]!;
      const verdict = judge(error, histories.slice(from), errorsIn);
      const place = `${error.runId} ${error.part}`;
      if (!lastOfPart.has(place)) lastOfPart.set(place, error);
      const fatal = lastOfPart.get(place) === error && error.kind === 'runtime' && hasFallen(own.run, error);
      // What a live run broke on is listed however old it is.
      if (error.count === 0 && (own.run.status !== 'running' || verdict.status === 'not_seen')) return [];
      return { ...verdict, error, own: own.run, latest: histories.at(-1)!.run, fatal };
    });
  });
  return joinHosts(inReportOrder(verdicts));
}

/** One error on many machines is one group. The most pressing speaks for it, so one that is fixed hides no other. */
function joinHosts(verdicts: Verdict[]): Verdict[] {
  const joined = new Map<unknown, Verdict>();
  for (const verdict of verdicts) {
    const { error, own, status } = verdict;
    const key =
      own.host === undefined
        ? verdict
        : JSON.stringify([own.name, own.project, error.part, error.fingerprint]);
    const first = joined.get(key);
    if (!first) joined.set(key, own.host === undefined ? verdict : { ...verdict, hosts: [own.host] });
    if (!first || (first.status === 'not_seen') !== (status === 'not_seen')) continue;
    first.error.count += error.count;
    first.error.first = { ...first.error.first, time: Math.min(first.error.first.time, error.first.time) };
    if (!first.hosts!.includes(own.host!)) first.hosts!.push(own.host!);
    if (first.checked && !verdict.checked)
      Object.assign(first, { checked: false, note: `on ${own.host}, ${verdict.note}` });
  }
  return [...joined.values()];
}

function judge(
  error: Sighting,
  histories: RunHistory[],
  errorsIn: (runId: number, after: number) => Sighting[],
): Pick<Verdict, 'status' | 'checked' | 'note' | 'since' | 'stale'> {
  const { run, start, boundaries, mark } = histories[0]!;
  const { first, last } = error;
  const stands = (boundary: number, note: string | null = null) => ({
    status: first.position <= boundary ? ('recurring' as const) : ('new' as const),
    checked: false,
    note,
    since: last.position,
    stale: false,
  });
  if (mark !== undefined && last.position > mark) return stands(mark);

  const { passes, reason } = findEvidence(error, histories, errorsIn);
  if (passes.length > 0) {
    const { checked, note } = passes.find((pass) => pass.checked) ?? passes.at(-1)!;
    const since = passes[0]!.position;
    const stale = mark === undefined ? passes.length > 1 && checked : since < mark && checked;
    return { status: 'not_seen', checked, note, since, stale: stale || passes.length > 3 };
  }
  if (mark === undefined) {
    const build = boundaries.findLast(
      (boundary) => !boundary.first && boundary.position < last.position && isOwnRebuild(boundary, error),
    );
    return stands(build?.position ?? start, reason && `still stands: ${reason}`);
  }
  // A cursor stands in for the rebuilds of a watcher that we do not know. One that we know has to speak itself.
  const isLive = run.status === 'running';
  const waits = isLive && (error.kind === 'runtime' ? hasFallen(run, error) : error.tool !== null);
  if (waits || (reason !== undefined && (error.kind !== 'runtime' || !isLive)))
    return stands(mark, `still stands: ${reason ?? 'nothing has rebuilt since'}`);
  const note = isLive
    ? 'nothing shows that this code ran again; repeat what caused it'
    : `nothing has run since; repeat ${run.command}`;
  return { status: 'not_seen', checked: false, note, since: mark, stale: false };
}

function hasFallen({ status, parts }: Run, { part }: Sighting): boolean {
  const isDown = parts.some(({ name, status }) => name === part && status === 'down');
  return isDown || (status === 'failed' && !parts.some(({ status }) => status === 'down'));
}

/** Runs are compared within one host, name, root and project. One that has neither joins the next run of its name. */
function sortIntoProcesses(histories: readonly RunHistory[]): RunHistory[][] {
  const processes = new Map<string, RunHistory[]>();
  const nextOfName = new Map<string, string>();
  for (const history of histories.toReversed()) {
    const { root, project, host = '' } = history.run;
    const name = `${host}\n${history.run.name}`;
    const key = (root ?? project) === null ? (nextOfName.get(name) ?? name) : `${name}\n${root}\n${project}`;
    nextOfName.set(name, key);
    if (!processes.get(key)?.push(history)) processes.set(key, [history]);
  }
  return [...processes.values()].map((newestFirst) => newestFirst.reverse());
}

/** One sighting for each error and part, newest first. A run whose parts were not recognised joins any part. */
function mergeSightings(sightings: Sighting[]): Sighting[] {
  const groups = new Map<string, Sighting[]>();
  const merged: Sighting[] = [];
  for (const sighting of sightings.sort((a, b) => b.last.position - a.last.position)) {
    const { fingerprint, part, runId, first } = sighting;
    const alike = groups.get(fingerprint) ?? [];
    const group =
      alike.find((other) => other.part === part) ??
      alike.find((other) => other.runId !== runId && (other.part === null || part === null));
    if (!group) {
      merged.push({ ...sighting });
      groups.set(fingerprint, [...alike, merged.at(-1)!]);
      continue;
    }
    group.count += sighting.count;
    group.first = {
      position: Math.min(group.first.position, first.position),
      time: Math.min(group.first.time, first.time),
    };
  }
  return merged;
}

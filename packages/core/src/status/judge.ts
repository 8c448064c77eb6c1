import { groupBy } from '../group-by.js';
import type { ErrorFacts, RunHistory, Sighting } from '../log-store.js';
import type { ErrorStatus, Run } from '../records.js';
import { findEvidence, isOwnRebuild } from './evidence.js';
import { earliest, groupFacts, type Group } from './group.js';
import { inReportOrder } from './order.js';
import { selectFacts } from './select.js';

/** One error of one process, root and part, with what has become of it. */
export interface Verdict {
  error: Group;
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
  /** It has occurred after the query's cursor. */
  isAfterCursor: boolean;
  /** In a cluster: the machines that have it with this status. */
  hosts?: string[];
}

type Draft = Omit<Verdict, 'old'>;

export interface JudgeOptions {
  /** By a run's id: the fingerprints of what the last passing run of its process printed. */
  passing?: ReadonlyMap<number, ReadonlySet<string>>;
  /** What is set aside is given too, after all else. */
  all?: boolean;
}

/** Gives each error of the facts its status, the most pressing first. */
export function judgeErrors(facts: ErrorFacts, { passing, all = false }: JudgeOptions = {}): Verdict[] {
  const byRun = groupBy(facts.sightings, ({ runId }) => runId);
  const selected = new Map(
    facts.histories.map((history) => {
      const { id } = history.run;
      return [id, selectFacts(byRun.get(id) ?? [], history, passing?.get(id))];
    }),
  );
  const errorsIn = (runId: number, after: number) =>
    selected.get(runId)!.filter(({ last, setAside }) => last.position > after && !setAside);

  const verdicts = sortIntoProcesses(facts.histories).flatMap((histories) => {
    const groups = groupFacts(histories.flatMap(({ run }) => selected.get(run.id)!));
    const families = groupBy(groups, ({ family, part }) => `${family} ${part}`);
    const indexOf = new Map(histories.map(({ run }, at) => [run.id, at]));
    const culprits = culpritsAmong(groups);
    const judgeGroup = (error: Group): Draft => {
      const { run: own, mark = Infinity } = histories[indexOf.get(error.runId)!]!;
      const verdict = judge(error, histories.slice(indexOf.get(error.runId)), errorsIn);
      const fatal = culprits.has(error) && error.kind === 'runtime' && hasFallen(own, error);
      return {
        ...verdict,
        error,
        own,
        latest: histories.at(-1)!.run,
        fatal,
        isAfterCursor: error.last.position > mark,
      };
    };
    return [...families.values()].flatMap((places) => {
      const firsts = new Map(places.map((place) => [place, place.first.position]));
      // An error is not new for having moved to another line.
      const first = earliest(places);
      for (const place of places) place.first = first;
      return withoutMoved(places.filter(({ setAside }) => all || !setAside).map(judgeGroup), firsts);
    });
  });
  // What a live run broke on is listed however old it is.
  const current = verdicts.filter(
    ({ error, own, status }) => error.count > 0 || (own.status === 'running' && status !== 'not_seen'),
  );
  const [listed, setAside] = [false, true].map((is) =>
    current.filter(({ error }) => !!error.setAside === is),
  );
  return [...joinHosts(inReportOrder(listed!)), ...inReportOrder(setAside!)];
}

/** Of each part of each run: the error that best explains its exit, or else its last. */
function culpritsAmong(newestFirst: readonly Group[]): Set<Group> {
  const culprits = new Map<string, Group>();
  for (const group of newestFirst.filter(({ setAside }) => !setAside)) {
    const known = culprits.get(`${group.runId} ${group.part}`);
    if (!known || (group.rank?.place ?? Infinity) < (known.rank?.place ?? Infinity))
      culprits.set(`${group.runId} ${group.part}`, group);
  }
  return new Set(culprits.values());
}

/**
 * While an error still occurs, nothing says that one of its places is fixed: the lines may only have moved. The nearest
 * place that is new since takes over its count. `firsts` has the position at which each place was first seen.
 */
function withoutMoved(verdicts: Draft[], firsts: ReadonlyMap<Group, number>): Draft[] {
  return verdicts.toReversed().filter((verdict) => {
    const { status, since, error, own, latest } = verdict;
    if (status !== 'not_seen' && own.status === 'running') return true;
    const later = [...firsts.keys()].filter(
      ({ last, runId, setAside }) =>
        last.position > since &&
        (status === 'not_seen' || runId > own.id) &&
        (setAside !== 'weak' || runId === latest.id),
    );
    if (
      status === 'not_seen' &&
      !error.setAside &&
      later.length > 0 &&
      later.every(({ setAside }) => setAside === 'weak')
    )
      return Object.assign(verdict, {
        checked: false,
        stale: false,
        note: 'it is still printed, but not as a failure',
      });
    const distance = ({ file, line }: Group) =>
      file === error.file ? Math.abs((line ?? 0) - (error.line ?? 0)) : 1e9;
    const [heir] = later
      .filter((place) => firsts.get(place)! > since)
      .sort((a, b) => distance(a) - distance(b));
    if (heir) heir.count += error.count;
    return status === 'not_seen' ? later.length === 0 : !heir;
  });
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

import { groupBy } from '../group-by.js';
import type { ErrorFacts, RunHistory, Sighting } from '../log-store.js';
import type { ErrorStatus, Run } from '../records.js';
import { attemptsAfter, type Attempt } from './attempts.js';
import { crashBehind } from './crash.js';
import { UNEXERCISED, weigh } from './evidence.js';
import { earliest, groupFacts, type Group } from './group.js';
import { findMove } from './moved.js';
import { inReportOrder } from './order.js';
import { selectFacts } from './select.js';
import { firstAndLast, isOwnRebuild, Timeline } from './timeline.js';

/** One error of one process, root and part, with what has become of it. */
export interface Verdict {
  error: Group;
  status: ErrorStatus;
  /** By the stored facts alone. Lines and files may yet prove more, or less. */
  checked: boolean;
  note: string | null;
  /** For `not_seen`: only what lies after this position can show that it is fixed. */
  since: number;
  /** For `not_seen`: the first and the latest runs and rebuilds that did not have it. */
  attempts: Attempt[];
  timeline: Timeline;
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
  /** Epoch milliseconds. */
  now?: number;
}

/** An unchecked error is listed for so many attempts and so long after it has gone. Then it is only counted. */
const UNCHECKED = { attempts: 2, ms: 10 * 60_000 };

/** Gives each error of the facts its status, the most pressing first. */
export function judgeErrors(
  facts: ErrorFacts,
  { passing, all = false, now = 0 }: JudgeOptions = {},
): Verdict[] {
  const byRun = groupBy(facts.sightings, ({ runId }) => runId);
  const selected = new Map(
    facts.histories.map((history) => {
      const { id } = history.run;
      return [id, selectFacts(byRun.get(id) ?? [], history, passing?.get(id))];
    }),
  );
  const reported = (runId: number) => selected.get(runId)!.filter(({ setAside }) => !setAside);

  const verdicts = sortIntoProcesses(facts.histories).flatMap((histories) => {
    const timeline = new Timeline(histories, reported, now);
    const groups = groupFacts(histories.flatMap(({ run }) => selected.get(run.id)!));
    const culprits = culpritsAmong(groups);
    const latest = histories.at(-1)!.run;
    return [...groupBy(groups, ({ family, part }) => `${family} ${part}`).values()].flatMap((family) => {
      // An error is not new for having moved to another line.
      const first = earliest(family);
      const inherited = new Map<Group, number>();
      return family.toReversed().flatMap((place): Draft | [] => {
        if (place.setAside && !all) return [];
        const error = { ...place, first, count: place.count + (inherited.get(place) ?? 0) };
        const { run: own, mark = Infinity } = timeline.historyOf(error.runId);
        const verdict = judge(error, timeline);
        const judged = {
          error,
          isGone: verdict.status === 'not_seen',
          since: verdict.since,
          isLive: own.status === 'running',
        };
        const { fate, heir } = findMove(judged, family, latest.id);
        if (heir) inherited.set(heir, error.count + (inherited.get(heir) ?? 0));
        if (fate === 'moved') return [];
        const fatal = culprits.has(place) && error.kind === 'runtime' && hasFallen(own, error);
        const isAfterCursor = error.last.position > mark;
        return Object.assign(
          verdict,
          { error, own, latest, timeline, fatal, isAfterCursor },
          fate === 'only weak' && STILL_PRINTED,
        );
      });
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

const STILL_PRINTED = {
  checked: false,
  stale: false,
  attempts: [],
  note: 'it is still printed, but not as a failure',
};

/** Of each part of each run: the error that best explains its exit, or else its last but for a clean-up's. */
function culpritsAmong(newestFirst: readonly Group[]): Set<Group> {
  const culprits = new Map<string, Group>();
  for (const group of newestFirst.filter(({ setAside }) => !setAside)) {
    const known = culprits.get(`${group.runId} ${group.part}`);
    if (!known || (group.rank?.place ?? Infinity) < (known.rank?.place ?? Infinity))
      culprits.set(`${group.runId} ${group.part}`, group);
  }
  return new Set([...culprits.values()].map((one) => (one.rank ? one : crashBehind(one, newestFirst))));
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
  timeline: Timeline,
): Pick<Verdict, 'status' | 'checked' | 'note' | 'since' | 'stale' | 'attempts'> {
  const { run, start, boundaries, mark } = timeline.historyOf(error.runId);
  const { first, last } = error;
  const stands = (boundary: number, note: string | null = null) => ({
    status: first.position <= boundary ? ('recurring' as const) : ('new' as const),
    checked: false,
    note,
    since: last.position,
    stale: false,
    attempts: [],
  });
  if (mark !== undefined && last.position > mark) return stands(mark);

  const { attempts: all, reason } = attemptsAfter(error, timeline);
  if (all.length > 0) {
    const attempts = firstAndLast(all, 0);
    let evidence = weigh(error, attempts.at(-1)!, timeline);
    for (const attempt of attempts.slice(0, -1)) {
      const earlier = evidence.checked ? undefined : weigh(error, attempt, timeline);
      if (earlier?.checked) evidence = earlier;
    }
    const { position: since, time } = attempts[0]!;
    const isPast = mark === undefined ? attempts.length > 1 : since < mark;
    const isOld = attempts.length > UNCHECKED.attempts || (isPast && timeline.now - time > UNCHECKED.ms);
    return { status: 'not_seen', ...evidence, since, attempts, stale: isOld || (isPast && evidence.checked) };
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
  const note = isLive ? UNEXERCISED : `nothing has run since; repeat ${run.command}`;
  return { status: 'not_seen', checked: false, note, since: mark, stale: false, attempts: [] };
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

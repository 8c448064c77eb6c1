import { groupBy } from '../group-by.js';
import type { ErrorFacts, Sighting } from '../log-store.js';
import type { ErrorStatus, Run } from '../records.js';
import type { Repeat } from '../repeats.js';
import { attemptsAfter, describeCut, type Attempt } from './attempts.js';
import { crashBeforeCleanUp } from './crash.js';
import { cameFromTests, UNEXERCISED, weighEvidence } from './evidence.js';
import { earliest, groupFacts, type Group } from './group.js';
import { findMove } from './moved.js';
import { inReportOrder } from './order.js';
import { latestOfEach, sortIntoProcesses } from './processes.js';
import { repeatsFor, weighRepeats, type Repeated } from './repeat-evidence.js';
import { isComparableRun } from './reruns.js';
import { selectFacts } from './select.js';
import { firstAndLast, isOwnRebuild, Timeline } from './timeline.js';

/** One error of one process, root and part, with what has become of it. */
export interface Verdict {
  error: Group;
  status: ErrorStatus;
  /** Judged from the stored facts alone. `tools` may change it after reading lines and files. */
  checked: boolean;
  note: string | null;
  /** For `not_seen`: only what lies after this position can show that it is fixed. */
  since: number;
  /** For `not_seen`: the first and the latest runs and rebuilds that did not have it. */
  attempts: Attempt[];
  /** The later runs that lack it, but whose output was cut, as by `| tail`. They count only if their lines prove a fix. */
  cutAttempts: Attempt[];
  /** What `reproduce` has repeated for it. `repeated` is the result, if a repeat followed its last occurrence. */
  repeats: Repeat[];
  repeated?: Repeated;
  timeline: Timeline;
  /** `own` is the run of its latest occurrence, and `latest` the latest run with that name or command. */
  own: Run;
  latest: Run;
  /** The names of the runs that had it, or could have. */
  names: string[];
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
type Status = Pick<
  Verdict,
  'status' | 'checked' | 'note' | 'since' | 'stale' | 'attempts' | 'cutAttempts' | 'repeats' | 'repeated'
>;

export interface JudgeOptions {
  /** By a run's id: the fingerprints of what the last passing run of its process printed. */
  passing?: ReadonlyMap<number, ReadonlySet<string>>;
  /** Whether the lines of a cut run show that a test has passed. */
  hasPassed?: (error: Sighting, attempt: Attempt) => boolean;
  /** What `reproduce` has done in these runs, in order. */
  repeats?: readonly Repeat[];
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
  { passing, hasPassed, repeats = [], all = false, now = 0 }: JudgeOptions = {},
): Verdict[] {
  const byRun = groupBy(facts.sightings, ({ runId }) => runId);
  const selected = new Map(
    facts.histories.map((history) => {
      const { id } = history.run;
      return [id, selectFacts(byRun.get(id) ?? [], history, passing?.get(id))];
    }),
  );
  const reported = (runId: number) => selected.get(runId)!.filter(({ setAside }) => !setAside);

  const verdicts = sortIntoProcesses(facts.histories, reported).flatMap((histories) => {
    const timeline = new Timeline(histories, reported, now);
    const groups = groupFacts(histories.flatMap(({ run }) => selected.get(run.id)!));
    const causes = likeliestCauses(groups);
    const lastRuns = latestOfEach(histories.map(({ run }) => run)).sort((a, b) => a.id - b.id);
    return [...groupBy(groups, ({ family, part }) => `${family} ${part}`).values()].flatMap((family) => {
      // An error is not new for having moved to another line.
      const first = earliest(family);
      const inherited = new Map<Group, number>();
      return family.toReversed().flatMap((place): Draft | [] => {
        if (place.setAside && !all) return [];
        const error = { ...place, first, count: place.count + (inherited.get(place) ?? 0) };
        const { run: own, mark = Infinity } = timeline.historyOf(error.runId);
        const related = lastRuns.filter((run) => run.name === own.name || isComparableRun(error, own, run));
        const latest = related.at(-1)!;
        const names = [
          ...new Set(
            [...related, ...error.runIds.map((id) => timeline.historyOf(id).run)].map(({ name }) => name),
          ),
        ];
        const verdict = withRepeats(judge(error, timeline, hasPassed), error, timeline, repeats);
        const judged = {
          error,
          isGone: verdict.status === 'not_seen',
          since: verdict.since,
          isLive: own.status === 'running',
        };
        const { outcome, movedTo } = findMove(judged, family, latest.id);
        if (movedTo) inherited.set(movedTo, error.count + (inherited.get(movedTo) ?? 0));
        if (outcome === 'moved') return [];
        const fatal = causes.has(place) && error.kind === 'runtime' && isDownOrFailed(own, error);
        const isAfterCursor = error.last.position > mark;
        return Object.assign(
          verdict,
          { error, own, latest, names, timeline, fatal, isAfterCursor },
          outcome === 'only weak' && STILL_PRINTED,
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

/** For each part of each run: the error that best explains its exit, or else its last error that is no clean-up's. */
function likeliestCauses(newestFirst: readonly Group[]): Set<Group> {
  const causes = new Map<string, Group>();
  for (const group of newestFirst.filter(({ setAside }) => !setAside)) {
    const known = causes.get(`${group.runId} ${group.part}`);
    if (!known || (group.rank?.place ?? Infinity) < (known.rank?.place ?? Infinity))
      causes.set(`${group.runId} ${group.part}`, group);
  }
  return new Set([...causes.values()].map((one) => (one.rank ? one : crashBeforeCleanUp(one, newestFirst))));
}

/** One error on many machines is one group. It takes the most urgent status, so a fix on one hides no other. */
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
  hasPassed: JudgeOptions['hasPassed'],
): Omit<Status, 'repeats'> {
  const later = attemptsAfter(error, timeline);
  const counts = (attempt: Attempt) =>
    !attempt.history.run.cut ||
    (cameFromTests(error, timeline)
      ? hasPassed?.(error, attempt)
      : weighEvidence(error, attempt, timeline).checked);
  const all = later.attempts.filter(counts);
  const cutAttempts = firstAndLast(
    later.attempts.filter((attempt) => !all.includes(attempt)),
    0,
  );
  const reason = cutAttempts.length > 0 ? describeCut(cutAttempts.at(-1)!.history.run) : later.reason;
  return { ...statusOf(error, timeline, all, reason), cutAttempts };
}

/** A repeat that succeeds needs no rebuild before it, since PHP and Rails reload without printing anything. */
function withRepeats(
  judged: Omit<Status, 'repeats'>,
  error: Group,
  timeline: Timeline,
  all: readonly Repeat[],
): Status {
  const repeats = repeatsFor(error, all, timeline);
  const hasComeAgain = judged.status === 'new' && repeats.some(({ time }) => time <= error.last.time);
  const status: Status = { ...judged, repeats, ...(hasComeAgain && { status: 'recurring' }) };
  const repeated = weighRepeats(error, repeats, timeline);
  if (!repeated || error.last.position > (timeline.historyOf(error.runId).mark ?? Infinity)) return status;
  const { checked, note, position } = repeated;
  const isLatest = status.attempts.every((attempt) => attempt.position < position);
  if (!checked && !isLatest) return status;
  if (status.status === 'not_seen')
    return {
      ...status,
      repeated,
      stale: status.stale && !isLatest,
      ...(!status.checked && { checked, note }),
    };
  return checked
    ? { ...status, repeated, status: 'not_seen', checked, note, since: position }
    : { ...status, repeated, note: `still stands: ${note}` };
}

function statusOf(
  error: Sighting,
  timeline: Timeline,
  all: Attempt[],
  reason: string | undefined,
): Omit<Status, 'cutAttempts' | 'repeats'> {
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

  if (all.length > 0) {
    const attempts = firstAndLast(all, 0);
    let evidence = weighEvidence(error, attempts.at(-1)!, timeline);
    for (const attempt of attempts.slice(0, -1)) {
      const earlier = evidence.checked ? undefined : weighEvidence(error, attempt, timeline);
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
  // With an unknown watcher, the cursor counts as a rebuild. A known one, such as tsc, must print its own.
  const isLive = run.status === 'running';
  const waits = isLive && (error.kind === 'runtime' ? isDownOrFailed(run, error) : error.tool !== null);
  if (waits || (reason !== undefined && (error.kind !== 'runtime' || !isLive)))
    return stands(mark, `still stands: ${reason ?? 'nothing has rebuilt since'}`);
  const note = isLive ? UNEXERCISED : `nothing has run since; repeat ${run.command}`;
  return { status: 'not_seen', checked: false, note, since: mark, stale: false, attempts: [] };
}

function isDownOrFailed({ status, parts }: Run, { part }: Sighting): boolean {
  const isDown = parts.some(({ name, status }) => name === part && status === 'down');
  return isDown || (status === 'failed' && !parts.some(({ status }) => status === 'down'));
}

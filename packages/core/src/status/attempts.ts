import type { Boundary, RunHistory, Sighting } from '../log-store.js';
import type { Run } from '../records.js';
import { BROWSER, type TestTotals } from '../types.js';
import { commandOf } from './commands.js';
import type { Group } from './group.js';
import { compareRerun, endedByItself, nameFilters, isComparableRun, type Rerun } from './reruns.js';
import { firstAndLast, firstWhere, isOwnRebuild, ranTest, type Timeline } from './timeline.js';

/** A run or a rebuild in which an error occurred, or could have. */
export interface Attempt {
  history: RunHistory;
  /** The build of the error's own tool, or the restart. A run need have none. */
  build: Boundary | undefined;
  /** What lies after this position belongs to it. */
  position: number;
  /** When its rebuild or else its run began, which is when the state of the checkout was taken. */
  time: number;
  /** How its command relates to that of the error's run. */
  rerun: Rerun;
}

/** Whether the code that failed is shown to have run again without failing. `note` says how, or what is missing. */
export interface Evidence {
  checked: boolean;
  note: string;
}

const ATTEMPTS_RECALLED = 10;

/** The attempts after an error's last occurrence, in order. If there are none, `reason` may say why. */
export function attemptsAfter(error: Sighting, timeline: Timeline): { attempts: Attempt[]; reason?: string } {
  const own = timeline.historyOf(error.runId);
  const attempts: Attempt[] = [];
  let reason: string | undefined;
  const addRebuilds = (
    history: RunHistory,
    rerun: Rerun,
    counts: (build: Boundary) => boolean = () => true,
  ): void => {
    const builds = timeline.buildsFor(history, error);
    const from = firstWhere(builds, ({ position }) => position >= error.last.position);
    const last = history.boundaries.at(-1);
    if (last && !last.first && last.position >= error.last.position) reason ??= notRebuilt(error);
    for (const build of firstAndLast(builds, from).filter(counts)) {
      if (build.end) attempts.push(attemptOf(history, build, rerun));
      else reason = 'a rebuild is under way';
    }
  };

  addRebuilds(own, 'same');
  for (const history of timeline.runsAfter(own)) {
    const { run, start } = history;
    if (run.name !== own.run.name && !isComparableRun(error, own.run, run)) continue;
    const rerun = compareRerun(error, own.run, run);
    if (rerun === 'other') {
      reason = `run ${run.id} had other arguments; repeat ${own.run.command}`;
      if (error.kind === 'test' && run.cwd === own.run.cwd && nameFilters(run).length === 0)
        addRebuilds(history, rerun, (build) => ranTest(build, error));
    } else if (start < error.last.position) {
      addRebuilds(history, rerun);
    } else if (isUnderWay(error, history, timeline)) {
      reason = `run ${run.id} ${run.status === 'running' ? 'is under way' : 'was cut short'}`;
    } else {
      const [build] = timeline.buildsFor(history, error);
      attempts.push(attemptOf(history, build?.first ? build : undefined, rerun));
      addRebuilds(history, rerun, ({ first }) => !first);
    }
  }
  return { attempts, reason };
}

/** The attempt in which an error last occurred. */
export function failureOf(error: Sighting, timeline: Timeline): Attempt {
  const own = timeline.historyOf(error.runId);
  const builds = timeline.buildsFor(own, error);
  const next = firstWhere(builds, ({ position }) => position >= error.last.position);
  return attemptOf(own, builds[next - 1], 'same');
}

/** The latest attempts up to an error's last occurrence, as far as it is known that they had it or that they passed. */
export function attemptsBefore(error: Group, timeline: Timeline): (Attempt & { failed: boolean })[] {
  const failure = failureOf(error, timeline);
  const { run: own } = failure.history;
  const runs = timeline.histories
    .filter(({ run }) => run.id < own.id && commandOf(run) === commandOf(own) && run.cwd === own.cwd)
    .filter(
      ({ run }) =>
        (run.status === 'completed' && !cutMayHide(error, own, run)) || error.runIds.includes(run.id),
    )
    .map((history) => ({
      ...attemptOf(history, undefined, 'same'),
      failed: error.runIds.includes(history.run.id),
    }));
  const rebuilds = timeline
    .buildsFor(failure.history, error)
    .filter(({ position, end }) => position < failure.position && end && end.outcome !== 'unknown')
    .filter(({ end }) => end!.outcome === 'clean' || end!.position >= error.first.position)
    .map((build) => ({
      ...attemptOf(failure.history, build, 'same'),
      failed: build.end!.outcome === 'failed',
    }));
  return [...runs, ...rebuilds, { ...failure, failed: true }].slice(-ATTEMPTS_RECALLED);
}

/** Whether an error of the run `own` may lie in what was cut from another. An exit 0 rules out only what fails a run. */
export function cutMayHide({ kind, traits }: Sighting, own: Run, other: Run): boolean {
  const failsRun = own.status !== 'completed' && !(kind === 'runtime' && traits?.isLogged);
  return other.cut === true && !(failsRun && other.status === 'completed');
}

export function describeCut({ id }: Run): string {
  return `the output of run ${id} was cut; run it without the pipe, or under console-logger`;
}

/** The start of the program in which an attempt was made, if anything is known of it. */
export function startOf(
  { history: { boundaries }, build }: Attempt,
  { part }: Sighting,
): Boundary | undefined {
  if (build?.tool === null && build.part === part) return build;
  return boundaries.find((one) => one.first && one.tool === null && one.part === part);
}

/** A run that ended by itself counts all its tests, since a runner in each package may give totals of its own. */
export function totalsOf(attempt: Attempt, error: Sighting): TestTotals | undefined {
  const { history, build } = attempt;
  const start = startOf(attempt, error);
  const isWhole = start === build || (start?.end && runnerPasses(history, error).length < 2);
  return (isWhole ? start : build)?.reached?.tests;
}

/** The rounds of a test runner that list the files which they ran. */
export function runnerPasses({ boundaries }: RunHistory, { part }: Sighting): Boundary[] {
  return boundaries.filter((one) => one.part === part && one.end?.ran);
}

function attemptOf(history: RunHistory, build: Boundary | undefined, rerun: Rerun): Attempt {
  const { position, time } =
    build && !build.first ? build : { position: history.start, time: Date.parse(history.run.start_time) };
  return { history, build, position, time, rerun };
}

/** Whether a run has not yet finished the build or tests that would show a compiler's or a test's error again. */
function isUnderWay(error: Sighting, history: RunHistory, timeline: Timeline): boolean {
  const { run, boundaries } = history;
  if (error.kind === 'runtime' || endedByItself(run)) return false;
  if (error.kind === 'test')
    return !boundaries.some(
      (one) =>
        one.end && (isOwnRebuild(one, error) || (one.part === error.part && (one.end.ran || !one.tool))),
    );
  const builds = timeline.buildsFor(history, error);
  return builds.length > 0 ? builds.every(({ end }) => !end) : run.lines === 0;
}

function notRebuilt({ part, tool, kind }: Sighting): string {
  if (kind === 'test') return 'this test has not run again';
  if (tool === BROWSER) return 'the page has not reloaded since';
  return `${part ?? tool ?? 'the program'} has not ${tool === null ? 'restarted' : 'rebuilt'} since`;
}

import type { Sighting } from '../log-store.js';
import type { TestTotals } from '../types.js';
import { cutMayHide, describeCut, runnerPasses, totalsOf, type Attempt, type Evidence } from './attempts.js';
import { nameFilters } from './reruns.js';
import { testName, type TestOutcome, type TestSource } from './test-names.js';
import { ranTest } from './timeline.js';

/** What an attempt's lines say of a test by name, and what had become of it in its file. Each may be unknown. */
export interface TestFacts {
  outcome?: TestOutcome;
  source?: TestSource;
  /** The attempt's command or lines name the test's file. */
  namesFile?: boolean;
  /** Settings that choose the tests have been edited. */
  isReconfigured?: boolean;
}

const STOPS_EARLY = / (?:-x|--bail|--maxfail|--exitfirst|--?fail-?fast)\b/;
const NOT_RUN = 'nothing shows that this test ran again';

/** A test has passed if the runner names it as passed, or if the totals and its file show that it must have run. */
export function weighTests(
  error: Sighting,
  failure: Attempt,
  attempt: Attempt,
  others: readonly Sighting[],
  facts: TestFacts = {},
): Evidence {
  const { outcome, source } = facts;
  const [before, now] = [failure, attempt].map((one) => totalsOf(one, error));
  const doubt =
    findContradiction(error, others, facts) ??
    doubtCutOutput(error, failure, attempt, facts) ??
    (outcome === 'passed'
      ? doubtSharedError(error, before, now)
      : doubtTotals(error, before, now, attempt, others, facts));
  if (doubt) return { checked: false, note: doubt };
  const edited = source && source !== 'file unchanged' ? ', though its own file was edited' : '';
  const subject =
    error.kind === 'test' || error.title ? 'the test ran again and passed' : 'the tests ran again without it';
  return { checked: true, note: subject + edited };
}

function findContradiction(
  error: Sighting,
  others: readonly Sighting[],
  { outcome, source }: TestFacts,
): string | undefined {
  if (outcome === 'failed' || others.some((other) => isSameTest(other, error)))
    return 'its test now fails in another way';
  if (outcome === 'skipped' || source === 'marked as skipped')
    return 'the test was skipped, or is expected to fail';
  if (source === 'edited after the attempt')
    return 'its file has changed since the test last ran; run it again';
  return source === 'file deleted' ? 'the test did not run: its file was deleted' : undefined;
}

/** What was cut may hold the failure, or the totals of another package. */
function doubtCutOutput(
  error: Sighting,
  failure: Attempt,
  attempt: Attempt,
  { outcome, namesFile }: TestFacts,
): string | undefined {
  const [own, run] = [failure.history.run, attempt.history.run];
  if (!cutMayHide(error, own, run)) return undefined;
  const [before, now] = [failure, attempt].map((one) => totalsOf(one, error));
  // A pass by name is not enough where other tests had the error too, or one of the same name may have been cut.
  if (outcome === 'passed' && error.total === 1 && !own.cut) return undefined;
  const isSameCount = before && attempt.rerun === 'same' && now?.passed === before.passed + before.failed;
  const hasRun = outcome === 'passed' || isSameCount || namesFile;
  return now?.failed === 0 && hasRun ? undefined : describeCut(run);
}

/** Several tests can fail with one error, and only the last one's name is kept. */
function doubtSharedError({ total }: Sighting, before?: TestTotals, now?: TestTotals): string | undefined {
  const isShared = total > 1 && before && now && before.failed > 1;
  return isShared && now.skipped > before.skipped && now.passed + now.failed < before.passed + before.failed
    ? 'one test that had it passed, but others were skipped'
    : undefined;
}

function doubtTotals(
  error: Sighting,
  before: TestTotals | undefined,
  now: TestTotals | undefined,
  { history, build, rerun }: Attempt,
  others: readonly Sighting[],
  { source, namesFile, isReconfigured }: TestFacts,
): string | undefined {
  const { run } = history;
  if (!now) return NOT_RUN;
  // `go test` says `ok`, and counts nothing.
  if (now.passed + now.failed + now.skipped === 0)
    return source === 'file unchanged' && run.status === 'completed' ? undefined : NOT_RUN;
  const isOnlyOthers = others.length > 0 && others.every(({ kind, title }) => kind === 'test' || title);
  if (now.failed > 0 && (!isOnlyOthers || STOPS_EARLY.test(run.command))) return NOT_RUN;

  const isFiltered = nameFilters(run).length > 0;
  const skippedBefore = before?.skipped ?? 0;
  if (now.skipped > skippedBefore && !isFiltered)
    return `the test may have been skipped: ${now.skipped} skipped or expected to fail, against ${skippedBefore} before`;
  if (now.passed === 0) return NOT_RUN;

  const [ran, ranBefore] = [now, before].map((totals) => totals && totals.passed + totals.failed);
  const isListed = build !== undefined && ranTest(build, error);
  // A watcher runs only the files that an edit touches, so its totals need not be of the same tests.
  const isSameSuite =
    rerun === 'same' && before !== undefined && (ran === ranBefore || !isListed || build.first);
  if (isSameSuite && ran! < ranBefore! && !(isListed && source === 'file unchanged'))
    return `the test did not run, or another did not: ${ran} ran, against ${ranBefore} before`;
  if (error.kind !== 'test' && !error.title) return isSameSuite ? undefined : NOT_RUN;
  if (source === 'not declared')
    return 'the test did not run, unless its name is made at run time: its edited file lacks it. A verbose reporter would tell';
  const fileRan = isListed || namesFile;
  if ((isReconfigured && !fileRan) || (source === 'declared beside skips' && now.skipped > 0)) return NOT_RUN;
  if (isSameSuite && ran === ranBefore && now.skipped === skippedBefore && before.failed > 0)
    return undefined;

  // The totals differ, so the test must be known to be in its file, and nothing may have left that out.
  const listsOtherFiles =
    !isListed && runnerPasses(history, error).some(({ end }) => end!.ran!.length > now.failed);
  const isDeclared = source !== undefined || (isListed && testName(error) === undefined);
  return isDeclared && !listsOtherFiles && (fileRan || isReconfigured === false) ? undefined : NOT_RUN;
}

/** Where either failure names no test, one of the same file may be it. */
function isSameTest(other: Sighting, error: Sighting): boolean {
  if (other.kind !== error.kind || other.test !== error.test || other.test === null) return false;
  const names = [testName(other), testName(error)];
  return names.includes(undefined) || names[0] === names[1];
}

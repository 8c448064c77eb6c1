import type { Boundary, RunHistory, Sighting } from '../log-store.js';
import { BROWSER } from '../types.js';
import { compareRerun, isRead, nameFilters, testName, type Rerun } from './reruns.js';

/** A rebuild or run after an error's last occurrence, which speaks for that error. */
export interface Pass {
  position: number;
  /** It ran the code that had failed. */
  checked: boolean;
  note: string;
}

export interface Evidence {
  /** In order. With none, the error stands. */
  passes: Pass[];
  /** Why it stands, where something else has been rebuilt or run since. */
  reason: string | undefined;
}

/** What a run that speaks for an error has printed in its place. */
type ErrorsIn = (runId: number, after: number) => Sighting[];

/** An error that has stayed away for this many is not weighed against the rest. */
const MAX_PASSES = 20;
const STOPS_EARLY = / (?:-x|--bail|--maxfail|--exitfirst|--?fail-?fast)\b/;
const UNEXERCISED = 'nothing shows that this code ran again; repeat what caused it';

/** `histories` are the error's own run and the later ones of its process. */
export function findEvidence(
  error: Sighting,
  histories: readonly RunHistory[],
  errorsIn: ErrorsIn,
): Evidence {
  const [own, ...later] = histories as [RunHistory, ...RunHistory[]];
  const evidence: Evidence = { passes: [], reason: undefined };
  const addRebuilds = ({ run, boundaries }: RunHistory, speaks: (boundary: Boundary) => boolean): void => {
    for (const boundary of boundaries) {
      if (boundary.position < error.last.position) continue;
      if (evidence.passes.length >= MAX_PASSES) return;
      if (!speaks(boundary)) evidence.reason ??= boundary.first ? undefined : notRebuilt(error);
      else if (!boundary.end) evidence.reason = 'a rebuild is under way';
      else evidence.passes.push(weighRebuild(error, boundary, errorsIn(run.id, boundary.position)));
    }
  };

  addRebuilds(own, (boundary) => speaksFor(boundary, error));
  for (const history of later) {
    const { run, start, boundaries } = history;
    const rerun = compareRerun(error, own.run, run);
    if (rerun === 'other') {
      evidence.reason = `run ${run.id} had other arguments; repeat ${own.run.command}`;
      if (nameFilters(run).length === 0 && run.cwd === own.run.cwd)
        addRebuilds(history, (boundary) => ranTest(boundary, error));
      continue;
    }
    const speaking = boundaries.filter((boundary) => speaksFor(boundary, error, true));
    const isUnderWay =
      speaking.length > 0 ? speaking.every(({ end }) => !end) : error.kind === 'test' || run.lines === 0;
    if (start < error.last.position) addRebuilds(history, (boundary) => speaksFor(boundary, error));
    else if (error.kind !== 'runtime' && isUnderWay && run.status !== 'completed' && run.status !== 'failed')
      evidence.reason = `run ${run.id} ${run.status === 'running' ? 'is under way' : 'was cut short'}`;
    else evidence.passes.push(weighRun(error, history, rerun, speaking, errorsIn));
  }
  return evidence;
}

/** Whether a rebuild is one of the error's own part and tool. */
export function isOwnRebuild({ part, tool, first }: Boundary, error: Sighting): boolean {
  if (tool === null && first) return false;
  if (part === null && tool === null && error.part !== null) return error.tool !== BROWSER;
  return part === error.part && tool === error.tool;
}

/** Under a watcher, a test's failure waits for that test. A `whole` run speaks for all that it found. */
function speaksFor(boundary: Boundary, error: Sighting, whole = false): boolean {
  if (error.kind !== 'test') return isOwnRebuild(boundary, error);
  const ran = boundary.end?.ran;
  if (!ran) return isOwnRebuild(boundary, error) || (whole && boundary.tool === null && boundary.first);
  if (boundary.part !== error.part) return false;
  return whole || ranTest(boundary, error) || (error.test === null && isOwnRebuild(boundary, error));
}

function ranTest({ end }: Boundary, { kind, test, file }: Sighting): boolean {
  const bare = (name: string | null) => name?.replace(/^\.\//, '');
  return kind === 'test' && (end?.ran?.some((name) => bare(name) === bare(test ?? file)) ?? false);
}

function notRebuilt({ part, tool, kind }: Sighting): string {
  if (kind === 'test') return 'this test has not run again';
  if (tool === BROWSER) return 'the page has not reloaded since';
  return `${part ?? tool ?? 'the program'} has not ${tool === null ? 'restarted' : 'rebuilt'} since`;
}

function weighRebuild(error: Sighting, boundary: Boundary, since: Sighting[]): Pass {
  const { position, end } = boundary;
  const others = since.filter(({ part, first }) => part === error.part && first.position <= end!.position);
  const pass = (checked: boolean, note: string): Pass => ({ position, checked, note });
  if (error.kind === 'test') {
    if (others.some((other) => isSameTest(other, error)))
      return pass(false, 'its test now fails in another way');
    const ran = ranTest(boundary, error) || (end!.outcome === 'clean' && !end!.ran);
    return pass(ran, ran ? 'the test ran again and passed' : 'nothing shows that this test ran again');
  }
  if (error.tool === BROWSER && error.test !== null) {
    const loaded = end!.ran?.includes(error.test) === true && others.length === 0;
    return pass(loaded, loaded ? 'the page loaded again, with no errors' : `load ${error.test} again`);
  }
  if (end!.outcome === 'clean' && (error.kind === 'build' || error.tool === null))
    return pass(true, error.tool === null ? 'the program ran to its end' : 'compiled again, with no errors');
  if (end!.outcome === 'failed' || others.some(({ kind }) => kind === 'build'))
    return pass(false, 'other errors may hide it; fix those first');
  return pass(false, UNEXERCISED);
}

function weighRun(
  error: Sighting,
  { run, start }: RunHistory,
  rerun: Rerun,
  speaking: Boundary[],
  errorsIn: ErrorsIn,
): Pass {
  const pass = (checked: boolean, note: string): Pass => ({ position: start, checked, note });
  const finished = speaking.filter(({ end }) => end);
  const rebuilds = finished.map((boundary) =>
    weighRebuild(error, boundary, errorsIn(run.id, boundary.position)),
  );
  const proof = rebuilds.find(({ checked }) => checked);
  if (proof && (rerun !== 'replaces' || error.kind !== 'runtime')) return pass(true, proof.note);
  if (rerun === 'replaces')
    return pass(false, isRead(run) ? 'a later log does not have it' : `run ${run.id} was another command`);
  if (run.status === 'completed')
    return pass(
      true,
      rerun === 'same' ? 'the same command ran to its end' : `run ${run.id} covered it, and passed`,
    );
  const others = errorsIn(run.id, start).filter(({ part }) => part === error.part);
  if (run.status !== 'failed') return pass(false, rebuilds.at(-1)?.note ?? UNEXERCISED);
  if (error.kind !== 'test') return pass(false, `run ${run.id} failed in another way; fix that first`);
  if (others.some((other) => isSameTest(other, error)))
    return pass(false, 'its test now fails in another way');
  // A runner that names only its failures has still run the rest, unless it was told to stop at the first.
  const ranAll = finished.some(({ end }) => !end!.ran?.length) && !STOPS_EARLY.test(run.command);
  const passed = ranAll && others.every(({ kind }) => kind === 'test');
  return pass(
    passed,
    passed ? 'the tests ran again, and only others failed' : 'nothing shows that this test ran again',
  );
}

/** Where either failure names no test, one of the same file may be it. */
function isSameTest(other: Sighting, error: Sighting): boolean {
  if (other.kind !== 'test' || other.test !== error.test) return false;
  const names = [testName(other), testName(error)];
  return names.includes(undefined) || names[0] === names[1];
}

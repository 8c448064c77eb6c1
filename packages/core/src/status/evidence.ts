import type { Sighting } from '../log-store.js';
import { BROWSER } from '../types.js';
import {
  cutMayHide,
  describeCut,
  failureOf,
  startOf,
  totalsOf,
  type Attempt,
  type Evidence,
} from './attempts.js';
import { isImportedOrPiped } from './commands.js';
import { endedByItself } from './reruns.js';
import { weighTests, type TestFacts } from './test-evidence.js';
import type { Timeline } from './timeline.js';

export const UNEXERCISED = 'nothing shows that this code ran again; repeat what caused it';
/** A program that had lived for longer did not crash on starting, even if it never said that it was up. */
const START_MS = 60_000;
const RAN = 'the program ran to its end';
const HIDES_EXIT = /^(?!.*pipefail).* \| *(?:tail|head|tee|grep|cat|sed|less)\b|\|\| *true\b/;
const MAY_BE_HIDDEN = 'other errors may hide it; fix those first';

const yes = (note: string): Evidence => ({ checked: true, note });
const no = (note: string): Evidence => ({ checked: false, note });

/** What an attempt in which an error did not occur shows about it. `facts` are what its lines and files tell of a test. */
export function weighEvidence(
  error: Sighting,
  attempt: Attempt,
  timeline: Timeline,
  facts?: TestFacts,
): Evidence {
  const { run } = attempt.history;
  const failure = failureOf(error, timeline);
  const isCut = error.kind !== 'test' && cutMayHide(error, failure.history.run, run);
  if (error.kind === 'build' && hasCompiled(error, attempt, isCut)) {
    const ranToEnd = attempt.build?.tool === null && attempt.build.end?.outcome === 'clean';
    return yes(ranToEnd ? RAN : 'compiled again, with no errors');
  }
  if (isCut) return no(describeCut(run));
  if (attempt.rerun === 'replaces')
    return no(isImportedOrPiped(run) ? 'a later log does not have it' : `run ${run.id} was another command`);

  const others = timeline.errorsIn(attempt.history, attempt.build).filter(({ part }) => part === error.part);
  if (cameFromTests(error, timeline)) return weighTests(error, failure, attempt, others, facts);
  if (error.tool === BROWSER && error.test !== null && attempt.build) {
    const loaded = attempt.build.end?.ran?.includes(error.test) === true && others.length === 0;
    return loaded ? yes('the page loaded again, with no errors') : no(`load ${error.test} again`);
  }
  return (
    weighFailedAttempt(error, attempt, timeline, others) ??
    (error.kind === 'build' ? weighBuildError : weighRuntimeError)(error, attempt, timeline) ??
    no(others.some(({ kind }) => kind === 'build') ? MAY_BE_HIDDEN : UNEXERCISED)
  );
}

/** cargo's `Finished` counts even in output that was cut. A clean build of a watcher does not. */
function hasCompiled(error: Sighting, attempt: Attempt, isCut: boolean): boolean {
  if (attempt.rerun === 'same' && startOf(attempt, error)?.reached?.compiled) return true;
  return !isCut && attempt.build?.end?.outcome === 'clean';
}

function weighBuildError(error: Sighting, attempt: Attempt, timeline: Timeline): Evidence | undefined {
  const isFixed = startsAgain(error, attempt, timeline);
  return isFixed ? yes('it did not compile, and now says that it is up') : weighExit(attempt);
}

function weighRuntimeError(error: Sighting, attempt: Attempt, timeline: Timeline): Evidence | undefined {
  const { run } = attempt.history;
  const failure = failureOf(error, timeline);
  const livedMs = (run.end_time ? Date.parse(run.end_time) : timeline.now) - attempt.time;
  const hasOutlived = attempt.build?.tool === null || livedMs > error.last.time - failure.time;
  if (hasOutlived && startsAgain(error, attempt, timeline))
    return yes('it crashed on starting, and now says that it is up');
  if (HIDES_EXIT.test(run.command) && run.status === 'completed')
    return no('a pipe hides how it ended; run it without one');
  // A server may exit with 0 without having had the request that made it fail.
  const isServer = error.tool !== null || wasUp(error, failure);
  return isServer ? undefined : weighExit(attempt);
}

/** An attempt that failed in another way may not have got as far as the error. Undefined if it did not fail. */
function weighFailedAttempt(
  error: Sighting,
  attempt: Attempt,
  timeline: Timeline,
  others: readonly Sighting[],
): Evidence | undefined {
  const { history, build, rerun } = attempt;
  const { id, status } = history.run;
  const runFailed =
    status === 'failed' || (status === 'ended' && others.some(({ kind }) => kind !== 'runtime'));
  const hasFailed = build?.end ? build.end.outcome === 'failed' : build?.tool !== null && runFailed;
  if (!hasFailed && startOf(attempt, error)?.end?.outcome !== 'failed') return undefined;
  const failure = failureOf(error, timeline);
  const before = timeline.errorsIn(failure.history, failure.build);
  if (hasFailed && rerun === 'same' && wasTypeChecked(error, others, before))
    return yes('compiled again, and only other errors remain');
  return no(build ? MAY_BE_HIDDEN : `run ${id} failed in another way; fix that first`);
}

/** What the end of a program that is no server shows. */
function weighExit({ history: { run, start }, build, position, rerun }: Attempt): Evidence | undefined {
  if (build?.tool === null && build.end?.outcome === 'clean') return yes(RAN);
  if (position === start && run.status === 'completed')
    return yes(rerun === 'same' ? 'the same command ran to its end' : `run ${run.id} covered it, and passed`);
  if (run.status !== 'ended') return undefined;
  return no(`the exit of run ${run.id} is unknown; run it under console-logger, with no pipe`);
}

/** It is a test's failure, or came while tests ran. So it may have gone only because some no longer run. */
export function cameFromTests(error: Sighting, timeline: Timeline): boolean {
  if (error.kind !== 'runtime') return error.kind === 'test';
  return error.tool === null && totalsOf(failureOf(error, timeline), error) !== undefined;
}

/**
 * tsc reports all type errors of a project at once, unless it cannot parse or import a file. An error in the same
 * folder shows that it got to this project. A new one in the same file may be this one in other words.
 */
function wasTypeChecked(error: Sighting, others: readonly Sighting[], before: readonly Sighting[]): boolean {
  const isTypeError = ({ code }: Sighting) =>
    /^TS(?!2305|2307|2724|7016)(?:[27]\d{3}|180[4-9]\d|6133)$/.test(code ?? '');
  const folderOf = ({ file }: Sighting) => file?.replace(/[^/\\]*$/, '');
  const isKnown = (other: Sighting) => before.some(({ fingerprint }) => fingerprint === other.fingerprint);
  return (
    /^TS\d/.test(error.code ?? '') &&
    others.some((other) => folderOf(other) === folderOf(error)) &&
    others.every((other) => isTypeError(other) && (other.file !== error.file || isKnown(other)))
  );
}

/** The program was up when it met the error, or went on with no end of its own. */
function wasUp(error: Sighting, failure: Attempt): boolean {
  const start = startOf(failure, error);
  const hasEnded = endedByItself(failure.history.run) || (start?.end?.outcome ?? 'unknown') !== 'unknown';
  return !hasEnded || (start?.reached?.up === 'said' && start.reached.upAt! <= error.last.time);
}

/** The error brought the program down before it was up, and now it is. Older stores have no traits to show that. */
function startsAgain(error: Sighting, attempt: Attempt, timeline: Timeline): boolean {
  if (startOf(attempt, error)?.reached?.up !== 'said') return false;
  const failure = failureOf(error, timeline);
  const start = startOf(failure, error);
  const hasFailed = start?.end ? start.end.outcome === 'failed' : failure.history.run.status === 'failed';
  if (!error.traits || !hasFailed || start?.reached?.up || error.last.time - failure.time > START_MS)
    return false;
  const isLast = () =>
    timeline
      .errorsIn(failure.history, failure.build)
      .every(({ part, first }) => part !== error.part || first.position <= error.last.position);
  return !error.traits.isLogged || error.traits.isThrown || isLast();
}

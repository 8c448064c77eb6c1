import type { Sighting } from '../log-store.js';
import { BROWSER } from '../types.js';
import { failureOf, startOf, totalsOf, type Attempt, type Evidence } from './attempts.js';
import { isRead } from './reruns.js';
import { weighTests, type TestFacts } from './test-evidence.js';
import type { Timeline } from './timeline.js';

export const UNEXERCISED = 'nothing shows that this code ran again; repeat what caused it';
/** A program that had lived for longer did not crash on starting, even if it never said that it was up. */
const START_MS = 60_000;
const RAN = 'the program ran to its end';
const HIDES_EXIT = /^(?!.*pipefail).* \| *(?:tail|head|tee|grep|cat|sed|less)\b|\|\| *true\b/;

/** What an attempt in which an error did not occur shows about it. `facts` are what its lines and files tell of a test. */
export function weigh(error: Sighting, attempt: Attempt, timeline: Timeline, facts?: TestFacts): Evidence {
  const { history, build, rerun } = attempt;
  const { run } = history;
  const failure = failureOf(error, timeline);
  const start = startOf(attempt, error);
  const others = () => timeline.errorsIn(history, build).filter(({ part }) => part === error.part);
  const yes = (note: string) => ({ checked: true, note });
  const no = (note: string) => ({ checked: false, note });

  if (
    error.kind === 'build' &&
    (build?.end?.outcome === 'clean' || (start?.reached?.compiled && rerun === 'same'))
  )
    return yes(
      build?.tool === null && build.end?.outcome === 'clean' ? RAN : 'compiled again, with no errors',
    );
  if (rerun === 'replaces')
    return no(isRead(run) ? 'a later log does not have it' : `run ${run.id} was another command`);
  if (isOfTests(error, timeline)) return weighTests(error, failure, attempt, others(), facts);
  if (error.tool === BROWSER && error.test !== null && build) {
    const loaded = build.end?.ran?.includes(error.test) === true && others().length === 0;
    return loaded ? yes('the page loaded again, with no errors') : no(`load ${error.test} again`);
  }

  const isRestart = build?.tool === null;
  const hasFailed =
    build?.end?.outcome === 'failed' || (!isRestart && !build?.end && run.status === 'failed');
  if (
    hasFailed &&
    rerun === 'same' &&
    wasTypeChecked(error, others(), timeline.errorsIn(failure.history, failure.build))
  )
    return yes('compiled again, and only other errors remain');
  if (hasFailed || start?.end?.outcome === 'failed')
    return no(
      build
        ? 'other errors may hide it; fix those first'
        : `run ${run.id} failed in another way; fix that first`,
    );
  const livedMs = (run.end_time ? Date.parse(run.end_time) : timeline.now) - attempt.time;
  const hasOutlived = error.kind === 'build' || isRestart || livedMs > error.last.time - failure.time;
  if (start?.reached?.up === 'said' && hasOutlived && crashedOnStarting(error, failure, timeline))
    return yes(
      `it ${error.kind === 'build' ? 'did not compile' : 'crashed on starting'}, and now says that it is up`,
    );
  // A server may end well without having met what made it fail.
  const isServer = error.kind === 'runtime' && (error.tool !== null || wasUp(error, failure));
  if (error.kind === 'runtime' && HIDES_EXIT.test(run.command) && run.status === 'completed')
    return no('a pipe hides how it ended; run it without one');
  if (!isServer && isRestart && build.end?.outcome === 'clean') return yes(RAN);
  if (!isServer && attempt.position === history.start && run.status === 'completed')
    return yes(rerun === 'same' ? 'the same command ran to its end' : `run ${run.id} covered it, and passed`);
  return no(
    others().some(({ kind }) => kind === 'build') ? 'other errors may hide it; fix those first' : UNEXERCISED,
  );
}

/** It is a test's failure, or came while tests ran. So it may have gone only because some no longer run. */
export function isOfTests(error: Sighting, timeline: Timeline): boolean {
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
  const { status } = failure.history.run;
  const hasEnded =
    status === 'completed' || status === 'failed' || (start?.end?.outcome ?? 'unknown') !== 'unknown';
  return !hasEnded || (start?.reached?.up === 'said' && start.reached.upAt! <= error.last.time);
}

/** The error brought the program down before it was up. What an earlier release stored does not say when that was. */
function crashedOnStarting(error: Sighting, failure: Attempt, timeline: Timeline): boolean {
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

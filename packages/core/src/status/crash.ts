import type { Candidate } from './candidate.js';

/** A clean-up follows its crash within so many lines and milliseconds. */
const REACH = { lines: 40, ms: 15_000 };
const CLEAN_UP =
  /clean(?:ing)?[ -]?up|shut(?:ting)?[ -]?down|tear(?:ing)?[ -]?down|\b(?:clos(?:e|ing)|flush|dispos|releas|remov|roll(?:ing)? ?back)/i;

/** The crash, if `last` is only what a clean-up logged after one. Otherwise `last` itself. */
export function crashBeforeCleanUp<One extends Candidate>(last: One, all: readonly One[]): One {
  if (last.kind !== 'runtime' || last.traits.isThrown || last.traits.role === 'exit') return last;
  const crashes = all.filter((one) => {
    const { isThrown, isLogged, format, role, step, to } = one.traits;
    const isNear =
      last.firstLine > to && last.firstLine - to <= REACH.lines && last.last.time - one.last.time <= REACH.ms;
    // A program may print a trace and carry on, though in Python it would mostly put a logger's line on top.
    const isFatal = !isLogged || format === 'Python' || CLEAN_UP.test(last.message);
    const isOwn = one.runId === last.runId && one.part === last.part && step === last.traits.step;
    return isThrown && !role && !one.setAside && !one.inPassingRun && isOwn && isNear && isFatal;
  });
  return crashes.reduce(
    (latest, one) => (one.traits.to > latest.traits.to ? one : latest),
    crashes[0] ?? last,
  );
}

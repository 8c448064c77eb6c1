import { HANDLED, SIGN_OFF, weightOf } from '../errors/words.js';
import type { Candidate } from './candidate.js';

/** Where a candidate stands in its run. Distances are in lines. */
export interface Setting {
  /** To the next line which says that something failed, or else to the exit. */
  toFailure: number;
  toExit: number;
  /** Whether that next line tells of a whole command's exit, as a CI system or a runner of scripts does. */
  isBeforeFailedStep: boolean;
  /** A command has failed before it, and the run went on. */
  isAfterFailedStep: boolean;
  /** Another error of its format stands just above it. */
  followsItsLike: boolean;
}

type Feature = (candidate: Candidate, setting: Setting) => number | boolean;

const isRole = (role: string): Feature => (one) => one.traits.role === role;

/**
 * How likely a candidate is to say why its run failed is the weighted sum of these. `npm run score -- --fit`
 * suggests weights from labelled builds.
 */
export const FEATURES: [name: string, weight: number, Feature][] = [
  ['a failed test', 2, ({ kind }) => kind === 'test'],
  ["a compiler's or a linter's", 1, ({ kind }) => kind === 'build'],
  ['has a place', 0.5, ({ file }) => file !== null],
  ['has frames', 0.5, ({ traits }) => !!traits.hasFrames],
  ['has several lines', 0.3, ({ traits }) => traits.to > traits.from],
  ['can be survived', -0.5, ({ traits }) => !!traits.isLogged],
  ['logged by a test', -2, ({ traits }) => traits.inTests === 'announced'],
  ['a suspect', -2, isRole('suspect')],
  ['only complains', -3, isRole('complaint')],
  ['a summary', -4, isRole('summary')],
  ['the exit', -3.5, isRole('exit')],
  ['a failed request', -2, isRole('request')],
  ['a warning', -1, ({ traits, message }) => traits.format === 'warn' || /\bwarn/i.test(message)],
  ['says what went wrong', 0.7, ({ message }) => weightOf(message) === 3],
  ['says that something did', 0.4, ({ message }) => weightOf(message) === 2],
  ['says that it is handled', -1, ({ message }) => HANDLED.test(message)],
  ['only signs off', -2, ({ message }) => SIGN_OFF.test(message)],
  ['repeats', -0.2, ({ total }) => Math.log(total)],
  ['far from a failure', -0.5, (_, { toFailure }) => Math.log1p(toFailure)],
  ['far from the exit', -0.2, (_, { toExit }) => Math.log1p(toExit)],
  ['before a failed step', 0, (_, { isBeforeFailedStep }) => isBeforeFailedStep],
  ['after a failed step', -1, (_, { isAfterFailedStep }) => isAfterFailedStep],
  ['follows its like', -0.5, (_, { followsItsLike }) => followsItsLike],
];

export function featuresOf(candidate: Candidate, setting: Setting): number[] {
  return FEATURES.map(([, , feature]) => Number(feature(candidate, setting)));
}

export function scoreOf(candidate: Candidate, setting: Setting): number {
  return featuresOf(candidate, setting).reduce((sum, value, at) => sum + value * FEATURES[at]![1], 0);
}

const LIKE_LINES = 10;

/** The setting of each of a failure's candidates, which are in the order of printing. `end` is its last line. */
export function settingsOf(candidates: readonly Candidate[], end: number): Setting[] {
  const marks = candidates.filter(({ traits }) => traits.role === 'summary');
  const steps = marks.filter(({ traits }) => traits.format === 'failed step');
  return candidates.map((one, at) => {
    const { from, to, format } = one.traits;
    const next = marks.find((mark) => mark !== one && mark.traits.from >= to);
    const above = candidates.slice(Math.max(0, at - 3), at);
    return {
      toFailure: Math.max(0, (next?.traits.from ?? end) - to),
      toExit: Math.max(0, end - to),
      isBeforeFailedStep: steps.some(({ traits }) => traits.from >= to && traits.from - to < 50),
      isAfterFailedStep: steps.some(({ firstLine }) => firstLine < from),
      followsItsLike: above.some(({ traits }) => traits.format === format && from - traits.to < LIKE_LINES),
    };
  });
}

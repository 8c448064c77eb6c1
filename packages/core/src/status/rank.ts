import { MENTION } from '../errors/formats/findings.js';
import { HANDLED, VAGUE_FAILURE, weightOf } from '../errors/words.js';
import type { Candidate } from './candidate.js';

/** Where a candidate stands in its run. Distances are in lines. */
export interface Setting {
  /** To the next line which says that something failed, or else to the exit. */
  toSummary: number;
  /** To where the work stopped: the next failed step of a script, or else the exit. */
  toStop: number;
  /** Another command began before that, so the run went on. */
  hasProgressAfter: boolean;
  /** A step has failed before it. What follows is mostly clean-up. */
  isAfterFailedStep: boolean;
  /** How many errors of the same format come before it in one report. */
  sameFormatAbove: number;
  /** No error follows it before the stop. */
  isLast: boolean;
}

type Feature = (candidate: Candidate, setting: Setting) => number | boolean;

const isRole =
  (role: string): Feature =>
  (one) =>
    one.traits.role === role;

/**
 * How likely a candidate is to say why its run failed is the weighted sum of these. `npm run score -- --fit`
 * suggests weights from labelled builds.
 */
const FEATURES: [name: string, weight: number, Feature][] = [
  ['a failed test', 2.2, ({ kind }) => kind === 'test'],
  ["a compiler's or a linter's", 0.6, ({ kind }) => kind === 'build'],
  ['has a place', 1.6, ({ file }) => file !== null],
  ['has frames', -0.4, ({ traits }) => !!traits.frames],
  ['has several lines', 0.7, ({ traits }) => traits.to > traits.from],
  ['can be survived', -0.3, ({ traits }) => !!traits.isLogged],
  ['logged by a test', 0, ({ traits }) => traits.inTests === 'announced'],
  ['a suspect', 0, isRole('suspect')],
  ['only names a place', -1.2, ({ traits }) => traits.format === MENTION.name],
  ['only complains', -0.2, isRole('complaint')],
  ['a summary', -1.3, isRole('summary')],
  ['the exit', -1.5, isRole('exit')],
  ['a failed request', -0.2, isRole('request')],
  ['a warning', -0.3, ({ traits, message }) => traits.format === 'warn' || /\bwarn/i.test(message)],
  ['says what went wrong', 0.7, ({ message }) => weightOf(message) === 3],
  ['says that something did', -0.1, ({ message }) => weightOf(message) === 2],
  ['says that it is handled', -1.1, ({ message }) => HANDLED.test(message)],
  ['only signs off', -1.5, ({ message }) => VAGUE_FAILURE.test(message)],
  ['repeats', -0.1, ({ total }) => Math.log(total)],
  ['shouts', 0.5, ({ message }) => /\b(?:FAIL|ERROR|FATAL)|^\W*(?:[Ee]rror|[Ff]atal)\b/.test(message)],
  ['tells what was expected', 1.9, ({ message }) => /expect|assert|\bshould\b/i.test(message)],
  ['the last of all', 1.3, (_, { isLast }) => isLast],
  ['a failed step', -0.3, isFailedStep],
  ['far from a summary', -0.6, (_, { toSummary }) => Math.log1p(toSummary)],
  ['far from the stop', 0.1, (_, { toStop }) => Math.log1p(toStop)],
  ['the run went on', -0.7, (_, { hasProgressAfter }) => hasProgressAfter],
  ['after a failed step', -1, (_, { isAfterFailedStep }) => isAfterFailedStep],
  ['follows its like', -1.2, (_, { sameFormatAbove }) => Math.log1p(sameFormatAbove)],
];

export const FEATURE_NAMES: string[] = FEATURES.map(([name]) => name);

export function featuresOf(candidate: Candidate, setting: Setting): number[] {
  return FEATURES.map(([, , feature]) => Number(feature(candidate, setting)));
}

export function scoreOf(candidate: Candidate, setting: Setting): number {
  return featuresOf(candidate, setting).reduce((sum, value, at) => sum + value * FEATURES[at]![1], 0);
}

/** A CI system or a runner of scripts says that a whole command has failed. */
export function isFailedStep({ traits }: Candidate): boolean {
  return traits.format === 'failed step';
}

/** So many lines may lie between two errors of one report. */
const REPORT_GAP = 100;

/** The `Setting` of each of a failure's candidates, which are in printed order. `end` is the failure's last line. */
export function settingsOf(candidates: readonly Candidate[], end: number): Setting[] {
  const summaries = candidates.filter(({ traits }) => traits.role === 'summary');
  const steps = summaries.filter(isFailedStep);
  const lastStep = Math.max(...candidates.map(({ traits }) => traits.step));
  const errors = candidates
    .filter(({ traits }) => traits.role === undefined)
    .map(({ traits }) => traits.from);
  const reports = new Map<string, { to: number; count: number }>();
  return candidates.map((one) => {
    const { from, to, format, step, role } = one.traits;
    const stop = steps.find(({ traits }) => traits.from >= from)?.traits ?? { from: end, step: lastStep };
    const summary = summaries.find((other) => other !== one && other.traits.from >= to)?.traits ?? stop;
    const nextError = errors.find((line) => line > to) ?? Infinity;
    const report = reports.get(format);
    const sameFormatAbove =
      report && one.kind !== 'runtime' && role !== 'complaint' && from - report.to < REPORT_GAP
        ? report.count
        : 0;
    reports.set(format, { to, count: sameFormatAbove + 1 });
    return {
      toSummary: Math.max(0, Math.min(summary.from, stop.from) - to),
      toStop: Math.max(0, stop.from - to),
      hasProgressAfter: stop.step > step,
      isAfterFailedStep: steps.some((other) => other !== one && other.firstLine < to),
      sameFormatAbove,
      isLast: role !== 'summary' && role !== 'exit' && nextError >= stop.from,
    };
  });
}

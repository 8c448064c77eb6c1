import { FEATURE_NAMES, featuresOf, isFailedStep, settingsOf } from '../../packages/core/src/status/rank.js';
import { failuresIn, selectFacts } from '../../packages/core/src/status/select.js';
import { withStore, type Recording } from './replay.js';

/** The candidates of one failed run, and which of them tell its cause. */
export interface Example {
  project: string;
  features: number[][];
  isCause: boolean[];
}

const [STEPS, RATE, SHRINK, FOLDS] = [600, 0.15, 0.008, 5];

export function toExample(
  recording: Recording,
  project: string,
  tellsCause: (text: string) => boolean,
): Promise<Example> {
  return withStore(recording, async (store) => {
    const { sightings, histories } = await store.errorFacts({});
    const candidates = selectFacts(sightings, histories[0]!);
    const { marks, within } = failuresIn(candidates, histories[0]!.boundaries).at(-1) ?? {
      marks: [],
      within: [],
    };
    const settings = settingsOf(within, marks.at(-1)?.traits.to ?? 0);
    const details = await store.describeErrors(within);
    // The mark of a failed step is shown with the lines above it.
    const above = await Promise.all(
      within.map(({ traits, logId }) =>
        traits.format === 'failed step' && logId ? store.linesAround(logId, 12, 0) : [],
      ),
    );
    const ranked = [...within.keys()].filter((at) => within[at]!.rank);
    const tells = ranked.map((at) =>
      tellsCause(
        [within[at]!, { message: details[at]!.text }, ...(above[at] ?? [])]
          .map(({ message }) => message)
          .join('\n'),
      ),
    );
    // The last lines hold the cause of most short runs, but should lead only where nothing else does.
    const isEnding = ranked.map((at) => within[at]!.traits.role === 'exit' || isFailedStep(within[at]!));
    const hasOwn = tells.some((does, at) => does && !isEnding[at]);
    return {
      project,
      features: ranked.map((at) => featuresOf(within[at]!, settings[at]!)),
      isCause: tells.map((does, at) => does && !(hasOwn && isEnding[at])),
    };
  });
}

/** Prints weights for `rank.ts`, and how often they put the cause first in projects that they were not fitted on. */
export function reportFit(builds: readonly Example[], ...others: (readonly Example[])[]): void {
  const projects = [...new Set(builds.map(({ project }) => project))];
  let right = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const isLeftOut = ({ project }: Example) => projects.indexOf(project) % FOLDS === fold;
    const weights = fit([builds.filter((one) => !isLeftOut(one)), ...others]);
    right += builds.filter((one) => isLeftOut(one) && isRight(one, weights)).length;
  }
  const weights = fit([builds, ...others]);
  FEATURE_NAMES.forEach((name, at) => console.log(`${weights[at]!.toFixed(1).padStart(5)}  ${name}`));
  const count = (test: (one: Example) => boolean) => `${builds.filter(test).length} of ${builds.length}`;
  console.log(`Some candidate tells the cause: ${count(({ isCause }) => isCause.includes(true))}`);
  console.log(`The first one does: ${count((one) => isRight(one, weights))}; in projects left out: ${right}`);
}

function scoresOf({ features }: Example, weights: readonly number[]): number[] {
  return features.map((values) => values.reduce((sum, value, at) => sum + value * weights[at]!, 0));
}

function isRight(example: Example, weights: readonly number[]): boolean {
  const scores = scoresOf(example, weights);
  return example.isCause[scores.indexOf(Math.max(...scores))] === true;
}

/** Raises the share of the likelihood that the causes get, by gradient ascent. Each set counts as much as the other. */
function fit(sets: readonly (readonly Example[])[]): number[] {
  const usable = sets.map((set) => set.filter(({ isCause }) => isCause.includes(true)));
  let weights = FEATURE_NAMES.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -SHRINK * weight);
    for (const set of usable) {
      for (const example of set) {
        const likelihoods = scoresOf(example, weights).map(Math.exp);
        const all = likelihoods.reduce((sum, one) => sum + one, 0);
        const ofCauses = likelihoods.reduce((sum, one, at) => sum + (example.isCause[at] ? one : 0), 0);
        example.features.forEach((values, at) => {
          const pull = likelihoods[at]! * (Number(example.isCause[at]) / ofCauses - 1 / all);
          values.forEach((value, feature) => (gradient[feature]! += (pull * value) / set.length));
        });
      }
    }
    weights = weights.map((weight, at) => weight + RATE * gradient[at]!);
  }
  return weights;
}

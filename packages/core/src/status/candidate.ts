import type { Sighting } from '../log-store.js';
import type { SetAside } from '../records.js';
import type { Traits } from '../types.js';

/** A fact of one run, while it is being decided whether and where to report it. */
export interface Candidate extends Sighting {
  traits: Traits;
  firstLine: number;
  setAside?: SetAside;
  /** It is reported for want of anything better, and says little without the lines around it. */
  isGuess?: true;
  /** The last passing run of its process printed it too. */
  inPassingRun?: true;
  /** Its place among the explanations of a failed exit, from 0, and how likely it is to be the cause. `stop` is where the work ended: a failed step of a script, or the exit. */
  rank?: { place: number; share: number; exit: Candidate; stop: Candidate };
}

/** Errors from older stores or from a browser have no traits. They get line numbers far from every other error's. */
export function toCandidate(sighting: Sighting): Candidate {
  const line = -1000 * sighting.last.position;
  const { traits = { format: '', from: line, to: line, step: 0 }, firstLine = traits.from } = sighting;
  return { ...sighting, traits, firstLine };
}

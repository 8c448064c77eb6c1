import type { Sighting } from '../log-store.js';
import type { Repeat } from '../repeats.js';
import { BROWSER } from '../types.js';
import type { Attempt, Evidence } from './attempts.js';
import type { Group } from './group.js';
import type { Timeline } from './timeline.js';

/** What `reproduce` has shown of an error. */
export interface Repeated extends Evidence {
  /** The position of the latest repeat since the error last occurred. */
  position: number;
  /** The repeats that have succeeded, also those before it last occurred. */
  passes: Attempt[];
}

/** The repeats that were made for an error, at any of its occurrences. */
export function repeatsFor(error: Group, repeats: readonly Repeat[], timeline: Timeline): Repeat[] {
  return repeats.filter(
    (repeat) => error.fingerprints.includes(repeat.error.fingerprint) && timeline.has(repeat.runId),
  );
}

/** Undefined unless the error's last occurrence has been repeated. `own` are its repeats, in order. */
export function weighRepeats(error: Group, own: readonly Repeat[], timeline: Timeline): Repeated | undefined {
  const latest = own.findLast((repeat) => repeat.error.time === Math.trunc(error.last.time));
  if (!latest) return undefined;
  const othersIn = (repeat: Repeat) =>
    timeline.errorsIn(timeline.historyOf(repeat.runId), undefined).some((other) => mayHide(other, repeat));
  // The error came again during a repeat if another repeat names an occurrence from that time.
  const hasRecurred = ({ time, endTime }: Repeat) =>
    own.some((next) => next.error.time >= time && next.error.time <= endTime);
  const passes = own.filter((repeat) => repeat.isSuccess && !hasRecurred(repeat) && !othersIn(repeat));
  const checked = passes.includes(latest);
  const isDiverted = /^gave [34]\d\d$/.test(latest.result) && !latest.isSuccess;
  const but = isDiverted
    ? ', which may have passed the code by'
    : latest.isSuccess && !checked
      ? ', but another error came, which may hide it'
      : '';
  return {
    checked,
    note: `${latest.what} was repeated and ${latest.result}${but}`,
    position: latest.position,
    passes: passes.map(({ runId, position, time }) => {
      return { history: timeline.historyOf(runId), build: undefined, position, time, rerun: 'same' };
    }),
  };
}

/** Whether another error arose during a repeat. One seen before counts only after a click, which has no HTTP status. */
function mayHide({ first, last, part, test }: Sighting, { time, endTime }: Repeat): boolean {
  const isAfterClick = part === BROWSER && test === null;
  return [first, ...(isAfterClick ? [last] : [])].some((one) => one.time >= time && one.time <= endTime);
}

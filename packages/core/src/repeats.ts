import type { Moment } from './log-store.js';
import type { Entry, RepeatOutcome } from './records.js';

/*
 * `reproduce` asks a wrapper to repeat what caused an error. The wrapper records that among its run's lines, so it
 * is evidence for every later reader:
 *
 *   repeating POST /orders
 *   it gave 201, for fp 3f2a1c9d of 2027-01-02T14:03:40.120Z
 */

/** The part, and the source, of those lines. */
export const REPEATS = 'reproduce';

/** Names one occurrence of an error. A repeat says nothing of a later one. */
export interface Occurrence {
  fingerprint: string;
  /** Epoch milliseconds. */
  time: number;
}

/** The wrapper may have kept it under its trace's `id`. `logged` is set if a log has all of it, as in `GET /a?b=1`. */
export interface FailedRequest {
  what: string;
  id?: string;
  logged?: string;
}

export type Cause =
  /** The request of the error's last occurrence, then those of other routes that had the error too. */
  | { type: 'requests'; requests: FailedRequest[] }
  /** The recorded browser actions that came before the first of the `errors`. */
  | { type: 'steps' }
  | { type: 'page'; url: string };

export interface RepeatOrder {
  type: 'repeat';
  cause: Cause;
  errors: Occurrence[];
  /** What the server printed on starting, which may name its port. */
  startupLines: string[];
  confirm: boolean;
  timeoutMs: number;
}

/** A finished repeat, as it was recorded. Its `position` and `time` are those of its first line. */
export interface Repeat extends Moment {
  runId: number;
  error: Occurrence;
  what: string;
  /** As in `gave 201`. */
  result: string;
  isSuccess: boolean;
  endTime: number;
}

const BEGAN = 'repeating ';
const WENT_THROUGH = 'went through';
const ENDED = /^it (.*), for fp (\w+) of (\S+)$/;

export function describeBeginning(what: string): string {
  return BEGAN + what;
}

/** A line for each error, and one even if there is none. */
export function describeEnd({ state, status, why }: RepeatOutcome, errors: readonly Occurrence[]): string {
  const ending = status === undefined ? (state === 'done' ? WENT_THROUGH : 'stopped') : `gave ${status}`;
  const result = `it ${ending}${why ? `, but ${why.replace(/\s+/g, ' ')}` : ''}`;
  const lines = errors.map(
    ({ fingerprint, time }) => `${result}, for fp ${fingerprint} of ${new Date(time).toISOString()}`,
  );
  return lines.join('\n') || result;
}

/** Takes the lines of one run's part `REPEATS`, in order. */
export function readRepeats(entries: readonly Entry[]): Repeat[] {
  let beginning: Entry | undefined;
  return entries.flatMap((entry): Repeat | [] => {
    // A program may have a part of that name, but cannot choose its source.
    if (entry.source !== REPEATS) return [];
    if (entry.message.startsWith(BEGAN)) beginning = entry;
    const [, result, fingerprint, time] = ENDED.exec(entry.message) ?? [];
    if (!beginning?.id || !result) return [];
    return {
      runId: entry.process_id,
      error: { fingerprint: fingerprint!, time: Date.parse(time!) },
      what: beginning.message.slice(BEGAN.length),
      result,
      isSuccess: result === WENT_THROUGH || isSuccess(Number(result.replace(/^gave /, ''))),
      position: beginning.id,
      time: Date.parse(beginning.timestamp),
      endTime: Date.parse(entry.timestamp),
    };
  });
}

/** A redirect may lead to a login, past the code that failed. */
export function isSuccess(status: number): boolean {
  return (status >= 200 && status < 300) || status === 304;
}

/** Whether a method, or a request such as `GET /orders`, cannot change data. */
export function isSafeMethod(request: string): boolean {
  return /^(?:GET|HEAD)(?: |$)/.test(request);
}

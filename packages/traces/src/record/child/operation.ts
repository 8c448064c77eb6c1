import { performance } from 'node:perf_hooks';
import type { Operations, Origin } from '../journal/operations.js';
import type { Span } from '../journal/span.js';
import { currentActivity } from './context.js';
import { currentTest } from './current-test.js';
import type { Recorder } from './recorder.js';

/** Only the first call counts. `outcome` is the error, or else the JSON of further fields. */
export type End = (threw: boolean, outcome?: unknown, time?: number) => void;

const now = performance.now.bind(performance);

/** Begins a statement or an outgoing call below whatever is running. */
export function beginOperation(
  recorder: Recorder,
  begin: (operations: Operations, origin: Origin) => Span | undefined,
): End {
  const { operations, requests, spans, isIntroduced } = recorder.journal;
  const { span: parent, request, test } = currentActivity();
  let open = recorder.guard(() => {
    // Nothing is recorded in a process that runs none of the project's code, such as a CLI's update check.
    if (!isIntroduced) return undefined;
    const span = begin(operations, { parent, test: test?.open ? test.name : currentTest() });
    if (span) spans.begin(span, now());
    return span;
  });
  return (threw, outcome, time = now()) =>
    recorder.guard(() => {
      const span = open;
      if (!span) return;
      open = undefined;
      spans.end(span, threw, threw ? outcome : (outcome ?? ''), time);
      request?.count(span);
      if (threw && request) requests.hold(request, outcome);
    });
}

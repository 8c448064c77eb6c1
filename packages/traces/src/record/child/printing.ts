import { subscribe } from 'node:diagnostics_channel';
import { blameCreatorOf, currentActivity } from './context.js';
import { intercept } from './intercept.js';
import type { Recorder } from './recorder.js';

const { apply } = Reflect;

/** Notes on whose behalf errors are printed. It begins with a thread's first request, and leaves other programs alone. */
export function watchOutput(recorder: Recorder): void {
  const note = (output: unknown): void => notePrinted(recorder, output);
  for (const stream of [process.stdout, process.stderr]) before(stream, 'write', (args) => note(args[0]));
  // pino writes to the descriptor, later and in batches, or from another thread.
  subscribe('tracing:pino_asJson:end', (message) => note((message as { result?: unknown }).result));
  // Node.js reports a rejection after the work that made it has ended. Only this event names the promise.
  before(process, 'emit', (args) => {
    if (args[0] === 'unhandledRejection' && typeof args[2] === 'object' && args[2] !== null)
      blameCreatorOf(args[2]);
  });
}

export function notePrinted(recorder: Recorder, output: unknown): void {
  recorder.guard(() => {
    const { request, span } = currentActivity();
    recorder.journal.requests.notePrinted(output, request, span);
  });
}

function before(owner: object, name: string, look: (args: unknown[]) => void): void {
  intercept(owner, name, (theirs, self, args) => {
    look(args);
    return apply(theirs, self, args);
  });
}

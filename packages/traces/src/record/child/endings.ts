import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import type { Agent } from '../../inspect/node/start.js';
import { currentActivity } from './context.js';
import { notePrinted } from './printing.js';
import { checkPromises } from './promises.js';
import type { Recorder } from './recorder.js';
import { noteDeath } from './serving.js';

const { apply } = Reflect;

/** Writes what is waiting on each way out that can be seen without changing it. Signals cannot: see `LineBuffer`. */
export function watchEndings(recorder: Recorder, agent: Agent | undefined): void {
  process.on('exit', (code) => {
    recorder.journal.records.lines.urgent = true;
    checkPromises();
    const { request } = currentActivity();
    if (request && code !== 0) noteDeath(recorder, request);
    recorder.writeAll();
    agent?.leave();
  });

  // What `process.kill` calls, by which a program may signal itself.
  const internals = process as unknown as { _kill: (...args: unknown[]) => unknown };
  const { _kill: kill } = internals;
  internals._kill = function (...args) {
    recorder.writeAll();
    const [pid, signal] = [Number(args[0]), args[1]];
    if (signal === 0 || (pid !== process.pid && pid !== -process.pid && pid !== 0 && pid !== -1))
      return apply(kill, this, args);
    agent?.leave();
    const result = apply(kill, this, args);
    agent?.stay();
    return result;
  };

  if (!isMainThread) return;
  process.on('uncaughtExceptionMonitor', (error, origin) => {
    if (process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback())
      return;
    if (recorder.journal.requests.hasBegun) notePrinted(recorder, error);
    // For a rejection Node.js takes the place from the stack, not from the latest `throw`.
    const direct = origin === 'uncaughtException';
    const { rethrown, thrown } = recorder;
    try {
      const site = direct && thrown?.value === error ? thrown.site : undefined;
      const isRethrown = (direct && rethrown?.value === error) || recorder.driverError === error;
      writeSync(2, recorder.journal.excerptFor(error, isRethrown, site));
    } catch {
      // The source is gone, or stderr is. The stack trace follows all the same.
    }
  });
}

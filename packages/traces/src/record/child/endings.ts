import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { checkPromises } from './promises.js';
import type { Recorder } from './recorder.js';

const { apply } = Reflect;

/** Writes what is waiting on each way out that can be seen without changing it. Signals cannot: see `LineBuffer`. */
export function watchEndings(recorder: Recorder): void {
  process.on('exit', () => {
    recorder.journal.records.lines.urgent = true;
    checkPromises();
    recorder.writeAll();
  });

  // What `process.kill` calls, by which a program may signal itself.
  const internals = process as unknown as { _kill: (...args: unknown[]) => unknown };
  const { _kill: kill } = internals;
  internals._kill = function (...args) {
    recorder.writeAll();
    return apply(kill, this, args);
  };

  if (!isMainThread) return;
  process.on('uncaughtExceptionMonitor', (error, origin) => {
    if (process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback())
      return;
    // For a rejection Node.js takes the place from the stack, not from the latest `throw`.
    const direct = origin === 'uncaughtException';
    const { rethrown, thrown } = recorder;
    try {
      const site = direct && thrown?.value === error ? thrown.site : undefined;
      writeSync(2, recorder.journal.excerptFor(error, direct && rethrown?.value === error, site));
    } catch {
      // The source is gone, or stderr is. The stack trace follows all the same.
    }
  });
}

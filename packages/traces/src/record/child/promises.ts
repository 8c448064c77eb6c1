import { performance } from 'node:perf_hooks';
import { promiseHooks } from 'node:v8';
import { whenHandled } from './context.js';
import { outcomeOf } from './promise-state.js';
import { createStamp } from './stamp.js';

/** `time` is on the clock of `performance.now()`. */
type Listener = (threw: boolean, value: unknown, time: number) => void;

interface Watch {
  promise: Promise<unknown> | undefined;
  listeners: Listener[];
  /** When it settled, or else when it was returned. */
  time: number;
}

const now = performance.now.bind(performance);

const watches = createStamp<Watch>();
/** Those that may have settled with nobody to react. */
let unsure: Watch[] = [];
let isHooked = false;

/** Tells how a promise ended, before the program's own reaction to it runs. `onUnsure` asks for a `checkPromises` soon. */
export function watchPromise(promise: Promise<unknown>, listener: Listener, onUnsure: () => void): void {
  if (!isHooked) {
    isHooked = true;
    promiseHooks.onSettled((settled) => {
      const watch = watches.get(settled);
      if (!watch) return;
      watch.time = now();
      unsure[unsure.length] = watch;
      onUnsure();
    });
  }
  const watch = watches.get(promise) ?? { promise, listeners: [], time: 0 };
  watch.time = now();
  watch.listeners[watch.listeners.length] = listener;
  if (watch.listeners.length > 1) return;
  watches.set(promise, watch);
  unsure[unsure.length] = watch;
  onUnsure();
  whenHandled(promise, () => check(watch));
}

/** Looks at the promises to which nobody has reacted since they were returned. */
export function checkPromises(): void {
  const checked = unsure;
  unsure = [];
  for (let index = 0; index < checked.length; index++) check(checked[index]!);
}

function check(watch: Watch): void {
  const outcome = watch.promise && outcomeOf(watch.promise);
  if (!outcome) return;
  watches.set(watch.promise!, undefined);
  watch.promise = undefined;
  for (let index = 0; index < watch.listeners.length; index++)
    watch.listeners[index]!(outcome.threw, outcome.value, watch.time);
}

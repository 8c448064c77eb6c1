import { performance } from 'node:perf_hooks';
import { inspect, types } from 'node:util';
import { promiseHooks } from 'node:v8';
import vm from 'node:vm';
import { whenHandled } from './context.js';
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
const { getPrototypeOf } = Reflect;
const { isPromise } = types;
const QUIETLY = {
  depth: 0,
  customInspect: false,
  maxArrayLength: 0,
  maxStringLength: 0,
  breakLength: Infinity,
};

const prototypes = new WeakSet<object>([Promise.prototype]);
const watches = createStamp<Watch>();
/** Those that may have settled with nobody to react. */
let unsure: Watch[] = [];
let peek: ((promise: object, listener: (threw: boolean, value: unknown) => void) => void) | undefined;

export function followPromisesOf(realmPromise: PromiseConstructor): void {
  prototypes.add(realmPromise.prototype);
}

/** Reacting to one of a subclass would run its constructor. */
export function isPlainPromise(value: object): value is Promise<unknown> {
  return isPromise(value) && prototypes.has(getPrototypeOf(value)!);
}

/** Tells how a promise ended, before the program's own reaction to it runs. `onUnsure` asks for a `checkPromises` soon. */
export function watchPromise(promise: Promise<unknown>, listener: Listener, onUnsure: () => void): void {
  if (!peek) {
    peek = createPeek();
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
  whenHandled(promise, () => watch.promise && peek!(promise, (threw, value) => tell(watch, threw, value)));
}

/** Looks at the promises to which nobody has reacted since they were returned. */
export function checkPromises(isEnding: boolean): void {
  const checked = unsure;
  unsure = [];
  for (let index = 0; index < checked.length; index++) {
    const watch = checked[index]!;
    const state = watch.promise && /^[^{]*\{\s*(<\w+>)?/.exec(inspect(watch.promise, QUIETLY))?.[1];
    if (!watch.promise || state === '<pending>') continue;
    // Reading the reason would count as handling it.
    if (state === '<rejected>' && !isEnding) tell(watch, true, 'its promise was rejected');
    else peek!(watch.promise, (threw, value) => tell(watch, threw, value));
  }
}

function tell(watch: Watch, threw: boolean, value: unknown): void {
  watches.set(watch.promise!, undefined);
  watch.promise = undefined;
  for (let index = 0; index < watch.listeners.length; index++)
    watch.listeners[index]!(threw, value, watch.time);
}

/** A reaction made in a context with a queue of its own runs as soon as a script there ends, so this reads a settled promise at once. */
function createPeek(): NonNullable<typeof peek> {
  const context = vm.createContext({}, { microtaskMode: 'afterEvaluate' });
  const source = `(promise, listener) => void Promise.prototype.then.call(promise, (value) => void listener(false, value), (reason) => void listener(true, reason))`;
  const react = new vm.Script(source).runInContext(context) as NonNullable<typeof peek>;
  const drain = new vm.Script('');
  return (promise, listener) => {
    react(promise, listener);
    drain.runInContext(context);
  };
}

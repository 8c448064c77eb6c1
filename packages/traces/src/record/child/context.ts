import { createHook, executionAsyncResource } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';
import type { Span } from '../journal/span.js';
import type { Frame } from '../journal/value-records.js';
import { createStamp } from './stamp.js';

/** A call, or the top level. */
export interface Activity extends Frame {
  /** It is on the stack, rather than paused or ended. */
  running: boolean;
  /** Rises with each call. */
  order: number;
  /** Its own, or else that of the nearest call above it that has one. */
  span: Span | undefined;
  /** The test whose body it runs under. */
  test: { name: string | undefined; open: boolean } | undefined;
}

interface Interrupted {
  current: Activity;
  inCallback: boolean;
  below: Interrupted | undefined;
}

export const TOP: Activity = {
  seq: 0,
  kept: undefined,
  running: false,
  order: 0,
  span: undefined,
  test: undefined,
};

/** On whose behalf the thread is running. */
export const context = {
  current: TOP,
  /** The event loop has called back, rather than a promise. */
  inCallback: false,
  /** A call that has just paused to wait for an iterator, whose code runs next and belongs to it. */
  delegator: undefined as Activity | undefined,
  /** How many more promises may be made before the delegator is taken to have met a library's iterator. */
  patience: 0,
};

const creators = createStamp<Activity>();
const watchers = createStamp<() => void>();
const reactions = createStamp<() => void>();
let interrupted: Interrupted | undefined;

/**
 * Carries the current call over to the callbacks and promise reactions that it sets up. AsyncLocalStorage would do
 * that too, but before Node.js 24 it shows as symbols on every promise that the program prints or compares.
 */
export function followAsyncWork(onIdle: () => void): void {
  const after = (): void => {
    if (!interrupted) return;
    context.current = interrupted.current;
    context.inCallback = interrupted.inCallback;
    interrupted = interrupted.below;
    if (!interrupted) onIdle();
  };
  promiseHooks.createHook({
    init(promise, parent: Promise<unknown> | undefined) {
      if (context.current !== TOP) creators.set(promise, context.current);
      if (parent) reactions.set(promise, watchers.get(parent));
      if (context.delegator && context.patience-- === 0) context.delegator = undefined;
    },
    before(promise) {
      switchTo(promise, false);
      reactions.get(promise)?.();
    },
    after,
  });
  const callbacks = createHook({
    init(_id, type, _trigger, resource) {
      if (type !== 'PROMISE') creators.set(resource, context.current === TOP ? undefined : context.current);
    },
    before: () => switchTo(executionAsyncResource(), true),
    after,
  });
  // Enabling it would also enable Node's own promise hooks, which add those symbols.
  const { createHook: createPromiseHook } = promiseHooks;
  promiseHooks.createHook = () => () => {};
  callbacks.enable();
  promiseHooks.createHook = createPromiseHook;
}

/**
 * Calls back once a promise has settled and someone else reacts to it.
 */
export function whenHandled(promise: object, callback: () => void): void {
  const earlier = watchers.get(promise);
  let called = false;
  watchers.set(promise, () => {
    if (called) return;
    called = true;
    watchers.set(promise, undefined);
    earlier?.();
    callback();
  });
}

function switchTo(resource: object, inCallback: boolean): void {
  interrupted = { current: context.current, inCallback: context.inCallback, below: interrupted };
  context.current = creators.get(resource) ?? TOP;
  context.inCallback = inCallback;
  context.delegator = undefined;
}

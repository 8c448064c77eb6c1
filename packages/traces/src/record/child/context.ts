import { createHook, executionAsyncResource } from 'node:async_hooks';
import type { ClientRequest } from 'node:http';
import { performance } from 'node:perf_hooks';
import { promiseHooks } from 'node:v8';
import type { Request } from '../journal/request.js';
import type { Span } from '../journal/span.js';
import type { Frame } from '../journal/value-records.js';
import { createStamp, type Stamp } from './stamp.js';

/** A call, a request, or the top level. */
export interface Activity extends Frame {
  /** It is on the stack, rather than paused or ended. */
  running: boolean;
  /** Rises with each call. */
  order: number;
  /** Its own, or else that of the nearest call above it that has one. */
  span: Span | undefined;
  /** The test whose body it runs under. */
  test: { name: string | undefined; open: boolean } | undefined;
  /** The incoming request that it runs for. */
  request: Request | undefined;
}

interface Timer {
  _repeat?: number | null;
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
  request: undefined,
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

/** For each promise and each source of callbacks, the activity that made it. */
export const creators: Stamp<Activity> = createStamp();
/** For each `IncomingMessage` of a server, the root of its request. */
export const served: Stamp<Activity> = createStamp();

/** Connections and channels outlive the request that opens them, and carry the work of others meanwhile. */
const SHARED: Record<string, true | undefined> = {
  TCPWRAP: true,
  TLSWRAP: true,
  PIPEWRAP: true,
  UDPWRAP: true,
  HTTP2SESSION: true,
  MESSAGEPORT: true,
  WORKER: true,
  FSEVENTWRAP: true,
};

const now = performance.now.bind(performance);
const watchers = createStamp<() => void>();
const reactions = createStamp<() => void>();
let interrupted: Interrupted | undefined;
let order = 0;

export function nextOrder(): number {
  return ++order;
}

/** A loop that a request has started goes on long after it, and then belongs to nobody. */
export function currentActivity(activity: Activity = context.current): Activity {
  const { request } = activity;
  return request && !request.isOpen && request.isOver(now()) ? TOP : activity;
}

/** Runs the report of an unhandled rejection, and the crash that may follow, on behalf of whoever made the promise. */
export function blameCreatorOf(promise: object): void {
  const creator = creators.get(promise);
  context.current = creator?.request ? creator : TOP;
}

/**
 * Carries the current call over to the callbacks and promise reactions that it sets up. AsyncLocalStorage would do
 * that too, but before Node.js 24 it shows as symbols on every promise that the program prints or compares.
 */
export function followAsyncWork(onIdle: () => void, onClientRequest: (request: ClientRequest) => void): void {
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
      if (type === 'PROMISE') return;
      if (type === 'HTTPCLIENTREQUEST' && 'req' in resource) onClientRequest(resource.req as ClientRequest);
      const { current } = context;
      const { request } = current;
      // A timer that is set after the response is the next turn of some background work.
      const isLeftOut = request ? SHARED[type] || (type === 'Timeout' && !request.isOpen) : current === TOP;
      creators.set(resource, isLeftOut ? undefined : current);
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
  // Between callbacks, a request can only be current for having been blamed.
  const current = interrupted || !context.current.request ? context.current : TOP;
  interrupted = { current, inCallback: context.inCallback, below: interrupted };
  const creator = creators.get(resource) ?? TOP;
  // An interval is its request's only while that is open.
  const isLeftOver = inCallback && creator.request?.isOpen === false && (resource as Timer)._repeat;
  context.current = isLeftOver ? TOP : creator;
  context.inCallback = inCallback;
  context.delegator = undefined;
}

import { performance } from 'node:perf_hooks';
import { types } from 'node:util';
import type { LiveSite } from '../journal/records.js';
import type { Frame } from '../journal/value-records.js';
import { context, whenHandled, type Activity } from './context.js';
import type { Recorder } from './recorder.js';

const now = performance.now.bind(performance);
const { apply, getPrototypeOf } = Reflect;
const { isGeneratorObject, isPromise } = types;
const { prototype: promisePrototype } = Promise;
const { then: nativeThen } = promisePrototype;

type Reaction = (value: unknown) => unknown;

/** One call of an instrumented function. Its body calls these methods. */
export class Call implements Activity {
  seq: number;
  kept: Frame['kept'] = undefined;
  running = true;
  /** What was current before it, and is again when it pauses or ends. */
  #outer: Activity = context.current;
  #recorded = false;
  #start = 0;
  #outcome: 'returned' | 'threw' | 'promised' | 'forwarded' = 'returned';
  #value: unknown;
  readonly #recorder: Recorder;
  readonly #site: LiveSite;

  constructor(recorder: Recorder, site: LiveSite, args: ArrayLike<unknown>, parent: Activity) {
    this.#recorder = recorder;
    this.#site = site;
    this.seq = parent.seq;
    try {
      const { calls, records } = recorder.journal;
      const seq = records.full ? 0 : calls.start(site, parent.seq, args);
      this.#recorded = seq > 0;
      if (seq > 0) {
        this.seq = seq;
        this.#start = now();
      }
    } catch {
      // Out of stack: the call goes unrecorded.
    }
    context.current = this;
  }

  /** Sees what the function returns. A `finally` of its own may yet return something else. */
  back(value: unknown): unknown {
    this.#value = value;
    this.#outcome = 'returned';
    const mayBePromise = (typeof value === 'object' && value !== null) || typeof value === 'function';
    return mayBePromise && this.#site.async && this.#recorded ? this.#follow(value) : value;
  }

  fail(error: unknown): unknown {
    this.#value = error;
    this.#outcome = 'threw';
    this.#recorder.rethrown = { value: error };
    return error;
  }

  end(): void {
    if (this.running) context.current = this.#outer;
    const value = this.#value;
    this.running = false;
    // Callbacks keep their creator alive, and it should keep nothing else.
    this.#outer = this;
    this.#value = this.kept = undefined;
    if (!this.#recorded || this.#outcome === 'forwarded') return;
    if (this.#outcome === 'promised') this.#awaitOutcome(value as object);
    else this.#record(this.#outcome === 'threw', value);
  }

  pause(value: unknown): unknown {
    if (this.running) context.current = this.#outer;
    this.running = false;
    return value;
  }

  /** Pauses for `for await`. The iterator's `next` makes one promise before its code runs. */
  iterate(iterable: unknown): unknown {
    context.delegator = this;
    context.patience = 1;
    return this.pause(iterable);
  }

  /** Pauses for `yield*`. */
  delegate(iterable: unknown): unknown {
    return isGeneratorObject(iterable) ? this.iterate(iterable) : this.pause(iterable);
  }

  resume(value: unknown): unknown {
    if (!this.running) this.#outer = context.current;
    this.running = true;
    context.current = this;
    context.delegator = undefined;
    return value;
  }

  /** An async function that returns a promise settles when that does. */
  #follow(value: object): unknown {
    let then: unknown;
    try {
      then = this.#recorder.journal.readData(value, 'then');
    } catch {
      return value;
    }
    if (typeof then !== 'function') return value;
    if (then === nativeThen && isPromise(value) && getPrototypeOf(value) === promisePrototype) {
      this.#outcome = 'promised';
      return value;
    }
    // Calling `then` a second time could run a query twice. A stand-in takes as many ticks as the thenable itself.
    this.#outcome = 'forwarded';
    const seeing = (threw: boolean, settle: Reaction) => (outcome: unknown) => {
      this.#record(threw, outcome);
      return settle(outcome);
    };
    return {
      then: (resolve: Reaction, reject: Reaction) =>
        apply(then, value, [seeing(false, resolve), seeing(true, reject)]),
    };
  }

  #awaitOutcome(promise: object): void {
    const reactions = [
      (value: unknown) => this.#record(false, value),
      (error: unknown) => this.#record(true, error),
    ];
    whenHandled(promise, () => apply(nativeThen, promise, reactions));
  }

  #record(threw: boolean, value: unknown): void {
    if (!this.#recorded) return;
    this.#recorded = false;
    try {
      const { calls } = this.#recorder.journal;
      const duration = now() - this.#start;
      if (threw) calls.fail(this.seq, duration, value);
      else calls.succeed(this.#site, this.seq, duration, value);
    } catch {
      // Out of stack: the call stays open.
    }
  }
}

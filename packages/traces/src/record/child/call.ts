import { performance } from 'node:perf_hooks';
import { types } from 'node:util';
import type { LiveSite } from '../journal/records.js';
import type { Span } from '../journal/span.js';
import type { Frame } from '../journal/value-records.js';
import { context, nextOrder, type Activity } from './context.js';
import { currentTest } from './current-test.js';
import { watchPromise } from './promises.js';
import type { Recorder } from './recorder.js';

const now = performance.now.bind(performance);
const { apply } = Reflect;
const { isGeneratorObject, isPromise } = types;
/** A loop looks at the clock after so many turns, then after twice as many each time, up to the most. */
const FIRST_TURNS = 16;
const MOST_TURNS = 4096;

type Reaction = (value: unknown) => unknown;

/** One call of an instrumented function. Its body calls these methods. */
export class Call implements Activity {
  /** Negative where it got no lasting record at its start. */
  seq: number;
  readonly order = nextOrder();
  span: Span | undefined;
  readonly test: Activity['test'];
  readonly request: Activity['request'];
  kept: Frame['kept'] = undefined;
  running = true;
  /** What was current before it, and is again when it pauses or ends. */
  #outer: Activity = context.current;
  #recorded = false;
  #turnsLeft = FIRST_TURNS;
  #turnsPerLook = FIRST_TURNS;
  #outcome: 'returned' | 'threw' | 'promised' | 'forwarded' = 'returned';
  #value: unknown;
  readonly #recorder: Recorder;
  readonly #site: LiveSite;

  constructor(recorder: Recorder, site: LiveSite, args: ArrayLike<unknown>, parent: Activity) {
    this.#recorder = recorder;
    this.#site = site;
    this.seq = parent.seq;
    this.span = parent.span;
    this.request = parent.request;
    this.test = site.test === undefined ? parent.test : { name: nameOfTest(site.test), open: true };
    try {
      const { spans, records } = recorder.journal;
      if (!records.full) {
        const span = spans.start(site, parent.span, args, this.test?.open ? this.test.name : currentTest());
        spans.begin(span, now());
        this.span = span;
        this.seq = (span.permanent && span.seq) || -1;
        this.#recorded = true;
      }
    } catch {
      // Out of stack: the call goes unrecorded.
    }
    context.current = this;
  }

  get isRecorded(): boolean {
    return this.#recorded;
  }

  /** Sees what the function returns. A `finally` of its own may yet return something else. */
  back(value: unknown): unknown {
    this.#value = value;
    this.#outcome = 'returned';
    const mayBePromise = (typeof value === 'object' && value !== null) || typeof value === 'function';
    if (!mayBePromise || !this.#recorded) return value;
    if (!isPromise(value)) return this.#site.async ? this.#follow(value) : value;
    // A generator hands a promise over without waiting for it.
    if (!this.#site.iterates || this.#site.fields?.functionName === 'next') this.#outcome = 'promised';
    return value;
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
    if (this.#outcome === 'promised') this.#awaitOutcome(value as Promise<unknown>);
    else this.#record(this.#outcome === 'threw', value);
  }

  /** Begins each turn of a loop. One that never ends keeps every timer from running, so it has to write what waits. */
  turn(): void {
    if (--this.#turnsLeft > 0) return;
    if (this.#turnsPerLook < MOST_TURNS) this.#turnsPerLook *= 2;
    this.#turnsLeft = this.#turnsPerLook;
    this.#recorder.writeIfOverdue();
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

  /** An async function that returns a thenable settles when that does. */
  #follow(value: object): unknown {
    let then: unknown;
    try {
      then = this.#recorder.journal.readData(value, 'then');
    } catch {
      return value;
    }
    if (typeof then !== 'function') return value;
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

  #awaitOutcome(promise: Promise<unknown>): void {
    try {
      watchPromise(
        promise,
        (threw, value, time) => this.#record(threw, value, time),
        this.#recorder.onWaiting,
      );
    } catch {
      // Out of stack: the call stays open.
    }
  }

  #record(threw: boolean, value: unknown, time: number = now()): void {
    if (!this.#recorded) return;
    this.#recorded = false;
    try {
      this.#recorder.journal.spans.end(this.span!, threw, value, time);
      if (threw && this.request) this.#recorder.journal.requests.hold(this.request, value);
      if (this.#site.test === undefined) return;
      this.test!.open = false;
      // A runner may stop its worker without notice once the last test is over.
      this.#recorder.writeAll();
    } catch {
      // Out of stack: the call stays open.
    }
  }
}

/** The runner knows the whole name, unless it is running several tests at once. */
function nameOfTest(written: string): string | undefined {
  const current = currentTest();
  return written === '' || current?.endsWith(written.split(' > ').at(-1)!) ? current : written;
}

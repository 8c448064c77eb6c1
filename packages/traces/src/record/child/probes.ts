import type { LiveSite } from '../journal/records.js';
import { Call } from './call.js';
import { context, currentActivity, served, TOP, type Activity } from './context.js';
import type { Recorder } from './recorder.js';

const { TypeError } = globalThis;
const { captureStackTrace } = Error;
const { iterator, asyncIterator } = Symbol;

/** What an instrumented module calls. A probe gives back the value that it was given. */
export class Probes {
  readonly #recorder: Recorder;
  readonly #sites: Record<number, LiveSite>;

  constructor(recorder: Recorder, table: string) {
    this.#recorder = recorder;
    this.#sites = recorder.journal.load(table);
  }

  /** `creator` is the call that wrote this function as a callback. */
  enter(index: number, args: ArrayLike<unknown>, creator: Activity | undefined): Call {
    const site = this.#site(index);
    const { delegator } = context;
    const current = currentActivity();
    context.delegator = undefined;
    let parent = delegator && site.iterates ? currentActivity(delegator) : current;
    if (creator) parent = parentOfCallback(parent, current, currentActivity(creator));
    // Middleware is handed its request, whichever callback has led to it.
    const handed = requestIn(args, 0) ?? requestIn(args, 1);
    if (handed && handed.request !== parent.request && handed.request!.isOpen) parent = handed;
    // A test is called by its runner, not by the suite that wrote it.
    if (site.test !== undefined && !parent.test?.open) parent = TOP;
    return new Call(this.#recorder, site, args, parent);
  }

  note(index: number, value: unknown): unknown {
    try {
      const { records, values } = this.#recorder.journal;
      if (!records.full && !isMuted()) values.note(this.#site(index), context.current, value);
    } catch {
      // Out of stack: the value goes unrecorded.
    }
    return value;
  }

  peek(index: number, object: unknown, key: unknown): unknown {
    const { records, values, unknown } = this.#recorder.journal;
    try {
      return records.full || isMuted()
        ? unknown
        : values.peek(this.#site(index), context.current, object, key);
    } catch {
      return unknown;
    }
  }

  iterable(index: number, value: unknown): unknown {
    const site = this.#site(index);
    const { records, values, readData } = this.#recorder.journal;
    let iterable = true;
    try {
      const lacks = (method: symbol): boolean => readData(value, method) === undefined;
      // `for await` fails on nothing with a message that quotes no source.
      iterable =
        value == null
          ? site.async === true
          : !lacks(iterator) || (site.async === true && !lacks(asyncIterator));
      if (!records.full && !isMuted()) values.beginLoop(site, context.current, value);
    } catch {
      // Out of stack: the engine judges the value.
    }
    if (iterable || site.complaint === undefined) return value;
    const error = new TypeError(site.complaint);
    captureStackTrace(error, this.iterable);
    throw error;
  }

  secret(value: unknown): unknown {
    try {
      this.#recorder.journal.records.secrets.conceal(value);
    } catch {
      // Out of stack.
    }
    return value;
  }

  /** Takes the secrets that a pattern has just given to its variables. */
  unpacked(...values: unknown[]): void {
    try {
      this.#recorder.journal.concealUnpacked(values);
    } catch {
      // Out of stack.
    }
  }

  /** Sees the variables around an error on its way out of a block. */
  caught(index: number, call: Call, error: unknown, values: unknown[]): unknown {
    try {
      if (call.isRecorded)
        this.#recorder.journal.spans.noteLocals(call.span!, this.#site(index), error, values);
    } catch {
      // Out of stack.
    }
    return error;
  }

  throwing(index: number, value: unknown): unknown {
    this.#recorder.thrown = { value, site: this.#site(index) };
    return value;
  }

  first(value: unknown): unknown {
    return value;
  }

  second(_first: unknown, value: unknown): unknown {
    return value;
  }

  #site(index: number): LiveSite {
    return this.#sites[index] as LiveSite;
  }
}

function parentOfCallback(parent: Activity, current: Activity, creator: Activity): Activity {
  const { request } = creator;
  const isElsewhere = request !== undefined && request !== current.request;
  // One request's callback runs in the work of another, as from a queue. It may be for either.
  if (isElsewhere && current.request) return TOP;
  if (isElsewhere && !request.isOpen) return parent;
  // An event runs on behalf of whoever opened its socket, which may be long before a listener was added to it.
  return context.inCallback && !current.running && creator.order > current.order ? creator : parent;
}

function requestIn(args: ArrayLike<unknown>, index: number): Activity | undefined {
  const value = index < args.length && args[index];
  return typeof value === 'object' && value !== null ? served.get(value) : undefined;
}

/** What happens in a call that was not written at its start is not written either. */
function isMuted(): boolean {
  return context.current.seq < 0;
}

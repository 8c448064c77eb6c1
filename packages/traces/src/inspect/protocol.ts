/*
 * Each traced process has an agent, on a thread of its own, which connects to a socket of the wrapper's in the spool
 * folder. They exchange lines of JSON. An agent only looks: the wrapper's `AgentHub` keeps the watches, tests their
 * conditions and redacts. An agent that loses its connection drops its watches.
 */

/** A file in the spool folder while a watch is set. A process that finds it waits briefly for `ready` before it runs. */
export const WATCHING_MARK = 'watching';

/** The most that is kept of one request's body, and of all bodies in a thread or in the wrapper. */
export const MAX_BODY_BYTES: number = 2 ** 20;
export const MAX_HELD_BYTES: number = 32 * 2 ** 20;

/** A `HeldRequest` on its way to the wrapper. */
export interface FailedRequest {
  /** The `requestId` of its trace document. */
  id: string;
  /** Requests that share one of these take each other's place first. */
  route: string;
  cause: string;
  method: string;
  url: string;
  /** Names and values in turn, as in `rawHeaders`. */
  headers: string[];
  /** In base64, without the framing of chunks, and still compressed if it was. */
  body: string;
  /** False if the body is too large, or did not all arrive. */
  isWhole: boolean;
  port: number;
  isTls: boolean;
  /** Of its arrival, in epoch milliseconds. */
  time: number;
}

export interface Frame {
  function: string;
  /** The source file: relative to the run's folder where it lies inside it. */
  file: string;
  line: number;
}

export interface ThreadSample {
  name: string;
  /** `busy` runs code. `waiting` is idle, as in an event loop or a pool. `blocked` is inside a call that holds the thread. */
  state: 'busy' | 'waiting' | 'blocked';
  /** Each distinct stack, with the share of the samples that fell there, the largest first. */
  stacks: {
    share: number;
    /** Only the project's own, the innermost first. */
    frames: Frame[];
    /** The library function or operation that the innermost of them was in, such as `Atomics.wait` or `Lock.acquire`. */
    inside?: string;
  }[];
}

export interface Sample {
  threads: ThreadSample[];
  /** Suspended tasks, where the runtime lists them, with the line at which each waits. */
  tasks?: Frame[];
}

/** The steps from a variable down, such as `['order', 'items', '0', 'qty']`. */
export type Path = string[];

export interface WatchOrder {
  id: number;
  /** Absolute, with links resolved. */
  file: string;
  line: number;
  /** What to read at each hit. No code may run to read it: a getter or property gives a label. */
  paths: Path[];
  /** The agent drops the watch by itself after so many hits. */
  maxHits: number;
}

export type ToAgent =
  | { type: 'sample'; id: number; ms: number }
  | ({ type: 'watch' } & WatchOrder)
  | { type: 'unwatch'; id: number }
  /** All the watches that stood when the agent connected have been sent. */
  | { type: 'ready' }
  /** Answers `leaving`: all that came before it has been read. */
  | { type: 'heard' };

/** An agent tells this after `watch`, and again whenever it changes. `stopped` is for a line that runs too often. */
export interface WatchState {
  state: 'set' | 'not_loaded' | 'no_code' | 'stopped';
  /** For `no_code`: the nearest line that has some. */
  nearest?: number;
}

/** Values are bounded JSON, as in trace documents. They are read before the line runs. */
export interface Hit {
  /** Epoch milliseconds. */
  time: number;
  function: string;
  /** Also where only paths are shown, since their names tell which values are secrets. */
  locals?: Record<string, unknown>;
  /** In the order of `paths`. One that leads nowhere is `"[undefined]"`, and a name that is no variable `"[not in scope]"`. */
  values: unknown[];
}

export type FromAgent =
  | { type: 'hello'; pid: number }
  | { type: 'failed'; request: FailedRequest }
  | { type: 'leaving' }
  | ({ type: 'sample'; id: number } & Sample)
  | ({ type: 'state'; id: number } & WatchState)
  | ({ type: 'hit'; id: number } & Hit);

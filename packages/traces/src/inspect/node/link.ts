/*
 * The Node.js agent has two halves. `agent` is one thread for the process: it talks to the wrapper, and interrupts the
 * program's threads through V8's inspector, which works while they spin. `thread` is what it then calls in each of
 * them, in the journal's context. `start.ts` starts both. This file holds what they agree on.
 */
import { PROBES_GLOBAL } from '../../record/protocol.js';
import type { Frame, FromAgent } from '../protocol.js';

/** An expression for a thread's `Lookout`. It hangs on the probes' global, which test runners' realms have too. */
export const LOOKOUT = `${PROBES_GLOBAL}.lookout`;

/** The BroadcastChannel on which the program's workers speak to the agent. */
export const CHANNEL = 'console-trace-agent';

export interface AgentData {
  socket: string;
  /** Holds a `Phase`. */
  phase: Int32Array;
  /** Set once the watches that stood at the start are in place. */
  ready: Int32Array;
}

/** While it is `engaged`, the agent must be told before the process ends. Once `ending`, it opens no session. */
export const Phase = { idle: 0, engaged: 1, ending: 2 } as const;

export type Report = Extract<FromAgent, { type: 'state' | 'hit' }>;

/** `join` asks for the watches, and `leave` for the sessions to be closed. The agent then sets `done`. */
export type Request = { type: 'join' | 'leave'; done: Int32Array };

export type FromThread = Request | Extract<FromAgent, { type: 'failed' }> | (Report & { thread: number });

/** What a thread was doing when it was interrupted. */
export interface Look {
  /** Epoch milliseconds. */
  time: number;
  /** No JavaScript was running. */
  isIdle: boolean;
  frames: Frame[];
  inside?: string;
}

export const ATOMICS_WAIT = 'Atomics.wait';

/** Wakes the thread that waits on a flag. */
export function raise(flag: Int32Array): void {
  Atomics.store(flag, 0, 1);
  Atomics.notify(flag, 0);
}

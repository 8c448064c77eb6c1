import { writeSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import timers from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import type { Journal } from '../journal/journal.js';
import type { LiveSite } from '../journal/records.js';
import type { Settings } from '../protocol.js';
import { loadJournal } from './load-journal.js';
import { checkPromises } from './promises.js';

// Taken before the program can replace them with fake timers.
const { setTimeout } = timers;
const SETTLE_MS = 3;
/** The latest calls of hot functions are written this often, or less if that would take over a twentieth of the time. */
const LATEST_MS = 100;
const now = performance.now.bind(performance);

/**
 * One thread's recorder. Code in this folder shares its built-ins with the program, so once the program runs it calls
 * none of their methods. Every use of the journal is guarded: near the end of the stack any call can throw.
 */
export class Recorder {
  readonly journal: Journal;
  /** The latest value that a probe has thrown on, and the latest that a `throw` statement threw, with its site. */
  rethrown: { value: unknown } | undefined;
  thrown: { value: unknown; site: LiveSite } | undefined;
  /** The latest error that a database driver has thrown through the recorder's code. */
  driverError: unknown;
  #waiting = false;
  #timerSet = false;
  #latestMs = LATEST_MS;
  #wroteAt = 0;

  constructor(folder: string, settings: Settings) {
    this.journal = loadJournal(folder, settings, {
      onWaiting: this.onWaiting,
      onHot: () => void setTimeout(() => this.#writeLatest(now()), this.#latestMs).unref(),
      command:
        isMainThread && !(process.env.VITEST ?? process.env.JEST_WORKER_ID) ? process.argv.join(' ') : null,
      pid: process.pid,
      warn: (text) => writeSync(2, `console-logger: ${text}\n`),
    });
  }

  /** Writes the lines that are waiting, unless they come in a flood. Called at the end of every callback. */
  flush(): void {
    if (!this.#waiting) return;
    this.#waiting = false;
    try {
      this.journal.records.lines.flushUnlessFlooded();
    } catch {
      this.#waiting = true;
    }
  }

  /** Writes all that is known, for an end that may be near. */
  writeAll(): void {
    this.#writeLatest(Infinity);
    this.settle();
  }

  /** Does the timers' work, for code that does not return to the event loop. */
  writeIfOverdue(): void {
    const time = now();
    if (time - this.#wroteAt < 2 * this.#latestMs) return;
    this.#writeLatest(time);
    try {
      this.journal.flush();
    } catch {
      // Out of stack.
    }
  }

  #writeLatest(time: number): void {
    const began = now();
    try {
      this.journal.spans.writeLatest(time);
    } catch {
      // Out of stack.
    }
    this.#wroteAt = now();
    const wait = 20 * (this.#wroteAt - began);
    this.#latestMs = wait > LATEST_MS ? wait : LATEST_MS;
  }

  /** For the recorder's work inside Node's and libraries' own code, which no failure of ours may disturb. */
  guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  settle(): void {
    try {
      this.journal.settle();
    } catch {
      // The program's own `Error.prepareStackTrace` may throw.
    }
  }

  /** Asks for a `flush` and a `settle`. */
  readonly onWaiting = (): void => {
    this.#waiting = true;
    if (this.#timerSet) return;
    this.#timerSet = true;
    const timer = setTimeout(() => {
      this.#timerSet = false;
      this.rethrown = this.thrown = undefined;
      checkPromises();
      this.settle();
    }, SETTLE_MS);
    timer.unref();
  };
}

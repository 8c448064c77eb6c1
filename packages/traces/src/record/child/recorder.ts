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
  #waiting = false;
  #timerSet = false;
  #latestMs = LATEST_MS;

  constructor(folder: string, settings: Settings) {
    this.journal = loadJournal(folder, settings, {
      onWaiting: this.onWaiting,
      onHot: () => void setTimeout(() => this.#writeLatest(), this.#latestMs).unref(),
      command:
        isMainThread && !(process.env.VITEST ?? process.env.JEST_WORKER_ID) ? process.argv.join(' ') : null,
      pid: process.pid,
      warn: (text) => writeSync(2, `console-logger: ${text}\n`),
    });
  }

  /** Writes the lines that are waiting. Called at the end of every callback. */
  flush(): void {
    if (!this.#waiting) return;
    this.#waiting = false;
    try {
      this.journal.flush();
    } catch {
      this.#waiting = true;
    }
  }

  /** Writes all that is known, for an end that may be near. */
  writeAll(): void {
    this.#writeLatest();
    this.settle();
  }

  #writeLatest(): void {
    const began = now();
    try {
      this.journal.spans.writeLatest();
    } catch {
      // Out of stack.
    }
    const wait = 20 * (now() - began);
    this.#latestMs = wait > LATEST_MS ? wait : LATEST_MS;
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

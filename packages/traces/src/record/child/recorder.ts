import { writeSync } from 'node:fs';
import timers from 'node:timers';
import type { Journal } from '../journal/journal.js';
import type { LiveSite } from '../journal/records.js';
import type { Settings } from '../protocol.js';
import { loadJournal } from './load-journal.js';

// Taken before the program can replace them with fake timers.
const { setTimeout } = timers;
const SETTLE_MS = 3;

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

  constructor(folder: string, settings: Settings) {
    this.journal = loadJournal(folder, settings, {
      onWaiting: () => this.#onWaiting(),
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

  settle(): void {
    try {
      this.journal.settle();
    } catch {
      // The program's own `Error.prepareStackTrace` may throw.
    }
  }

  #onWaiting(): void {
    this.#waiting = true;
    if (this.#timerSet) return;
    this.#timerSet = true;
    const timer = setTimeout(() => {
      this.#timerSet = false;
      this.rethrown = this.thrown = undefined;
      this.settle();
    }, SETTLE_MS);
    timer.unref();
  }
}

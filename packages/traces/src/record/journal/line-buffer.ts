import type { SpoolWriter } from './spool-writer.js';

const BUFFER_CHARS = 32_000;
const MAX_HELD = 64;
/** Lines are written one by one while they are this rare: so many at once, and one more each millisecond. */
const BURST = 5000;

/** A line whose value may yet turn out to be a secret, by being passed or assigned to a secret's name. */
interface Held {
  value: unknown;
  line: string;
  concealed: () => string;
}

/**
 * Decides when lines are written. A signal ends a process without notice, and a handler of ours would change how, so
 * each line is written at once. Only when lines come too fast for that do they wait, for a few milliseconds.
 */
export class LineBuffer {
  #text = '';
  #held: Held[] = [];
  #allowance = BURST;
  #time = 0;
  /** The process is ending: nothing may wait. */
  urgent = false;

  constructor(
    private readonly writer: SpoolWriter,
    /** Asks for a `flush` soon. */
    private readonly onWaiting: () => void,
  ) {}

  add(line: string, time: number): void {
    this.#release(0);
    this.#text += line;
    this.#allowance = Math.min(BURST, this.#allowance + Math.max(0, time - this.#time));
    this.#time = Math.max(time, this.#time);
    if (this.#allowance < 1 && this.#text.length < BUFFER_CHARS && !this.urgent) return this.onWaiting();
    this.#allowance = Math.max(0, this.#allowance - 1);
    this.flush();
  }

  /** Adds a line that tells of no value, and so may pass those that are held. */
  addAhead(line: string): void {
    this.#text += line;
  }

  hold(value: unknown, line: string, concealed: () => string): void {
    this.#held.push({ value, line, concealed });
    if (this.#held.length > MAX_HELD) this.#release(MAX_HELD / 2);
    if (this.urgent) this.flush();
    else if (this.#text.length >= BUFFER_CHARS) this.#write();
    this.onWaiting();
  }

  conceal(value: unknown): void {
    for (const held of this.#held) if (held.value === value) held.line = held.concealed();
  }

  /** In a flood, a write at the end of each callback would cost more than making the lines did. */
  flushUnlessFlooded(): void {
    if (this.#allowance >= 1) this.flush();
  }

  flush(): void {
    this.#release(0);
    this.#write();
  }

  #release(keep: number): void {
    if (this.#held.length <= keep) return;
    for (const { line } of this.#held.splice(0, this.#held.length - keep)) this.#text += line;
  }

  #write(): void {
    if (this.#text === '') return;
    this.writer.write(this.#text);
    this.#text = '';
  }
}

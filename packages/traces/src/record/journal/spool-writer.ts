import { closeSync, existsSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { FULL_MARK } from '../protocol.js';

/** The wrapper deletes a file once it has read it and the next exists. */
const FILE_BYTES = 4_000_000;
const ID_LENGTH = 9;

/**
 * Appends one thread's lines to files in the spool folder. A write to a file never waits for the wrapper, needs no
 * event loop, and outlives a signal.
 */
export class SpoolWriter {
  /** Begins the id of each of this journal's records: 46 random bits. */
  readonly id: string = Array.from({ length: ID_LENGTH }, () =>
    Math.floor(Math.random() * 36).toString(36),
  ).join('');
  #descriptor: number | undefined;
  #files = 0;
  #fileBytes = 0;
  #broken = false;
  bytes = 0;
  /** The run has reached its cap, or has ended. */
  refused = false;

  constructor(
    private readonly folder: string,
    private readonly onFailure: (error: Error) => void,
  ) {}

  write(lines: string): void {
    if (this.#broken) return;
    try {
      const descriptor = this.#open();
      let size = writeSync(descriptor, lines);
      const whole = Buffer.byteLength(lines);
      while (size < whole) size += writeSync(descriptor, Buffer.from(lines), size);
      this.#fileBytes += size;
      this.bytes += size;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A stack overflow passes, and the lines are offered again.
      if (code === undefined) throw error;
      this.#broken = this.refused = true;
      // The folder is gone when the program has outlived its wrapper.
      if (code !== 'ENOENT') this.onFailure(error as Error);
    }
  }

  #open(): number {
    const previous = this.#descriptor;
    if (previous !== undefined && this.#fileBytes < FILE_BYTES) return previous;
    this.refused ||= existsSync(join(this.folder, FULL_MARK));
    this.#descriptor = openSync(join(this.folder, `${this.id}.${this.#files}`), 'a', 0o600);
    this.#files++;
    this.#fileBytes = 0;
    if (previous !== undefined) closeSync(previous);
    return this.#descriptor;
  }
}

import { closeSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { JournalLine } from '../protocol.js';

const READ_BYTES = 256 * 1024;
const NEWLINE = 10;
const buffer = Buffer.allocUnsafeSlow(READ_BYTES);

/** Follows one journal through its files. */
export class SpoolReader {
  #file = 0;
  #position = 0;
  #partial = Buffer.alloc(0);

  constructor(
    private readonly folder: string,
    private readonly journalId: string,
  ) {}

  /** The next lines, or undefined if nothing new has been written. `names` is a listing made before this call. */
  read(names: ReadonlySet<string>): JournalLine[] | undefined {
    const path = join(this.folder, `${this.journalId}.${this.#file}`);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > this.#position) return this.#readFrom(path);
    if (!names.has(`${this.journalId}.${this.#file + 1}`)) return undefined;
    rmSync(path, { force: true });
    this.#file++;
    this.#position = 0;
    return [];
  }

  #readFrom(path: string): JournalLine[] {
    const descriptor = openSync(path, 'r');
    let size: number;
    try {
      size = readSync(descriptor, buffer, 0, READ_BYTES, this.#position);
    } finally {
      closeSync(descriptor);
    }
    this.#position += size;
    const bytes = Buffer.concat([this.#partial, buffer.subarray(0, size)]);
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    this.#partial = Buffer.from(bytes.subarray(end));
    return bytes.toString('utf8', 0, end).split('\n').flatMap(parseLine);
  }
}

function parseLine(text: string): JournalLine[] {
  try {
    return text === '' ? [] : [JSON.parse(text) as JournalLine];
  } catch {
    // A full disk can leave half a line.
    return [];
  }
}

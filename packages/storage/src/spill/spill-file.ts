import { closeSync, existsSync, fstatSync, ftruncateSync, mkdirSync, openSync } from 'node:fs';
import { readdirSync, readSync, renameSync, rmSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { isLockHeld, takeLiveLock, type LiveLock } from '../database/live-lock.js';
import type { StoreErrorCode } from '../store-error.js';
import type { RunStart } from '../write/run-writer.js';
import type { Step } from './steps.js';

// A spill file is a header and then steps, each as a length and that many bytes of deflated JSON.
// It is named ID.LOCK.spill, and belongs to whoever holds that live lock.

const NAME = /^([\w-]+)\.([\w-]+)\.spill$/;
const LENGTH_BYTES = 4;
/** Room under the size cap for a run's last lines, which are always written. */
const RESERVED_BYTES = 128 << 10;

export interface SpillHeader {
  start: RunStart & { startTime: number };
  /** How many of the run's lines the store had been given. */
  nextLine: number;
  cause: StoreErrorCode;
}

/** The steps of one run that wait on disk for the store. */
export class SpillFile {
  /** Where the first step that is not stored yet begins. */
  offset = 0;
  readonly #fd: number;
  readonly #path: string;
  /** Where each frame that this process appended ends. */
  readonly #ends: number[] = [];

  private constructor(
    private readonly dir: string,
    private readonly id: string,
    private readonly lock: LiveLock,
    claimed?: string,
  ) {
    this.#path = join(dir, `${id}.${lock.name}.spill`);
    try {
      if (claimed) renameSync(join(dir, claimed), this.#path);
      this.#fd = openSync(this.#path, claimed ? 'r' : 'wx+', 0o600);
    } catch (error) {
      lock.release(true);
      throw error;
    }
  }

  /** Null where the folder takes no file either. */
  static create(dir: string, header: SpillHeader): SpillFile | null {
    let file;
    try {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      const lock = takeLiveLock(dir);
      file = new SpillFile(dir, `${header.start.startTime}-${lock.name}`, lock);
    } catch {
      return null;
    }
    if (file.append(header, Infinity)) return file.#skipHeader();
    file.close(true);
    return null;
  }

  /** Takes over the files whose writers have gone, the oldest run first. */
  static *claimAbandoned(dir: string): Generator<SpillFile> {
    for (const name of existsSync(dir) ? readdirSync(dir).sort() : []) {
      const [, id, owner] = NAME.exec(name) ?? [];
      if (!id || isLockHeld(dir, owner!)) continue;
      let file;
      try {
        file = new SpillFile(dir, id, takeLiveLock(dir), name);
      } catch {
        // Another writer was quicker.
        continue;
      }
      yield file.#skipHeader();
    }
  }

  /** The setting that says how much of it is stored. */
  get progressKey(): `spill ${string}` {
    return `spill ${this.id}`;
  }

  get header(): SpillHeader | undefined {
    return this.#read<SpillHeader>(0)?.value;
  }

  get bytes(): number {
    return fstatSync(this.#fd).size;
  }

  /** False if it needs more than `room` bytes, or the disk does not take it. */
  append(value: SpillHeader | Step, room: number): boolean {
    const body = deflateRawSync(JSON.stringify(value), { level: 1 });
    const frame = Buffer.concat([Buffer.alloc(LENGTH_BYTES), body]);
    frame.writeUInt32LE(body.length);
    const end = this.#ends.at(-1) ?? 0;
    try {
      if (frame.length > room) return false;
      for (let at = 0; at < frame.length;) at += writeSync(this.#fd, frame, at, frame.length - at, end + at);
    } catch {
      ftruncateSync(this.#fd, end);
      return false;
    }
    this.#ends.push(end + frame.length);
    return true;
  }

  /** Gives up the newest step that still waits. False if there is none. */
  dropLast(): boolean {
    if (this.#ends.at(-1)! <= this.offset) return false;
    this.#ends.pop();
    ftruncateSync(this.#fd, this.#ends.at(-1));
    return true;
  }

  /** The first step that is not stored yet, and the offset after it. */
  nextStep(): { value: Step; end: number } | null {
    return this.#read<Step>(this.offset);
  }

  /** How many more bytes the size caps allow. A spill file counts twice, since it stays until the store holds all of it. */
  roomUnder(maxBytes: { store: number; own: number }): number {
    try {
      const sizes = readdirSync(this.dir)
        .filter((name) => /^console_logs\.db|\.spill$/.test(name))
        .map(
          (name) =>
            (statSync(join(this.dir, name), { throwIfNoEntry: false })?.size ?? 0) *
            (name.endsWith('.spill') ? 2 : 1),
        );
      const inStore = sizes.reduce((room, size) => room - size, maxBytes.store - RESERVED_BYTES) / 2;
      return Math.min(inStore, maxBytes.own / 2 - this.bytes);
    } catch {
      // A file in a folder that has gone would reach nobody.
      return 0;
    }
  }

  close(remove: boolean): void {
    closeSync(this.#fd);
    if (remove) rmSync(this.#path, { force: true });
    this.lock.release(true);
  }

  #skipHeader(): this {
    this.offset = this.#read(0)?.end ?? 0;
    return this;
  }

  /** Null at the end, and at a frame that a kill has cut short. */
  #read<Value>(offset: number): { value: Value; end: number } | null {
    const length = Buffer.alloc(LENGTH_BYTES);
    readSync(this.#fd, length, 0, LENGTH_BYTES, offset);
    const end = offset + LENGTH_BYTES + length.readUInt32LE();
    if (end > this.bytes) return null;
    const body = Buffer.alloc(length.readUInt32LE());
    readSync(this.#fd, body, 0, body.length, offset + LENGTH_BYTES);
    try {
      return { value: JSON.parse(inflateRawSync(body).toString()) as Value, end };
    } catch {
      return null;
    }
  }
}

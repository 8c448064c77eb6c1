import { existsSync, statSync, watch, type FSWatcher } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { setImmediate as yieldTurn, setTimeout as delay } from 'node:timers/promises';
import { globSync, isDynamicPattern } from 'tinyglobby';
import type { CaptureHost } from '../options.js';
import type { Recording } from '../recording/recording.js';
import { FollowedPath } from './followed-path.js';
import { identify } from './open-file.js';
import { COMPRESSED } from './rotations.js';

const MAX_FILES = 200;
/** A folder is watched too, but not every file system tells of changes. */
const POLL_MS = 200;
const GLOB_MS = 1000;
const FULL_MS = 10;

/** Records what is appended to some files from now on, each as a part. */
export class Follower {
  /** By the name of the part. */
  private readonly paths = new Map<string, FollowedPath>();
  private readonly watchers = new Map<string, FSWatcher | null>();
  private readonly globs: string[] = [];
  private readonly warned = new Set<string>();
  private readonly timer = setInterval(() => this.wake(), POLL_MS);
  private recording: Recording | undefined;
  private reading: Promise<void> | undefined;
  private isBehind = false;
  private globAt = 0;

  constructor(
    given: readonly string[],
    private readonly host: CaptureHost,
  ) {
    for (const name of given) {
      if (isDynamicPattern(name) && !existsSync(this.locate(name))) this.globs.push(name);
      else this.add(name, { atStart: true, isNamed: true });
    }
    this.expandGlobs(true);
  }

  attach(recording: Recording): void {
    this.recording = recording;
    for (const [part, { current }] of this.paths)
      recording.write('file', current?.byteOrderMark ?? Buffer.alloc(0), part);
  }

  /** Settles when all that has been written so far is with the recording. */
  async detach(impatience: Promise<void>): Promise<void> {
    const catchUp = async (): Promise<void> => {
      await this.reading;
      this.globAt = 0;
      await this.readAll();
    };
    const { recording } = this;
    this.isBehind = false;
    const last = (this.reading = catchUp());
    await Promise.race([last, impatience]);
    if (this.recording === recording) this.recording = this.reading = undefined;
  }

  close(): void {
    clearInterval(this.timer);
    for (const watcher of this.watchers.values()) watcher?.close();
    for (const path of this.paths.values()) path.close();
  }

  private wake(): void {
    this.isBehind = true;
    if (this.reading || !this.recording) return;
    this.isBehind = false;
    const reading = (this.reading = this.readAll().then(() => {
      if (this.reading !== reading) return;
      this.reading = undefined;
      if (this.isBehind) this.wake();
    }));
  }

  private async readAll(): Promise<void> {
    const recording = this.recording!;
    for (const [part, path] of this.paths) await this.read(part, path, recording);
    // After the known files, whose rotations a glob may match too.
    for (const part of this.expandGlobs(false)) await this.read(part, this.paths.get(part)!, recording);
    await yieldTurn();
  }

  private async read(part: string, path: FollowedPath, recording: Recording): Promise<void> {
    try {
      this.watch(dirname(path.path));
      for (const bytes of path.read()) {
        recording.write('file', bytes, part);
        while (recording.full) await delay(FULL_MS);
        if (recording !== this.recording) return;
      }
    } catch (error) {
      this.complain(part, error);
    }
  }

  /** Gives the parts that are new. */
  private expandGlobs(atStart: boolean): string[] {
    if (Date.now() < this.globAt) return [];
    const began = Date.now();
    const names = this.globs.flatMap((glob) => {
      const pattern = glob.replace(/^~(?=\/)/, homedir());
      const options = { cwd: this.host.cwd, absolute: pattern.startsWith('/'), expandDirectories: false };
      return globSync(pattern, {
        ...options,
        ignore: pattern.includes('node_modules') ? [] : ['**/node_modules'],
      });
    });
    // A large tree is searched less often.
    this.globAt = Date.now() + Math.max(GLOB_MS, 50 * (Date.now() - began));
    // The shortest first, so that a log is known before its rotations.
    const logs = names.filter((name) => !COMPRESSED.test(name)).sort((a, b) => a.length - b.length);
    return logs.filter((name) => this.add(name, { atStart }));
  }

  private add(name: string, { atStart = false, isNamed = false }): boolean {
    const path = this.locate(name);
    const others = [...this.paths.values()];
    if (others.some((other) => other.path === path)) return false;
    if (others.length >= MAX_FILES)
      return this.complain('more files', new Error(`the limit is ${MAX_FILES}`));
    const followed: FollowedPath = new FollowedPath(path, (id) =>
      [...this.paths.values()].some((other) => other !== followed && other.holds(id)),
    );
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && others.some((other) => other.holds(identify(stats)))) return false;
      // What a log is rotated to is read through that log.
      if (others.some((other) => other.isRotatedTo(path)) && !isNamed) return false;
      if (stats && atStart) followed.skip();
    } catch (error) {
      this.complain(name, error);
    }
    this.paths.set(name, followed);
    this.watch(dirname(path));
    return true;
  }

  private locate(name: string): string {
    return resolve(this.host.cwd, name.replace(/^~(?=[\\/])/, homedir()));
  }

  private watch(folder: string): void {
    if (this.watchers.has(folder) || !existsSync(folder)) return;
    try {
      this.watchers.set(
        folder,
        watch(folder, () => this.wake()).on('error', () => {}),
      );
    } catch {
      // The system has no watches left.
      this.watchers.set(folder, null);
    }
  }

  /** A file that vanishes between two calls is being rotated. */
  private complain(part: string, error: unknown): false {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || this.warned.has(part)) return false;
    this.warned.add(part);
    this.host.warn(`cannot follow ${part}: ${message}`);
    return false;
  }
}

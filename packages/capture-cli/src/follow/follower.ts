import { existsSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as yieldTurn, setTimeout as delay } from 'node:timers/promises';
import { isDynamicPattern } from 'tinyglobby';
import type { CaptureHost } from '../options.js';
import type { Recording } from '../recording/recording.js';
import { CLOCK_SLACK_MS, FollowedPath } from './followed-path.js';
import { expandHome, findLogs, folderOf } from './globs.js';
import { identify } from './open-file.js';

/** So many are held open. A glob's other files are taken up when they are written to. */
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
  /** The matches that are not open, each with how much of it lies behind us and when it was last written. */
  private readonly resting = new Map<string, { offset: number; changedAt: number }>();
  private readonly named = new Set<string>();
  private readonly warned = new Set<string>();
  private readonly timer = setInterval(() => this.wake(), POLL_MS);
  private recording: Recording | undefined;
  private reading: Promise<void> | undefined;
  private isBehind = false;
  /** When the globs were last expanded, how long that took, and whether a file has come or gone since. */
  private expansion = { time: Date.now(), tookMs: 0, isStale: true };

  constructor(
    given: readonly string[],
    private readonly host: CaptureHost,
  ) {
    for (const name of given) {
      if (isDynamicPattern(name) && !existsSync(this.locate(name))) this.globs.push(name);
      else this.named.add(name);
    }
    for (const name of this.named) this.add(name, Infinity, Date.now());
    Array.from(this.expandGlobs(true));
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
      Object.assign(this.expansion, { tookMs: 0, isStale: true });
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

  /** Gives the parts that are new, each before the next may take its place. */
  private *expandGlobs(atStart: boolean): Generator<string> {
    const [time, last] = [Date.now(), this.expansion];
    // A large tree is searched less often.
    if (this.globs.length === 0 || time - last.time < Math.max(last.isStale ? 0 : GLOB_MS, 20 * last.tookMs))
      return;
    for (const glob of this.globs) this.watch(this.locate(folderOf(glob)));
    const matches = findLogs(this.globs, this.host.cwd, atStart ? Infinity : last.time - CLOCK_SLACK_MS);
    this.expansion = { time, tookMs: Date.now() - time, isStale: false };
    if (atStart)
      for (const { name, size, changedAt } of matches) this.resting.set(name, { offset: size, changedAt });
    const due = matches.filter(({ name, size, changedAt }, at) => {
      const rested = this.resting.get(name);
      if (atStart) return at < MAX_FILES - this.named.size;
      return !this.paths.has(name) && (rested?.changedAt !== changedAt || rested.offset !== size);
    });
    // The shortest first, so that a log is known before its rotations.
    for (const { name, size } of due.sort((a, b) => a.name.length - b.name.length)) {
      const offset = this.resting.get(name)?.offset ?? 0;
      if (this.add(name, offset <= size ? offset : 0, last.time)) yield name;
    }
  }

  /** Follows a file from an offset on, and what it was rotated to after `since`. */
  private add(name: string, offset: number, since: number): boolean {
    const path = this.locate(name);
    const others = [...this.paths.values()];
    if (others.some((other) => other.path === path)) return false;
    const followed: FollowedPath = new FollowedPath(
      path,
      (id) => [...this.paths.values()].some((other) => other !== followed && other.holds(id)),
      since,
    );
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && others.some((other) => other.holds(identify(stats)))) return false;
      // What a log is rotated to is read through that log.
      if (others.some((other) => other.isRotatedTo(path)) && !this.named.has(name)) return false;
      if (others.length >= MAX_FILES && !this.closeIdlest())
        return this.complain('more files', new Error(`the limit is ${MAX_FILES}`));
      if (stats && offset > 0) followed.skip(Math.min(offset, stats.size));
    } catch (error) {
      this.complain(name, error);
    }
    this.paths.set(name, followed);
    this.watch(dirname(path));
    return true;
  }

  /** Makes room by closing the file of a glob that was written longest ago. It is taken up again if it grows. */
  private closeIdlest(): boolean {
    const timeOf = ({ current }: FollowedPath) => current?.modifiedAt ?? 0;
    const [name, path] =
      [...this.paths]
        .filter(([one]) => !this.named.has(one))
        .sort(([, a], [, b]) => timeOf(a) - timeOf(b))[0] ?? [];
    if (name === undefined || !path) return false;
    this.resting.set(name, { offset: path.current?.offset ?? 0, changedAt: timeOf(path) });
    path.close();
    return this.paths.delete(name);
  }

  private locate(name: string): string {
    return resolve(this.host.cwd, expandHome(name));
  }

  private watch(folder: string): void {
    if (this.watchers.has(folder) || !existsSync(folder)) return;
    try {
      this.watchers.set(
        folder,
        watch(folder, (event) => {
          this.expansion.isStale ||= event === 'rename';
          this.wake();
        }).on('error', () => {}),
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

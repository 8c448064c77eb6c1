import { statSync } from 'node:fs';
import { identify, OpenFile } from './open-file.js';
import { findRotations, isRotationOf } from './rotations.js';

/** A program writes to the file that was renamed until it opens the new one. */
const RENAMED_MS = 60_000;
const MAX_RENAMED = 20;
/** A file's time comes from a coarser clock than ours. */
export const CLOCK_SLACK_MS = 20;
const NEWLINE = Buffer.from('\n');

/** Gives what is written to one path, through whatever files take that name in turn. */
export class FollowedPath {
  current: OpenFile | undefined;
  private renamed: OpenFile[] = [];
  /** The rotated files that have been read and closed, each with its time and size. */
  private readonly done = new Set<string>();
  private hasRotated = false;
  /** When the folder was last searched for rotations, and when the file had last changed by then. */
  private readonly searched: { time: number; changedAt: number };
  private unfinished: OpenFile | undefined;

  /** `isTaken` tells whether another path has a file. What was rotated away after `since` is read too. */
  constructor(
    readonly path: string,
    private readonly isTaken: (id: string) => boolean,
    since: number,
  ) {
    this.searched = { time: since, changedAt: 0 };
  }

  /** Begins so far into the file that is there. */
  skip(bytes: number): void {
    this.current = new OpenFile(this.path);
    this.current.seek(bytes);
  }

  /** A name such as `app-2.log` may be another program's, until this log has been seen to rotate. */
  isRotatedTo(path: string): boolean {
    return isRotationOf(path, this.path) && (path.startsWith(this.path) || this.hasRotated);
  }

  holds(id: string): boolean {
    return [this.current, ...this.renamed].some((file) => file?.id === id);
  }

  /** Ends when it has caught up. It may be left at any piece. */
  *read(): Generator<Buffer> {
    const now = Date.now();
    for (const file of this.renamed) yield* this.drain(file);
    if (this.current) yield* this.readCurrent(this.current);
    const stats = statSync(this.path, { throwIfNoEntry: false });
    const id = stats?.isFile() ? identify(stats) : undefined;
    if (id !== this.current?.id) {
      // Opened first, since it may be rotated in its turn.
      const next = id === undefined || this.isTaken(id) ? undefined : this.open(id);
      const previous = this.current;
      this.current = next;
      if (previous) {
        this.hasRotated = true;
        previous.activeAt = now;
        this.renamed.push(previous);
        yield* this.drain(previous);
      }
      if (previous ?? next) yield* this.readMissed();
      if (next) yield* this.drain(next);
    } else if (!this.current) {
      // It may have come and been rotated away since the last look.
      yield* this.readMissed();
    }
    const isOver = (file: OpenFile, at: number): boolean =>
      now - file.activeAt > RENAMED_MS || at < this.renamed.length - MAX_RENAMED;
    for (const file of this.renamed.filter(isOver)) file.close();
    this.renamed = this.renamed.filter((file, at) => !isOver(file, at));
  }

  close(): void {
    for (const file of [this.current, ...this.renamed]) file?.close();
  }

  private *readCurrent(current: OpenFile): Generator<Buffer> {
    if (current.offset > 0) yield* this.drain(current);
    const { wasTruncated, changedAt } = current;
    this.hasRotated ||= wasTruncated;
    // Where nothing has been read yet, a truncation leaves no sign.
    if (
      !wasTruncated &&
      (current.offset > 0 || (changedAt === this.searched.changedAt && current.size === 0))
    )
      return;
    yield* this.readMissed(current);
    this.searched.changedAt = changedAt;
    current.seek(0);
    if (this.unfinished && wasTruncated) yield this.endLine();
    yield* this.drain(current);
    // It may have been rotated once more between the search and the reading.
    yield* this.readMissed(current);
  }

  /** A file may be given its name back. */
  private open(id: string): OpenFile {
    const at = this.renamed.findIndex((file) => file.id === id);
    return at < 0 ? new OpenFile(this.path) : this.renamed.splice(at, 1)[0]!;
  }

  /** What was rotated away between two looks: the rest of a file that was copied and truncated, and whole files. */
  private *readMissed(truncated?: OpenFile): Generator<Buffer> {
    const since = this.searched.time - CLOCK_SLACK_MS;
    this.searched.time = Date.now();
    for (const { path, stats } of findRotations(this.path, since)) {
      const id = identify(stats);
      const version = `${id} ${stats.mtimeMs} ${stats.size}`;
      if (!this.isRotatedTo(path) || this.holds(id) || this.isTaken(id) || this.done.has(version)) continue;
      const file = new OpenFile(path);
      try {
        // It has been copied and is not truncated yet, so the next search must find it again.
        if (this.current && file.beginsWith(this.current.start)) {
          this.searched.time = Math.min(this.searched.time, stats.mtimeMs);
          continue;
        }
        if (truncated && file.beginsWith(truncated.head)) {
          file.seek(Math.min(truncated.offset, stats.size));
          if (this.unfinished === truncated) this.unfinished = file;
        }
        yield* this.drain(file);
        this.done.add(version);
      } finally {
        file.close();
      }
    }
  }

  private *drain(file: OpenFile): Generator<Buffer> {
    // A writer that is quicker than we are must not keep the others waiting.
    const { size } = file;
    for (let bytes; file.offset < size && (bytes = file.read());) {
      if (bytes.length === 0) continue;
      const isOther = this.unfinished !== undefined && this.unfinished !== file;
      const piece = isOther ? Buffer.concat([this.endLine(), bytes]) : bytes;
      this.unfinished = bytes.at(-1) === NEWLINE[0] || file.byteOrderMark.length > 0 ? undefined : file;
      yield piece;
    }
  }

  private endLine(): Buffer {
    this.unfinished = undefined;
    return NEWLINE;
  }
}

import { readdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

export const COMPRESSED: RegExp = /\.(?:gz|bz2|xz|zst|zip)$/i;
/** Not `-2`, which is more often a second worker's. */
const SUFFIX = /^(?:\.\d+|[._-](?:\d[\dT._:-]{5,}|old|bak))$/;

/** As `app.log.1`, `app.log-20260102` or `app.1.log` are of `app.log`. */
export function isRotationOf(candidate: string, path: string): boolean {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  if (candidate.startsWith(path)) return SUFFIX.test(candidate.slice(path.length));
  if (!candidate.startsWith(stem) || !candidate.endsWith(extension)) return false;
  return SUFFIX.test(candidate.slice(stem.length, candidate.length - extension.length));
}

/** `app.log` for `app.log.1`. */
export function logBehind(rotated: string): string | undefined {
  const ends = Array.from(rotated.matchAll(/[._-]/g), ({ index }) => index);
  const end = ends.find((at) => SUFFIX.test(rotated.slice(at)));
  return end === undefined ? undefined : rotated.slice(0, end);
}

/** The files beside a log that it was rotated to after some time, the oldest first. */
export function findRotations(path: string, since: number): { path: string; stats: Stats }[] {
  return readdirSync(dirname(path))
    .filter((name) => isRotationOf(name, basename(path)))
    .flatMap((name) => {
      const other = join(dirname(path), name);
      const stats = statSync(other, { throwIfNoEntry: false });
      return stats?.isFile() && stats.mtimeMs >= since ? { path: other, stats } : [];
    })
    .sort(
      (a, b) => a.stats.mtimeMs - b.stats.mtimeMs || b.path.localeCompare(a.path, 'en', { numeric: true }),
    );
}

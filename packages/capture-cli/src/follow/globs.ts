import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { COMPRESSED, logBehind } from './rotations.js';

export interface Match {
  name: string;
  size: number;
  changedAt: number;
}

/** The logs that match, the most recently written first. One that has just been rotated away is given too, as empty. */
export function findLogs(globs: readonly string[], cwd: string, rotatedSince: number): Match[] {
  const matches = new Map<string, Match>();
  for (const glob of globs) {
    const pattern = expandHome(glob);
    const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules'];
    const options = { cwd, ignore, absolute: pattern.startsWith('/'), expandDirectories: false };
    const search = (sought: string) =>
      globSync(sought, options).flatMap((name) => {
        const stats = COMPRESSED.test(name)
          ? undefined
          : statSync(resolve(cwd, name), { throwIfNoEntry: false });
        return stats ? { name, size: stats.size, changedAt: stats.mtimeMs } : [];
      });
    for (const match of search(pattern)) matches.set(match.name, match);
    for (const rotated of pattern.endsWith('*') ? [] : search(`${pattern}[._-]*`)) {
      const name = logBehind(rotated.name);
      if (name && rotated.changedAt >= rotatedSince && !matches.has(name))
        matches.set(name, { ...rotated, name, size: 0 });
    }
  }
  return [...matches.values()].sort((a, b) => b.changedAt - a.changedAt);
}

/** The part of a glob above its first wildcard. */
export function folderOf(glob: string): string {
  const segments = glob.split('/');
  return (
    segments
      .slice(
        0,
        segments.findIndex((segment) => isDynamicPattern(segment)),
      )
      .join('/') || (glob.startsWith('/') ? '/' : '.')
  );
}

export function expandHome(name: string): string {
  return name.replace(/^~(?=[\\/])/, homedir());
}

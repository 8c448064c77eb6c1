import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readText } from '../read-text.js';
import { type Config, isOn, readConfig } from './config.js';

export interface Repository {
  /** The working tree or, where there is none, the folder that leads to the repository. */
  top: string;
  bare: boolean;
  /** Holds HEAD and the index, which each linked worktree has for itself. */
  gitDir: string;
  /** Holds the objects, branches and config, which all worktrees share. */
  commonDir: string;
  config: Config;
}

/** A folder's `.git` file names a repository that is not there. */
export interface BrokenLink {
  top: string;
  missing: string;
}

/** The nearest repository at or above a folder, looked for as git does. */
export function findRepository(folder: string): Repository | BrokenLink | null {
  for (const top of foldersUpFrom(folder)) {
    const dotGit = join(top, '.git');
    const link = /^gitdir: (.+)/.exec(readText(dotGit) ?? '')?.[1];
    if (link) return openRepository(top, resolve(top, link)) ?? { top, missing: link };
    const found = openRepository(top, dotGit) ?? (basename(top) === '.git' ? null : openRepository(top, top));
    if (found) return found;
  }
  return null;
}

export function* foldersUpFrom(folder: string): Generator<string> {
  for (let last = ''; folder !== last; last = folder, folder = dirname(folder)) yield folder;
}

export function realFolder(dir: string): string {
  try {
    return realpathSync.native(dir);
  } catch {
    return resolve(dir);
  }
}

function configFiles({ commonDir, gitDir }: Pick<Repository, 'commonDir' | 'gitDir'>): string[] {
  return [join(commonDir, 'config'), join(gitDir, 'config.worktree')];
}

function openRepository(top: string, gitDir: string): Repository | null {
  if (!existsSync(join(gitDir, 'HEAD'))) return null;
  const shared = readText(join(gitDir, 'commondir'))?.trim();
  const commonDir = shared ? resolve(gitDir, shared) : gitDir;
  if (!existsSync(join(commonDir, 'objects')) || !existsSync(join(commonDir, 'refs'))) return null;
  const config = readConfig(configFiles({ commonDir, gitDir }));
  // A linked worktree has files of its own, whatever the shared config says of the main one.
  if (shared) return { top, bare: top === gitDir, gitDir, commonDir, config };
  const worktree = config.get('core.worktree');
  if (worktree) return { top: realFolder(resolve(gitDir, worktree)), bare: false, gitDir, commonDir, config };
  return { top, bare: top === gitDir || isOn(config.get('core.bare')), gitDir, commonDir, config };
}

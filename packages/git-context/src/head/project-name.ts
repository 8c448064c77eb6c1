import { basename, join } from 'node:path';
import { readText } from '../read-text.js';
import type { Config } from './config.js';
import { foldersUpFrom, type Repository } from './repository.js';

/** A repository has one name, whichever of its folders asks, so that runs and summaries meet. */
export function nameRepository({ top, bare, config }: Repository): string {
  return packageName(top) ?? remoteName(config) ?? folderName(bare ? top.replace(/\.git$/, '') : top);
}

/** Outside git, the nearest package.json with a name marks the project. */
export function nameFolder(folder: string): string {
  for (const above of foldersUpFrom(folder)) {
    const name = packageName(above);
    if (name) return name;
  }
  return folderName(folder);
}

function packageName(folder: string): string | null {
  try {
    const { name } = JSON.parse(readText(join(folder, 'package.json')) ?? '{}') as { name?: unknown };
    return (typeof name === 'string' && name.trim()) || null;
  } catch {
    return null;
  }
}

function remoteName(config: Config): string | null {
  const url =
    config.get('remote.origin.url') ?? [...config].find(([key]) => /^remote\..+\.url$/.test(key))?.[1];
  // The host goes first: it may come with a password, which must not become a name.
  const path = url
    ?.replace(/^[a-z][\w+.-]*:\/\/[^/]*([^?#]*).*$/i, '$1')
    .replace(/[/\\]*(\.git)?[/\\]*$/, '');
  const name = path?.split(/[/\\:]/).at(-1);
  return name && !/^\.+$/.test(name) ? name : null;
}

function folderName(folder: string): string {
  return basename(folder) || folder;
}

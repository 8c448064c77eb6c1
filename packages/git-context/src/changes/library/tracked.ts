import { lstatSync, type Stats } from 'node:fs';
import { readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { locate } from '../../head/read-head.js';
import { noFindings, type Search } from '../search.js';
import { conversionOf } from './conversion.js';
import { type IndexEntry, readIndex, SUBMODULE_MODE, SYMLINK_MODE } from './index-file.js';
import { hashBlob, type Objects, openObjects, type TreeEntry } from './objects.js';
import { readSettings, type Settings } from './settings.js';

const MAX_HASHED_BYTES = 64 * 1024 * 1024;
const FILES_BETWEEN_PAUSES = 500;

/** Compares the working tree with the index, then the index with HEAD. */
export async function readTracked(search: Search): Promise<void> {
  const index = await readIndex(search.repository.gitDir);
  const settings = readSettings(search);
  const unsure: string[] = [];
  let looked = 0;
  for (const entry of index.values()) {
    // lstatSync is several times faster than its promise, but the clock needs a turn to ring.
    if (++looked % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    search.signal.throwIfAborted();
    const changed = await isChanged(entry, search, settings);
    if (changed === 'unsure') unsure.push(entry.path);
    else if (changed) search.found.unstaged.push(entry.path);
  }
  await readStaged(index, search);
  if (unsure.length > 0) {
    throw new Error(`it has filtered or very large files to compare, such as ${unsure[0]}`);
  }
}

async function readStaged(index: Map<string, IndexEntry>, search: Search): Promise<void> {
  const committed = new Map<string, TreeEntry>();
  if (search.commit) await listTree(openObjects(search), search.commit, '', committed);
  for (const path of new Set([...index.keys(), ...committed.keys()])) {
    const [staged, old] = [index.get(path), committed.get(path)];
    const same = staged && old && staged.hash === old.hash && staged.mode === old.mode;
    if (!same) search.found.staged.push(path);
  }
}

async function listTree(
  objects: Objects,
  hash: string,
  prefix: string,
  files: Map<string, TreeEntry>,
): Promise<void> {
  for (const [name, entry] of await objects.tree(hash)) {
    if (entry.isTree) await listTree(objects, entry.hash, `${prefix}${name}/`, files);
    else files.set(prefix + name, entry);
  }
}

async function isChanged(entry: IndexEntry, search: Search, settings: Settings): Promise<boolean | 'unsure'> {
  if (entry.conflicted || entry.intentToAdd) return true;
  if (entry.unwatched) return false;
  // A name that is not UTF-8 cannot be found again from its text.
  if (entry.path.includes('\uFFFD')) return 'unsure';
  const file = join(search.repository.top, entry.path);
  const stats = statsOf(file);
  if (!stats) return true;
  if (entry.mode === SUBMODULE_MODE) return !stats.isDirectory() || isSubmoduleChanged(file, entry, search);
  if (stats.isSymbolicLink()) {
    return entry.mode !== SYMLINK_MODE || (await hashBlob(await readlink(file, 'buffer'))) !== entry.hash;
  }
  if (!stats.isFile() || (settings.fileMode && (stats.mode & 0o100) !== (entry.mode & 0o100))) return true;
  // As in git, another size settles it. A size of 0 may only mean "look again".
  if (entry.size !== 0 && entry.size !== stats.size % 2 ** 32) return true;
  const untouched = stats.mtimeMs === entry.mtimeMs && stats.ctimeMs === entry.ctimeMs;
  if (untouched && !entry.racy && entry.size !== 0) return false;
  if (stats.size > MAX_HASHED_BYTES) return 'unsure';

  const content = await readFile(file);
  if ((await hashBlob(content)) === entry.hash) return false;
  const conversion = conversionOf(entry.path, search.repository, settings);
  if (conversion === 'filter') return 'unsure';
  if (conversion === 'none') return true;
  const withoutCrlf = Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return (await hashBlob(withoutCrlf)) !== entry.hash;
}

async function isSubmoduleChanged(folder: string, entry: IndexEntry, search: Search): Promise<boolean> {
  const { head, repository } = await locate(folder, search);
  // One that was never checked out is an empty folder of the outer repository.
  if (!repository || repository.gitDir === search.repository.gitDir) return false;
  if (head.commit !== entry.hash) return true;
  const found = noFindings();
  await readTracked({ ...search, repository, commit: head.commit, found });
  return found.unstaged.length + found.staged.length > 0;
}

function statsOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

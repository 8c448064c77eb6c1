import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '@console-mcp/core';
import { languageOf } from '../linters/registry.js';
import { runProgram, type Limits } from '../process/run-program.js';

const MAX_FILES = 50_000;
const FOREIGN_FOLDERS = new Set(['node_modules', 'bower_components', '__pycache__', 'site-packages']);

export interface Collected {
  files: Set<string>;
  /** The files that were asked for by name, and not merely found in a folder. */
  named: Set<string>;
  /** `unread` marks a path that is missing or cannot be read, so that what it holds is unknown. */
  skipped: { file: string; reason: string; unread?: true }[];
}

/** Turns the names of files and folders into the absolute paths of the files that some linter takes. */
export async function collectFiles(
  names: readonly string[],
  workspace: string,
  limits: Limits,
): Promise<Collected> {
  const collected: Collected = { files: new Set(), named: new Set(), skipped: [] };
  for (const path of new Set(names.map((name) => resolve(workspace, name)))) {
    try {
      const reason = await add(path, collected, limits);
      if (reason) collected.skipped.push({ file: path, reason });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      collected.skipped.push(unread(error as NodeJS.ErrnoException, path));
    }
  }
  return collected;
}

/** Gives the reason if there is nothing to add. */
async function add(path: string, collected: Collected, limits: Limits): Promise<string | undefined> {
  const stats = await stat(path);
  if (stats.isDirectory()) {
    const folder = await realpath(path);
    const found = await walk(folder, await ignoredByGit(folder, limits), collected, limits);
    return found ? undefined : 'this folder holds no file that a linter takes';
  }
  if (!stats.isFile()) return 'not a regular file';
  if (!languageOf(path)) return 'no linter takes this kind of file';
  // A linter compares paths with its working folder, in which links are resolved.
  const file = join(await realpath(dirname(path)), basename(path));
  collected.files.add(file);
  collected.named.add(file);
  return undefined;
}

async function walk(
  folder: string,
  ignored: Set<string>,
  collected: Collected,
  limits: Limits,
): Promise<boolean> {
  if (limits.signal.aborted)
    throw new InputError(`Out of time while listing ${folder}. Name smaller folders.`);
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    collected.skipped.push(unread(error, folder));
    return [];
  });
  let found = false;
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || ignored.has(path)) continue;
    if (entry.isDirectory()) {
      const isForeign = FOREIGN_FOLDERS.has(entry.name) || existsSync(join(path, 'pyvenv.cfg'));
      if (!isForeign && (await walk(path, ignored, collected, limits))) found = true;
    } else if (entry.isFile() && languageOf(path)) {
      found = true;
      if (collected.files.add(path).size > MAX_FILES) {
        throw new InputError(`The folders hold over ${MAX_FILES} source files. Name smaller folders.`);
      }
    }
  }
  return found;
}

/** Nothing without git or a repository, nor in a folder that is ignored itself: whoever names that one means it. */
async function ignoredByGit(folder: string, limits: Limits): Promise<Set<string>> {
  try {
    const git = (...args: string[]): ReturnType<typeof runProgram> => runProgram('git', args, folder, limits);
    if ((await git('check-ignore', '--quiet', folder)).code !== 1) return new Set();
    const { stdout } = await git(
      'ls-files',
      '-z',
      '--others',
      '--ignored',
      '--exclude-standard',
      '--directory',
    );
    return new Set(stdout.split('\0').map((path) => resolve(folder, path)));
  } catch {
    return new Set();
  }
}

function unread(error: NodeJS.ErrnoException, file: string): Collected['skipped'][number] {
  return { file, reason: describe(error, file), unread: true };
}

function describe({ code }: NodeJS.ErrnoException, path: string): string {
  if (code !== 'ENOENT' && code !== 'ENOTDIR') return `cannot be read (${code})`;
  return path.includes('*') ? 'not found (patterns are not expanded: name the folder)' : 'not found';
}

import { lstat, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import { runGit } from '../git-program.js';
import { locate, startCall } from '../head/read-head.js';
import type { CheckoutState, GitOptions } from '../types.js';
import { HASH_LENGTH, readCommitted } from './between.js';

const MAX_FILES = 1000;
/** A larger file is known by its size and time. */
const MAX_HASHED_BYTES = 4 << 20;
/** `matching` lists an ignored folder by its name alone, without reading it. */
const STATUS = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignored=matching'];
/** Git ignores `.env` and `.env.local`, but a fix is often made there. */
const ENV_FILE = /(?:^|\/)\.env(?:\.[^/]+)?$/;

interface Changed {
  path: string;
  isIgnored: boolean;
}

/** The commit, each file that differs from it, and each `.env` file. Null outside git, without the `git` program, and past 1,000 files. */
export async function readCheckoutState(
  dir: string,
  options: GitOptions = {},
): Promise<CheckoutState | null> {
  const changed = await listChanged(dir, options);
  if (!changed || changed.files.length > MAX_FILES) return null;
  const files: CheckoutState['files'] = [];
  for (const file of changed.files) files.push(await describeFile(changed.root, file));
  return { commit: changed.commit, files };
}

/** The same files, however many, with only the time at which each was saved. That of a deleted one is null. */
export async function readSaveTimes(
  dir: string,
  options: GitOptions = {},
): Promise<{ commit: string | null; files: { path: string; time: number | null }[] } | null> {
  const changed = await listChanged(dir, options);
  if (!changed) return null;
  const timeOf = (path: string) =>
    lstat(join(changed.root, path)).then(
      (stats) => (stats.isDirectory() ? null : Math.round(stats.mtimeMs)),
      () => null,
    );
  const files = await Promise.all(
    changed.files.map(async ({ path }) => ({ path, time: await timeOf(path) })),
  );
  return { commit: changed.commit, files };
}

/** The files whose content differs between two states, each with its time in the later one. Null if git lacks a commit. */
export async function compareCheckoutStates(
  root: string,
  earlier: CheckoutState,
  later: CheckoutState,
  options: GitOptions = {},
): Promise<{ path: string; time: number | null }[] | null> {
  const committed = await readCommitted(root, earlier.commit, later.commit, options);
  if (!committed) return null;
  const [before, after] = [earlier, later].map(
    ({ files }) => new Map(files.map((file) => [file.path, file])),
  );
  return [...new Set([...before!.keys(), ...after!.keys(), ...committed.keys()])].flatMap((path) => {
    const [from, to] = [before!, after!].map(
      (files, at) => files.get(path)?.hash ?? committed.get(path)?.[at],
    );
    return from === to && from !== '?' ? [] : { path, time: after!.get(path)?.time ?? null };
  });
}

async function listChanged(dir: string, options: GitOptions) {
  const call = startCall(options);
  const { root, commit, unknown } = (await locate(dir, call)).head;
  if (root === null || unknown.length > 0) return null;
  const { status, output } = await runGit(STATUS, { ...call, cwd: root });
  const files = output
    .split('\0')
    .slice(0, -1)
    .map((record): Changed => ({ path: record.slice(3), isIgnored: record.startsWith('!!') }))
    .filter(({ path, isIgnored }) => !isIgnored || ENV_FILE.test(path));
  return status === 0 ? { root, commit, files } : null;
}

/** The hash is git's own, so that a file reads the same before and after it is committed. */
async function describeFile(
  root: string,
  { path, isIgnored }: Changed,
): Promise<CheckoutState['files'][number]> {
  const file = join(root, path);
  try {
    const stats = await lstat(file);
    const time = Math.round(stats.mtimeMs);
    // A short password could be guessed from the hash of its `.env` file.
    if (stats.size > MAX_HASHED_BYTES || isIgnored) return { path, hash: `${stats.size} ${time}`, time };
    // A folder is a submodule, and a pipe would never end.
    if (!stats.isFile() && !stats.isSymbolicLink()) return { path, hash: '?', time: null };
    const bytes = await (stats.isFile() ? readFile(file) : readlink(file, 'buffer'));
    // Loaded only here, since every command's start loads this module.
    const { createHash } = await import('node:crypto');
    const hash = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    return { path, hash: hash.slice(0, HASH_LENGTH), time };
  } catch (error) {
    const isGone = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { path, hash: isGone ? '0'.repeat(HASH_LENGTH) : '?', time: null };
  }
}

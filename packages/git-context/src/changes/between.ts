import { runGit } from '../git-program.js';
import { startCall } from '../head/read-head.js';
import type { GitOptions } from '../types.js';

export const HASH_LENGTH = 16;

/** The files that differ between two commits, given by their hashes. None if `git` is missing or lacks one of them. */
export async function readFilesBetween(
  dir: string,
  from: string,
  to: string,
  options: GitOptions = {},
): Promise<string[]> {
  return [...((await readCommitted(dir, from, to, options))?.keys() ?? [])];
}

/** The hashes, in both commits, of the files that differ between them. */
export async function readCommitted(
  cwd: string,
  from: string | null,
  to: string | null,
  options: GitOptions,
): Promise<Map<string, string[]> | null> {
  if (from === to) return new Map();
  if (![from, to].every((hash) => /^[\da-f]{7,64}$/.test(hash ?? ''))) return null;
  const args = ['diff-tree', '-r', '-z', '--no-renames', from!, to!, '--'];
  const { status, output } = await runGit(args, { ...startCall(options), cwd });
  if (status !== 0) return null;
  return new Map(
    Array.from(output.matchAll(/:\d+ \d+ (\w+) (\w+) \w+\0([^\0]*)\0/gy), ([, before, after, path]) => [
      path!,
      [before!, after!].map((hash) => hash.slice(0, HASH_LENGTH)),
    ]),
  );
}

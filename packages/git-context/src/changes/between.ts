import { runGit } from '../git-program.js';
import { startCall } from '../head/read-head.js';
import type { GitOptions } from '../types.js';

/** The files that differ between two commits, given by their hashes. None if `git` is missing or lacks one of them. */
export async function readFilesBetween(
  dir: string,
  from: string,
  to: string,
  options: GitOptions = {},
): Promise<string[]> {
  if (![from, to].every((hash) => /^[\da-f]{7,64}$/.test(hash))) return [];
  const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to, '--'];
  const { status, output } = await runGit(args, { ...startCall(options), cwd: dir });
  return status === 0 ? output.split('\0').slice(0, -1) : [];
}

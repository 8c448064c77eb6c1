import { DEFAULT_TIMEOUT_MS, type GitCall } from '../git-program.js';
import type { GitHead, GitOptions } from '../types.js';
import { nameFolder, nameRepository } from './project-name.js';
import { readPosition } from './refs.js';
import { findRepository, realFolder, type Repository } from './repository.js';

/**
 * The project, root, branch and commit of a folder. It reads a few small files and never loads
 * isomorphic-git, so it is cheap enough for the start of every command.
 */
export async function readGitHead(dir: string, options: GitOptions = {}): Promise<GitHead> {
  return (await locate(dir, startCall(options))).head;
}

/** Starts the clock for one answer. */
export function startCall({
  env = process.env,
  timeoutMs = DEFAULT_TIMEOUT_MS,
  signal = AbortSignal.timeout(timeoutMs),
}: GitOptions): Omit<GitCall, 'cwd'> {
  return { env, signal };
}

export async function locate(
  dir: string,
  call: Omit<GitCall, 'cwd'>,
): Promise<{ head: GitHead; repository?: Repository }> {
  const folder = realFolder(dir);
  const found = findRepository(folder);
  if (found && 'gitDir' in found) {
    const position = await readPosition(found, call);
    const root = found.bare ? null : found.top;
    return { head: { project: nameRepository(found), root, ...position }, repository: found };
  }
  const unknown = found
    ? [`The git state is unknown: .git points to ${found.missing}, which is no repository.`]
    : [];
  return {
    head: { project: nameFolder(found?.top ?? folder), root: null, branch: null, commit: null, unknown },
  };
}

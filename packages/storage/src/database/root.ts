import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/**
 * The checkout or worktree that a folder lies in, else the nearest package's folder, else the folder itself.
 * A repository of dotfiles, or a stray package.json, does not make one root of all below the home folder.
 * Nor does the `.git` that Codex's sandbox puts in the temporary folder while a command runs.
 */
export function findRoot(folder: string): string {
  if (!existsSync(folder)) return resolve(folder);
  const shared = [homedir(), tmpdir(), '/tmp']
    .filter((one) => existsSync(one))
    .map((one) => realpathSync.native(one));
  const start = realpathSync.native(folder);
  const above: string[] = [];
  for (let at = start; !shared.includes(at) && at !== dirname(at); at = dirname(at)) above.push(at);
  return above.find(isCheckout) ?? above.find(isPackage) ?? start;
}

export function isCheckout(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

function isPackage(folder: string): boolean {
  try {
    return Boolean(
      (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name?: string }).name,
    );
  } catch {
    return false;
  }
}

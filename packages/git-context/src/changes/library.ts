import { existsSync, promises, readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import git, { type PromiseFsClient } from 'isomorphic-git';
import { isOn } from '../head/config.js';
import type { Part, Search } from './search.js';

/** isomorphic-git loads and hashes a whole pack to read one object, and cannot be stopped meanwhile. */
const MAX_PACK_BYTES = 256 * 1024 * 1024;
/** What a linked worktree shares with the main one. */
const SHARED = /^(objects|config|info|shallow)\b/;

type Place = { fs: PromiseFsClient; dir: string; gitdir: string; cache: object };

/** Reads a repository without the `git` program. Each part throws where the library cannot read it. */
export function libraryReaders(search: Search): Record<Part, () => Promise<void>> {
  const { top, gitDir, commonDir, config } = search.repository;
  const format = config.get('extensions.objectformat') ?? 'sha1';
  if (format !== 'sha1') throw new Error(`its objects are in the ${format} format`);
  if (bytesIn(join(commonDir, 'objects', 'pack')) > MAX_PACK_BYTES)
    throw new Error('its packs are over 256 MiB');

  const place = { fs: filesOf(search), dir: top, gitdir: gitDir, cache: {} };
  let status: Promise<unknown[][]> | undefined;
  const pathsWhere = async (test: (head: number, tree: number, index: number) => boolean) => {
    if (isOn(config.get('core.sparsecheckout'))) throw new Error('its checkout is sparse');
    if (readdirSync(gitDir).some((name) => name.startsWith('sharedindex.')))
      throw new Error('its index is split');
    status ??= git.statusMatrix({ ...place, ref: search.commit ?? 'HEAD', refresh: false });
    const rows = (await status) as [string, number, number, number][];
    return rows.filter(([, ...versions]) => test(...versions)).map(([path]) => path);
  };
  const { found } = search;
  // In a row, 0 is an absent file, and equal numbers are equal contents.
  return {
    async tracked() {
      found.unstaged = await pathsWhere((_, tree, index) => index !== 0 && tree !== index);
      found.staged = await pathsWhere((head, _, index) => head !== index);
      if (existsSync(join(top, '.gitmodules'))) throw new Error('it has submodules');
    },
    async untracked() {
      found.untracked = await pathsWhere((_, tree, index) => index === 0 && tree !== 0);
    },
    history: () => readHistory(place, search),
  };
}

async function readHistory(place: Place, { commit, maxCommits, since = 0, found }: Search): Promise<void> {
  const log = await git.log({
    ...place,
    ref: commit ?? 'HEAD',
    depth: maxCommits,
    // The library leaves out a commit of that very second.
    since: new Date(since - 1000),
    includeChanges: true,
  });
  found.commits = log.map(({ oid, commit: { message, committer, parent, changes = [] } }) => ({
    hash: oid,
    subject: message
      .trim()
      .split(/\n\s*\n/, 1)[0]!
      .replace(/\r?\n/g, ' '),
    time: committer.timestamp * 1000,
    // The library would give a merge all the files of the merged branch.
    files: parent.length > 1 ? [] : changes.map(([, , path]) => path!).sort(),
  }));
}

/** The file system with a linked worktree's two git folders as one. It stops the library when time is up. */
function filesOf({ repository: { gitDir, commonDir }, signal }: Search): PromiseFsClient {
  const calls = Object.entries(promises).map(([name, call]) => [
    name,
    async (path: string, ...rest: unknown[]) => {
      signal.throwIfAborted();
      const inner = relative(gitDir, path);
      const real = SHARED.test(inner) ? join(commonDir, inner) : path;
      return (call as (...parameters: unknown[]) => unknown)(real, ...rest);
    },
  ]);
  return { promises: Object.fromEntries(calls) as PromiseFsClient['promises'] };
}

function bytesIn(folder: string): number {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
}

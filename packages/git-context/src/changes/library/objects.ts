import fs from 'node:fs';
import { join } from 'node:path';
import git, { type CommitObject } from 'isomorphic-git';
import type { Search } from '../search.js';

/** isomorphic-git loads and hashes a whole pack to read one object, and cannot be stopped meanwhile. */
const MAX_PACK_BYTES = 256 * 1024 * 1024;
const TREE_MODE = 0o40000;
const HASH_BYTES = 20;

export interface TreeEntry {
  hash: string;
  mode: number;
  isTree: boolean;
}

export interface Objects {
  commit(hash: string): Promise<CommitObject>;
  /** The entries of a tree, or of a commit's tree, by name. */
  tree(hash: string): Promise<Map<string, TreeEntry>>;
}

const caches = new WeakMap<Search, object>();

export function openObjects(search: Search): Objects {
  const gitdir = search.repository.commonDir;
  refuseLargePacks(join(gitdir, 'objects', 'pack'));
  const cache = caches.get(search) ?? {};
  caches.set(search, cache);
  const objects: Objects = {
    async commit(oid) {
      search.signal.throwIfAborted();
      return (await git.readCommit({ fs, gitdir, cache, oid })).commit;
    },
    async tree(oid) {
      search.signal.throwIfAborted();
      const { type, object } = await git.readObject({ fs, gitdir, cache, oid, format: 'content' });
      if (type === 'commit') return objects.tree((await objects.commit(oid)).tree);
      return parseTree(Buffer.from(object as Uint8Array));
    },
  };
  return objects;
}

/** isomorphic-git's own parser refuses a whole tree for one name that Windows would not allow. */
function parseTree(bytes: Buffer): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (let at = 0; at < bytes.length;) {
    const [space, end] = [bytes.indexOf(' ', at), bytes.indexOf(0, at)];
    if (space < 0 || end < space) throw new Error('one of its trees is damaged');
    const mode = parseInt(bytes.toString('latin1', at, space), 8);
    at = end + 1 + HASH_BYTES;
    const hash = bytes.toString('hex', end + 1, at);
    entries.set(bytes.toString('utf8', space + 1, end), { hash, mode, isTree: mode === TREE_MODE });
  }
  return entries;
}

export async function hashBlob(object: Uint8Array): Promise<string> {
  return (await git.hashBlob({ object })).oid;
}

function refuseLargePacks(folder: string): void {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  const bytes = names.reduce((sum, name) => sum + fs.statSync(join(folder, name)).size, 0);
  if (bytes > MAX_PACK_BYTES) throw new Error('its packs are over 256 MiB');
}

import type { Part, Search } from '../search.js';
import { readHistory } from './history.js';
import { readTracked } from './tracked.js';
import { readUntracked } from './untracked.js';

const READERS = { tracked: readTracked, untracked: readUntracked, history: readHistory };

/**
 * Reads a part without the `git` program, and throws where it cannot be sure. isomorphic-git reads the
 * objects. Its status is not used: that knows nothing of sparse checkouts, index v4 or global ignores.
 */
export async function readWithLibrary(part: Part, search: Search): Promise<void> {
  search.signal.throwIfAborted();
  const format = search.repository.config.get('extensions.objectformat') ?? 'sha1';
  if (format !== 'sha1') throw new Error(`its objects are in the ${format} format`);
  await READERS[part](search);
}

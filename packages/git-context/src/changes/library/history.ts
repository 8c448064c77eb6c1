import { join } from 'node:path';
import type { CommitObject } from 'isomorphic-git';
import { readText } from '../../read-text.js';
import type { Search } from '../search.js';
import { type Objects, openObjects } from './objects.js';

/** Walks back from HEAD in the order of `git log`: always to the newest commit in reach. */
export async function readHistory(search: Search): Promise<void> {
  const { repository, commit, found, maxCommits, since = 0 } = search;
  const objects = openObjects(search);
  const shallow = readText(join(repository.commonDir, 'shallow')) ?? '';
  const seen = new Set<string>();
  const queue: (CommitObject & { hash: string })[] = [];
  for (let reached = commit ? [commit] : []; found.commits.length < maxCommits;) {
    for (const hash of reached.filter((parent) => !seen.has(parent))) {
      seen.add(hash);
      queue.push({ ...(await objects.commit(hash)), hash });
    }
    const next = queue.sort((a, b) => b.committer.timestamp - a.committer.timestamp).shift();
    if (!next || next.committer.timestamp < Math.floor(since / 1000)) return;
    reached = shallow.includes(next.hash) ? [] : next.parent;
    found.commits.push({
      hash: next.hash,
      subject: subjectOf(next.message),
      time: next.committer.timestamp * 1000,
      files: await filesChanged(objects, next.tree, reached),
    });
  }
}

function subjectOf(message: string): string {
  const [paragraph = ''] = message.trim().split(/\n\s*\n/, 1);
  return paragraph.replace(/\r?\n/g, ' ');
}

async function filesChanged(objects: Objects, tree: string, parents: string[]): Promise<string[]> {
  const [first, ...others] = parents;
  let files = await differences(objects, tree, first, '');
  for (const parent of others) {
    const changed = new Set(await differences(objects, tree, parent, ''));
    files = files.filter((path) => changed.has(path));
  }
  return files.sort();
}

async function differences(
  objects: Objects,
  after: string | undefined,
  before: string | undefined,
  prefix: string,
): Promise<string[]> {
  if (after === before) return [];
  const sides = await Promise.all([after, before].map((hash) => (hash ? objects.tree(hash) : undefined)));
  const lists: string[][] = [];
  for (const name of new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))) {
    const entries = sides.map((side) => side?.get(name));
    const [newFile, oldFile] = entries.map((entry) => (entry?.isTree ? undefined : entry));
    const [newTree, oldTree] = entries.map((entry) => (entry?.isTree ? entry.hash : undefined));
    if (newFile?.hash !== oldFile?.hash || newFile?.mode !== oldFile?.mode) lists.push([prefix + name]);
    lists.push(await differences(objects, newTree, oldTree, `${prefix}${name}/`));
  }
  return lists.flat();
}

import { join } from 'node:path';
import { locate, startCall } from '../head/read-head.js';
import { readText } from '../read-text.js';
import type { GitContext, GitContextOptions } from '../types.js';
import type { libraryReaders } from './library.js';
import { PROGRAM_READERS } from './program.js';
import type { Part, Search } from './search.js';

const LAST_COMMITS = 5;
const MAX_COMMITS_SINCE = 50;

const SUBJECTS: Record<Part, string> = {
  tracked: 'Unstaged and staged files',
  untracked: 'Untracked files',
  history: 'Recent commits',
};

/** All that `readGitHead` gives, with the changed files and the latest commits. It writes nothing. */
export async function readGitContext(dir: string, options: GitContextOptions = {}): Promise<GitContext> {
  const call = startCall(options);
  const { head, repository } = await locate(dir, call);
  if (!repository) return { ...head, changedFiles: [], commits: [] };
  if (head.unknown.length > 0) {
    const unknown = [...head.unknown, 'The changed files are unknown without the commit.'];
    return { ...head, unknown, changedFiles: [], commits: [] };
  }

  const { since } = options;
  const maxCommits = since === undefined ? LAST_COMMITS : MAX_COMMITS_SINCE;
  const found = { unstaged: [], staged: [], untracked: [], commits: [] };
  const search: Search = { ...call, repository, commit: head.commit, maxCommits, since, found };
  const parts: Part[] = repository.bare ? [] : ['tracked', 'untracked'];
  if (head.commit) parts.push('history');
  let readers: Promise<ReturnType<typeof libraryReaders>> | undefined;
  const withLibrary = async (part: Part): Promise<void> => {
    readers ??= import('./library.js').then((library) => library.libraryReaders(search));
    await (await readers)[part]();
  };
  const gaps = await Promise.all(parts.map((part) => readPart(part, search, withLibrary)));

  const { unstaged, staged, untracked, commits } = search.found;
  const lists = [unstaged, staged, untracked, ...commits.map(({ files }) => files)];
  return {
    ...head,
    unknown: [...gaps.flat(), ...shallowGaps(search)],
    changedFiles: [...new Set(lists.flatMap((paths) => paths.toSorted()))],
    commits: [...commits],
  };
}

/** The program goes first, being faster and knowing every format. Gives what is left unknown. */
async function readPart(
  part: Part,
  search: Search,
  withLibrary: (part: Part) => Promise<void>,
): Promise<string[]> {
  try {
    if (await PROGRAM_READERS[part](search)) return [];
    search.signal.throwIfAborted();
    await untilAborted(withLibrary(part), search.signal);
    return [];
  } catch (error) {
    const why = search.signal.aborted
      ? 'time ran out'
      : `no git program could read the repository, and ${error instanceof Error ? error.message : String(error)}`;
    return [`${SUBJECTS[part]} may be missing: ${why.replace(/\.$/, '')}.`];
  }
}

function untilAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', reject);
    work.then(resolve, reject);
  });
}

function shallowGaps({ repository, found }: Search): string[] {
  const boundary = readText(join(repository.commonDir, 'shallow')) ?? '';
  return found.commits
    .filter(({ hash }) => boundary.includes(hash))
    .map(
      ({ hash }) =>
        `The clone is shallow: as in git, commit ${hash.slice(0, 7)} counts as adding all its files.`,
    );
}

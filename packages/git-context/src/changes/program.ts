import { runGit } from '../git-program.js';
import type { Part, Search } from './search.js';

/** Each part as the `git` program reads it. False means that it gave no whole answer. */
export const PROGRAM_READERS: Record<Part, (search: Search) => Promise<boolean>> = {
  tracked: (search) =>
    readRecords(search, ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no'], (record) => {
      if (record[1] !== ' ') search.found.unstaged.push(record.slice(3));
      if (record[0] !== ' ') search.found.staged.push(record.slice(3));
    }),
  untracked: (search) =>
    readRecords(search, ['ls-files', '-z', '--others', '--exclude-standard'], (path) => {
      search.found.untracked.push(path);
    }),
  history: readHistory,
};

function readHistory(search: Search): Promise<boolean> {
  const { commits } = search.found;
  const args = [
    ...['-c', 'log.showSignature=false', '-c', 'log.showRoot=true', 'log', '-z', '--encoding=UTF-8'],
    // No path begins with a slash, so one can mark a commit.
    ...['-c', '--name-only', '--no-renames', '--format=/%H %ct %s', `--max-count=${search.maxCommits}`],
    ...(search.since === undefined ? [] : [`--max-age=${Math.floor(search.since / 1000)}`]),
    ...[search.commit ?? 'HEAD', '--'],
  ];
  let followsHeader = false;
  return readRecords(search, args, (record) => {
    const [, hash, seconds, subject = ''] = /^\/(\w+) (\d*) (.*)$/s.exec(record) ?? [];
    const path = followsHeader ? record.replace(/^\n/, '') : record;
    if (hash) commits.push({ hash, subject, time: Number(seconds) * 1000, files: [] });
    else if (path) commits.at(-1)?.files.push(path);
    followsHeader = hash !== undefined;
  });
}

async function readRecords(search: Search, args: string[], take: (record: string) => void): Promise<boolean> {
  const { repository, env, signal } = search;
  const { status, output } = await runGit(args, { cwd: repository.top, env, signal });
  // What follows the last NUL is a record that was cut off.
  if (status === 0 || signal.aborted) output.split('\0').slice(0, -1).forEach(take);
  return status === 0;
}

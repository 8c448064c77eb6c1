import { lstatSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type GitCall, runGit } from '../git-program.js';
import { readText } from '../read-text.js';
import type { GitHead } from '../types.js';
import type { Repository } from './repository.js';

type Position = Pick<GitHead, 'branch' | 'commit' | 'unknown'>;

const HASH = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
/** git follows symbolic refs this far. */
const MAX_HOPS = 5;

/** The branch and commit that HEAD leads to. */
export async function readPosition(repository: Repository, call: Omit<GitCall, 'cwd'>): Promise<Position> {
  const format = repository.config.get('extensions.refstorage') ?? 'files';
  if (format !== 'files') return askGit(format, { ...call, cwd: repository.top });
  let branch: string | null = null;
  let value = readHeadFile(join(repository.gitDir, 'HEAD')) ?? '';
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    if (HASH.test(value)) return { branch, commit: value, unknown: [] };
    const ref = /^ref:\s*(refs\/(?!.*\.\.).+)$/.exec(value)?.[1];
    if (!ref) break;
    branch = branchName(ref);
    const next = readText(join(repository.commonDir, ref))?.trim() ?? readPackedRef(repository, ref);
    if (next === null) return { branch, commit: null, unknown: [] };
    value = next;
  }
  const fault = branch
    ? `The commit is unknown: the ref of ${branch}`
    : 'The branch and commit are unknown: HEAD';
  return { branch, commit: null, unknown: [`${fault} is damaged.`] };
}

function readHeadFile(path: string): string | undefined {
  // With core.preferSymlinkRefs, HEAD is a link to the branch's file.
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? `ref: ${readlinkSync(path)}` : readText(path)?.trim();
}

function readPackedRef({ commonDir }: Repository, ref: string): string | null {
  const packed = readText(join(commonDir, 'packed-refs')) ?? '';
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? null : packed.slice(packed.lastIndexOf('\n', end) + 1, end);
}

async function askGit(format: string, call: GitCall): Promise<Position> {
  const [ref, commit] = await Promise.all([
    runGit(['symbolic-ref', '--quiet', 'HEAD'], call),
    runGit(['rev-parse', '--quiet', '--verify', 'HEAD'], call),
  ]);
  // Status 1 is an answer too: a detached HEAD, or no commits.
  if ([ref, commit].some(({ status }) => status !== 0 && status !== 1)) {
    const why = `refs in the ${format} format need a git program that reads them`;
    return { branch: null, commit: null, unknown: [`The branch and commit are unknown: ${why}.`] };
  }
  return { branch: branchName(ref.output.trim()) || null, commit: commit.output.trim() || null, unknown: [] };
}

function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\//, '');
}

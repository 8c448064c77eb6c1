import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { askGit, scratch } from './fixtures/repositories.js';
import { NEEDS_THE_PROGRAM, POSIX, STATES } from './fixtures/states.js';
import { readGitContext, readGitHead } from './index.js';

const [major, minor] = execFileSync('git', ['--version']).toString().match(/\d+/g).map(Number);
const HAS_REFTABLE = major > 2 || minor >= 45;

function snapshot(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .map((name) => [name, fs.lstatSync(join(folder, name)).mtimeMs]);
}

describe('agrees with git and writes nothing, in an ordinary repository also without the program', () => {
  it.each(Object.keys(STATES))('in %s', async (state) => {
    const r = scratch();
    r.history();
    const place = STATES[state](r) ?? r;
    const before = snapshot(r.home);
    const ways = NEEDS_THE_PROGRAM.includes(state) ? [r.options] : [r.options, r.withoutGit];
    const answers = await Promise.all(ways.map((options) => readGitContext(place.dir, options)));
    expect(snapshot(r.home)).toEqual(before);
    const { changedFiles, commits, ...head } = askGit(place);
    for (const answer of answers)
      expect(answer).toMatchObject({ ...head, changedFiles, commits, unknown: [] });
    expect(await readGitHead(place.dir, r.withoutGit)).toMatchObject(head);
  });
});

describe('what only the program can read is right with it, and unknown without', () => {
  const cases = [
    ['SHA-256', ['--object-format=sha256'], () => {}, /sha256 format/],
    ['a split index', [], (r) => r.git('update-index', '--split-index'), /index is split/],
    ['a sparse checkout', [], STATES['a sparse checkout'], /checkout is sparse/],
    ['index v4', [], STATES['index v4'], /version: 4/],
    ['submodules', [], STATES['a repository with submodules'], /has submodules/],
    ...(HAS_REFTABLE ? [['reftable', ['--ref-format=reftable'], () => {}, /reftable format/]] : []),
  ];
  it.each(cases)('%s', async (_name, flags, prepare, reason) => {
    const r = scratch(...flags);
    r.history();
    prepare(r);
    r.dirty();
    const [full, partial] = [
      await readGitContext(r.dir, r.options),
      await readGitContext(r.dir, r.withoutGit),
    ];
    const truth = askGit(r);
    expect(full).toMatchObject({ ...truth, unknown: [] });
    expect(partial.unknown.join()).toMatch(reason);
    expect(truth.changedFiles).toEqual(expect.arrayContaining(partial.changedFiles));
    expect([truth.commit, null]).toContain(partial.commit);
    expect([truth.branch, null]).toContain(partial.branch);
  });
});

it('orders the files: unstaged, staged, untracked, then five commits', async () => {
  const r = scratch();
  r.history();
  r.dirty();
  expect((await readGitContext(r.dir, r.options)).changedFiles.join(' ')).toBe(
    'src/old.ts staged.ts new/deep/file.ts c5.ts c4.ts c3.ts c2.ts c1.ts',
  );
});

it('follows git in a shallow clone, and says where the history ends', async () => {
  const r = scratch();
  r.history();
  r.git('clone', '--depth=2', pathToFileURL(r.dir).href, '../shallow');
  const clone = r.at('shallow');
  for (const options of [r.options, r.withoutGit]) {
    const unknown = [expect.stringContaining('shallow')];
    expect(await readGitContext(clone.dir, options)).toMatchObject({ ...askGit(clone), unknown });
  }
});

it('gives the commits since a time', async () => {
  const r = scratch();
  r.history();
  const since = Number(r.git('show', '-s', '--format=%ct', 'HEAD~1')) * 1000;
  for (const options of [r.options, r.withoutGit]) {
    expect((await readGitContext(r.dir, { ...options, since })).changedFiles).toEqual(['c5.ts', 'c4.ts']);
    expect((await readGitContext(r.dir, { ...options, since: 0 })).commits).toHaveLength(6);
  }
});

it("describes the folder, whatever a hook's variables point at", async () => {
  const r = scratch();
  r.history();
  r.dirty();
  const other = r.init('other');
  other.commit({ elsewhere: 'e' });
  const hook = {
    GIT_DIR: other.path('.git'),
    GIT_WORK_TREE: other.dir,
    GIT_INDEX_FILE: other.path('.git/index'),
  };
  const env = { ...r.options.env, ...hook };
  expect(await readGitContext(r.dir, { ...r.options, env })).toMatchObject(askGit(r));
});

it.runIf(POSIX)('gives what it has when time runs out', async () => {
  const r = scratch();
  r.history();
  const script = `#!/bin/sh\ncase "$*" in *ls-files*) printf 'early.ts\\0cut-of';; esac\nexec sleep 600\n`;
  r.write({ '../bin/git': script });
  fs.chmodSync(join(r.home, 'bin/git'), 0o755);
  const context = await readGitContext(r.dir, { env: { PATH: `${r.home}/bin:${process.env.PATH}` } });
  expect(context).toMatchObject({ branch: 'main', commit: askGit(r).commit, changedFiles: ['early.ts'] });
  expect(context.unknown).toEqual(Array(3).fill(expect.stringContaining('time ran out')));
});

it.each([
  ['.git/HEAD', 'nonsense', /HEAD is damaged/],
  ['.git/refs/heads/main', '', /ref of main is damaged/],
  ['.git/index', 'DIRC\0\0\0\x02\0\0\0\x09', /Unstaged and staged files may be missing/],
  ['src/.git', 'gitdir: /no/such/folder', /points to \/no\/such\/folder/],
])('says what is unknown when %s is damaged', async (file, text, reason) => {
  const r = scratch();
  r.history();
  r.write({ [file]: text });
  expect((await readGitContext(r.path('src'), r.options)).unknown.join()).toMatch(reason);
});

describe('the name of the project', () => {
  const nameOf = async (dir) => (await readGitHead(dir)).project;

  it("is the root package's, else the remote's, else the folder's", async () => {
    const r = scratch();
    r.write({ 'package.json': '{ broken', 'api/package.json': '{"name": "api"}' });
    expect(await nameOf(r.path('api'))).toBe('shop');
    r.git('remote', 'add', 'upstream', 'https://example.com/acme/upstream.git');
    expect(await nameOf(r.path('api'))).toBe('upstream');
    r.git('remote', 'add', 'origin', 'https://example.com/acme/fork.git');
    expect(await nameOf(r.path('api'))).toBe('fork');
    r.write({ 'package.json': '\uFEFF{"name": "@acme/store"}' });
    expect(await nameOf(r.path('api'))).toBe('@acme/store');
  });

  it.each([
    ['git@example.com:acme/my.site.git', 'my.site'],
    ['git@example.com:solo', 'solo'],
    ['ssh://git@example.com:22/acme/store.git/', 'store'],
    ['https://user:secret@example.com/acme/store?token=secret', 'store'],
    ['https://user:secret@example.com', 'shop'],
    ['/srv/c# code/store/.git', 'store'],
    ['C:\\code\\store.git', 'store'],
  ])('from the remote %s is %s', async (url, name) => {
    const r = scratch();
    r.git('remote', 'add', 'origin', url);
    expect(await nameOf(r.dir)).toBe(name);
  });

  it("is the nearest package's or the folder's outside git, where nothing is unknown", async () => {
    const r = scratch();
    r.write({ '../plain/src/a.ts': '' });
    const nothing = { root: null, branch: null, commit: null, changedFiles: [], commits: [], unknown: [] };
    expect(await readGitContext(join(r.home, 'plain'))).toEqual({ project: 'plain', ...nothing });
    r.write({ '../plain/package.json': '{"name": "named"}' });
    expect(await nameOf(join(r.home, 'plain/src'))).toBe('named');
  });
});

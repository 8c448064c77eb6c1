import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { ESLINT_CONFIG, project } from './project.js';

const PROTO = 'syntax = "proto3";\n';
const HANGS = `import { writeFileSync } from 'node:fs';
writeFileSync('pid', String(process.pid));
await new Promise((wake) => setTimeout(wake, 120000));`;
const PATIENTLY = { timeout: 30_000 };

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, an ended process stays as a zombie.
    return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch (error) {
    return error.code !== 'ESRCH';
  }
}

function mixed(files) {
  const app = project({ 'eslint.config.mjs': ESLINT_CONFIG, 'a.js': 'var a;\n', 'a.proto': PROTO, ...files });
  app.install('eslint');
  app.install('@bufbuild/buf');
  return app;
}

it('gives the line that installs each missing linter', async () => {
  const reply = await project({ 'a.js': '', 'a.py': '', 'a.proto': '' }).lint({ files: ['.'] });
  expect(reply.isError).toBe(true);
  for (const line of ['--save-dev eslint', 'pip install ruff', '--save-dev @bufbuild/buf']) {
    expect(reply.text).toContain(line);
  }
});

it('keeps the findings of the others when one linter cannot run, and names what it skipped', async () => {
  const app = mixed({ 'a.py': '', 'README.md': '' });
  expect(await app.lint({ files: ['a.py', 'a.proto', 'a.js', 'README.md', 'gone.js'] })).toMatchObject({
    isError: true,
    exit_code: 2,
    could_not_run: [{ linter: 'ruff', files: 1 }],
    skipped: [
      { file_path: 'README.md', reason: expect.stringContaining('no linter') },
      { file_path: 'gone.js', reason: 'not found' },
    ],
    found: ['a.js:1 no-var', 'a.proto:1 PACKAGE_DEFINED'],
  });
});

it('gives one config to the linter that it is written for', async () => {
  const app = mixed({ 'lax.yaml': 'version: v2\nlint:\n  use: [ENUM_PASCAL_CASE]\n', 'ruff.toml': '' });
  expect(await app.lint({ files: ['a.js', 'a.proto'], config_path: 'lax.yaml' })).toMatchObject({
    found: ['a.js:1 no-var'],
    notes: [expect.stringContaining('buf only')],
  });
  const reply = await app.lint({ files: ['a.js', 'a.proto'], config_path: 'ruff.toml' });
  expect(reply).toMatchObject({ isError: true, text: expect.stringContaining('none of the linters') });
});

it('is not clean while a path is missing, though a file of another kind may be passed over', async () => {
  const app = mixed({ 'ok.js': '', 'README.md': '' });
  expect(await app.lint({ files: ['ok.js', 'gone.js', 'srcc'] })).toMatchObject({
    isError: true,
    exit_code: 2,
    totals: { files_checked: 1 },
    could_not_run: [{ linter: null, files: 2, reason: expect.stringContaining('gone.js and 1 more') }],
  });
  expect(await app.lint({ files: ['a.js', 'gone.js'] })).toMatchObject({ exit_code: 1 });
  expect(await app.lint({ files: ['ok.js', 'README.md'] })).toMatchObject({ exit_code: 0 });
});

it('never answers bad input with clean', async () => {
  const app = mixed({ 'docs/a.md': '' });
  for (const [input, named] of [
    [{}, 'files'],
    [{ files: [] }, 'files'],
    [{ files: [''] }, 'not a path'],
    [{ files: ['gone.js'] }, 'gone.js'],
    [{ files: ['docs'] }, 'docs'],
    [{ files: ['*.js'] }, 'patterns are not expanded'],
    [{ files: ['a.js'], config_path: 'gone.mjs' }, 'gone.mjs'],
    [{ files: ['a.js'], workspace_root: `${app.cwd}/gone` }, 'gone'],
  ]) {
    expect(await app.lint(input)).toMatchObject({ isError: true, text: expect.stringContaining(named) });
  }
});

it('counts paths from workspace_root', async () => {
  const app = mixed({ 'sub/b.js': 'var b;\n' });
  const reply = await app.lint({ files: ['b.js', '../a.js'], workspace_root: `${app.cwd}/sub` });
  expect(reply.found).toEqual([`${app.cwd}/a.js:1 no-var`, 'b.js:1 no-var']);
});

it('says when the workspace is only a guess, and does not fix all of it', async () => {
  const app = mixed();
  const server = await app.connect(['--workspace', '${workspaceFolder}']);
  expect((await server.json('lint-files', { files: ['a.js'] })).notes.join()).toContain('workspace_root');
  expect((await server.call('lint-files', { files: ['.'], fix: true })).isError).toBe(true);
  expect(app.read('a.js')).toBe('var a;\n');
});

it('lints but refuses to fix with --read-only', async () => {
  const app = mixed();
  const server = await app.connect(['--read-only']);
  const refusal = await server.call('lint-files', { files: ['a.js'], fix: 'true' });
  expect(refusal).toEqual({ isError: true, text: expect.stringContaining('--read-only') });
  expect(app.read('a.js')).toBe('var a;\n');
  expect((await server.json('lint-files', { files: 'a.js' })).exit_code).toBe(1);
});

it('stops a linter at the time limit', async () => {
  const reply = await mixed({ 'eslint.config.mjs': HANGS }).lint({ files: ['a.js'], timeout_seconds: 1 });
  expect(reply).toMatchObject({ isError: true, text: expect.stringContaining('time limit of 1 s') });
});

it.each([
  ['the call is cancelled', (_, cancel) => cancel.abort()],
  ['the server is terminated', (server) => process.kill(server.transport.pid, 'SIGTERM')],
  ['the client goes away', (server) => server.client.close()],
])('leaves no linter behind when %s', async (_, end) => {
  const app = mixed({ 'eslint.config.mjs': HANGS });
  const server = await app.connect([], { spawned: true });
  const cancel = new AbortController();
  const request = { name: 'lint-files', arguments: { files: ['a.js'] } };
  const call = server.client.callTool(request, undefined, { signal: cancel.signal }).catch(() => {});
  const pid = await vi.waitUntil(() => app.entries().includes('pid') && Number(app.read('pid')), PATIENTLY);
  expect(isRunning(pid)).toBe(true);
  await end(server, cancel);
  await call;
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), PATIENTLY);
});

import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { protolint } from './protolint.js';

// The replies here are written to protolint's documented interface; they are not recordings.

function job(names, answer, options = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'protolint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = names.map((name) => join(cwd, name));
  for (const file of files) writeFileSync(file, '');
  const calls = [];
  const run = async (args) => (calls.push(args), { stdout: '', ...answer(args, cwd) });
  return { cwd, files, calls, run, fix: false, ...options };
}

const report = (filename, severity = 'error') => ({
  code: 1,
  stderr: JSON.stringify(
    { basedir: '.', lints: [{ filename, line: 7, column: 3, message: 'Bad', rule: 'INDENT', severity }] },
    null,
    2,
  ),
});

it('reads the report from stderr and passes the config on', async () => {
  const given = job(['a.proto'], () => report('a.proto', 'note'), { config: '/c.yaml' });
  expect((await protolint.lint(given)).findings).toEqual([
    {
      file: given.files[0],
      failure: { rule_id: 'INDENT', message: 'Bad', line: 7, column: 3, severity: 'warning' },
    },
  ]);
  expect(given.calls).toEqual([['lint', '-reporter', 'json', '-config_path', '/c.yaml', given.files[0]]]);
});

it.each(['', '{"basedir":".","lints":[]}', '{"lints":null}'])(
  'takes status 0 with %j as clean',
  async (stderr) => {
    expect((await protolint.lint(job(['a.proto'], () => ({ code: 0, stderr })))).findings).toEqual([]);
  },
);

it.each([
  [2, 'yaml: line 1: did not find expected key'],
  [1, 'panic'],
  [1, '{"lints":[]}'],
])('could not run on status %i with %j', async (code, stderr) => {
  await expect(protolint.lint(job(['a.proto'], () => ({ code, stderr })))).rejects.toThrow(stderr);
});

it.each([
  ['.protolint.yaml', 'lint:\n  files:\n    exclude: [b.proto]\n'],
  ['package.json', '{"protolint": {"files": {"exclude": ["b.proto"]}}}'],
  [
    'pyproject.toml',
    '[tools.protolint]\nrules = { no_default = true, add = ["A"] }\nignores = [{ id = "A", files = ["b.proto"] }]',
  ],
])('skips a file to which %s leaves no rule', async (name, text) => {
  const given = job(['a.proto', 'b.proto', 'package.json'], () => ({ code: 0, stderr: '' }));
  writeFileSync(join(given.cwd, name), text);
  const [a, b] = given.files;
  expect((await protolint.lint({ ...given, files: [a, b] })).unchecked).toMatchObject([{ file: b }]);
  expect(given.calls[0].slice(-3)).toEqual(['-config_path', join(given.cwd, name), a]);
});

it('makes a finding of a syntax error and still checks the other files', async () => {
  const stderr =
    'found "}(Token=15, Pos=b.proto:5:1)" but expected [;] at /go/parser/field.go:96. Use -v for more details';
  const given = job(['a.proto', 'b.proto'], (args) =>
    args.at(-1).endsWith('b.proto') ? { code: 2, stderr } : report('a.proto'),
  );
  expect((await protolint.lint(given)).findings).toMatchObject([
    { file: given.files[0] },
    {
      file: given.files[1],
      failure: { rule_id: 'syntax-error', line: 5, message: expect.stringMatching(/\[;\]$/) },
    },
  ]);
});

it('lints again after a fix, following a file that was renamed', async () => {
  const answer = (args, cwd) => {
    if (!args.includes('-fix')) return report(args.at(-1));
    renameSync(join(cwd, 'MyApi.proto'), join(cwd, 'my_api.proto'));
    return report('MyApi.proto');
  };
  const given = job(['MyApi.proto'], answer, { fix: true });
  expect((await protolint.lint(given)).findings).toMatchObject([{ file: join(given.cwd, 'my_api.proto') }]);
});

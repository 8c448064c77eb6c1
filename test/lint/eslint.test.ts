import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { ESLINT_CONFIG, project } from './project.js';

function withEslint(files) {
  const app = project({ 'eslint.config.mjs': ESLINT_CONFIG, ...files });
  app.install('eslint');
  return app;
}

it('tells clean files from findings, and counts a syntax error as one', async () => {
  const app = withEslint({
    'ok.js': 'export const a = 1;\n',
    'src/b.js': 'let a;\nvar b = a == 1;\n',
    '-broken [x].js': '\nlet = = 1;\n',
    '.eslintcache': 'mine',
  });
  const before = app.entries();
  expect(await app.lint({ files: ['ok.js'] })).toMatchObject({ isError: false, exit_code: 0, results: [] });

  const reply = await app.lint({ files: [`${app.cwd}/src/b.js`, 'src', 'ok.js', '-broken [x].js'] });
  expect(reply).toMatchObject({
    isError: false,
    exit_code: 1,
    totals: { files_checked: 3, failures: 3, fixable: 1 },
  });
  expect(reply.found).toEqual(['-broken [x].js:2 syntax-error', 'src/b.js:2 no-var', 'src/b.js:2 eqeqeq']);
  expect(reply.results[1].failures[1]).toEqual({
    rule_id: 'eqeqeq',
    message: expect.stringContaining('==='),
    line: 2,
    column: 11,
    severity: 'warning',
  });
  expect(app.entries()).toEqual(before);
});

it('fixes, names what changed and gives what remains', async () => {
  const app = withEslint({ 'a.js': 'var a = missing;\n', 'b.js': 'let b;\n' });
  const reply = await app.lint({ files: ['.'], fix: true });
  expect(reply).toMatchObject({ exit_code: 1, fixed_files: ['a.js'], found: ['a.js:1 no-undef'] });
  expect(reply.notes[0]).toContain('cannot fix');
  expect(app.read('a.js')).toBe('let a = missing;\n');
});

it.each([
  ['throws', 'throw new Error("no such plugin");', 'no such plugin'],
  ['names an unknown rule', 'export default [{ rules: { nonsense: 2 } }];', 'nonsense'],
  ['exits with success', 'process.exit(0);', 'gave no report'],
])('could not run with a config that %s', async (_, config, cause) => {
  const app = withEslint({ 'eslint.config.mjs': config, 'a.js': '' });
  const reply = await app.lint({ files: ['a.js'] });
  expect(reply).toMatchObject({ isError: true, exit_code: 2 });
  expect(reply.could_not_run[0].reason).toMatch(new RegExp(`could not run[^]*${cause}`));
});

it('takes config_path, and is not confused by a config that prints', async () => {
  const app = withEslint({
    'other/-strict.mjs': `console.log('[] hello'); console.error('{'); export default [{ rules: { semi: 2 } }];`,
    'a.js': 'var a = 1\n',
  });
  expect((await app.lint({ files: ['a.js'], config_path: 'other/-strict.mjs' })).found).toEqual([
    'a.js:1 semi',
  ]);
});

it('runs the copy of a package from its folder, and a hoisted one from the folder of each config', async () => {
  const ownFolder = (name, rule) =>
    `if (!process.cwd().endsWith('${name}')) throw new Error('wrong folder'); export default [{ rules: { '${rule}': 2 } }];`;
  const app = project({
    'web/eslint.config.mjs': ownFolder('web', 'semi'),
    'web/src/a.js': 'var a = 1\n',
    'mono/api/eslint.config.mjs': ownFolder('api', 'no-var'),
    'mono/api/a.js': 'var a = 1\n',
  });
  app.install('eslint', 'web');
  app.install('eslint', 'mono');
  expect((await app.lint({ files: ['.'] })).found).toEqual(['mono/api/a.js:1 no-var', 'web/src/a.js:1 semi']);
});

it('reads a config of the old format', async () => {
  const app = project({ '.eslintrc.json': '{"root":true,"rules":{"semi":2}}', 'a.js': 'var a = 1\n' });
  app.install('eslint');
  expect((await app.lint({ files: ['a.js'] })).found).toEqual(['a.js:1 semi']);
});

it('names ignored files, and does not call a file clean that no config covers', async () => {
  const app = withEslint({
    'eslint.config.mjs': `export default [{ ignores: ['gen/'] }];`,
    'gen/a.js': '(',
    'gen/b.js': '(',
    'a.ts': '(',
  });
  expect(await app.lint({ files: ['gen/a.js', 'gen'] })).toMatchObject({
    exit_code: 0,
    totals: { files_checked: 0 },
    skipped: [{ file_path: 'gen/a.js', reason: 'ignored by ESLint' }],
    notes: [expect.stringContaining('ignore: 1')],
  });
  expect(await app.lint({ files: ['a.ts'] })).toMatchObject({
    isError: true,
    skipped: [{ file_path: 'a.ts' }],
  });
});

it('passes over dependencies and what git ignores, unless that folder is named', async () => {
  const app = withEslint({
    '.gitignore': 'dist\n',
    'src/a.js': 'var a;\n',
    'src/node_modules/x/a.js': 'var a;\n',
    'dist/deep/a.js': 'var a;\n',
    '.venv/lib/a.py': '',
    'python/pyvenv.cfg': '',
    'python/lib/a.py': '',
  });
  execFileSync('git', ['init', '--quiet'], { cwd: app.cwd });
  expect(await app.lint({ files: ['.'] })).toMatchObject({ exit_code: 1, found: ['src/a.js:1 no-var'] });
  expect((await app.lint({ files: ['dist/deep'] })).found).toEqual(['dist/deep/a.js:1 no-var']);
});

it('lints more files than one command line holds, and fits the budget with the totals stated', async () => {
  const folder = `${'long-name-'.repeat(20)}/`.repeat(3);
  const app = withEslint(
    Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`${folder}${1000 + i}.js`, 'var a;\n'])),
  );
  const reply = await app.lint({ files: ['.', 'gone.js'] });
  expect(Buffer.byteLength(reply.text)).toBeLessThanOrEqual(8000);
  expect(reply).toMatchObject({
    truncated: true,
    exit_code: 1,
    totals: { failures: 400 },
    skipped: [{ file_path: 'gone.js' }],
  });
  expect(reply.found[0]).toBe(`${folder}1000.js:1 no-var`);
  expect((await app.lint({ files: ['.'], max_bytes: 1_000_000 })).found).toHaveLength(400);
});

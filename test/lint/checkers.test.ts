import { describe, expect, it } from 'vitest';
import { ESLINT_CONFIG, onPath, project } from './project.js';

const WRONG = 'export const total: number = "7";\n';
const RIGHT = 'export const total: number = 7;\n';
const options = (more) => ({ compilerOptions: { lib: ['es5'], types: [], skipLibCheck: true, ...more } });

describe('tsc', () => {
  function withTsc(files) {
    const app = project({
      'tsconfig.json': JSON.stringify(options({ incremental: true })),
      'ok.ts': RIGHT,
      ...files,
    });
    app.install('typescript');
    return app;
  }

  it('finds a type error beside ESLint, names those of other files, and writes nothing', async () => {
    const app = withTsc({
      'bad.ts': WRONG,
      'worse.ts': WRONG,
      'a.js': 'var a;',
      'eslint.config.mjs': ESLINT_CONFIG,
    });
    app.install('eslint');
    const before = app.entries();
    expect(await app.lint({ files: ['bad.ts', 'a.js'] })).toMatchObject({
      exit_code: 1,
      ran: ['eslint', 'tsc'],
      totals: { files_checked: 2 },
      found: ['a.js:1 no-var', 'bad.ts:1 TS2322'],
      notes: expect.arrayContaining([expect.stringContaining('worse.ts:1 TS2322')]),
    });
    expect(app.entries()).toEqual(before);
  });

  it('follows references, needs no ESLint, and skips a file of no project', async () => {
    const app = withTsc({
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      'tsconfig.app.json': JSON.stringify({
        ...options({ composite: true, tsBuildInfoFile: 'state' }),
        include: ['src'],
      }),
      'src/bad.ts': WRONG,
    });
    expect(await app.lint({ files: ['src', 'ok.ts'] })).toMatchObject({
      ran: ['tsc'],
      found: ['src/bad.ts:1 TS2322'],
      skipped: [{ file_path: 'ok.ts', reason: 'no tsconfig includes it' }],
    });
  });

  it('is not clean when a syntax error elsewhere stops it', async () => {
    const app = withTsc({ 'bad.ts': WRONG, 'broken.ts': 'export const = ;' });
    const { exit_code, found } = await app.lint({ files: ['bad.ts'] });
    expect([exit_code, found[0]]).toEqual([1, expect.stringMatching(/^broken.ts:1 /)]);
  });
});

it('could not run a checker that is set up and missing', async () => {
  const app = project({ 'mypy.ini': '[mypy]\n', 'a.py': '' });
  expect((await app.lint({ files: ['a.py'] })).could_not_run).toContainEqual(
    expect.objectContaining({ linter: 'mypy' }),
  );
});

const PYTHON = { 'ok.py': 'a: int = 7\n', 'bad.py': '\na: int = "7"\n', 'gen/made.py': 'a: int = "7"\n' };
const SCRIPT = { 'ok.js': 'export {};\n', 'bad.js': '\ndebugger;\n', 'gen/made.js': 'debugger;\n' };

for (const [name, files, config, text, finding] of [
  [
    'biome',
    SCRIPT,
    'biome.json',
    '{"files": {"includes": ["**", "!gen"]}}',
    'bad.js:2 lint/suspicious/noDebugger',
  ],
  ['oxlint', SCRIPT, '.oxlintrc.json', '{"ignorePatterns": ["gen"]}', 'bad.js:2 eslint(no-debugger)'],
  ['mypy', PYTHON, 'pyproject.toml', '[tool.mypy]\nexclude = ["^gen/"]\n', 'bad.py:2 assignment'],
  [
    'pyright',
    PYTHON,
    'pyrightconfig.json',
    '{"ignore": ["./gen"], /* made */ }',
    'bad.py:2 reportAssignmentType',
  ],
]) {
  it.runIf(onPath(name))(`${name} finds a failure, and skips what its settings leave out`, async () => {
    const app = project({ ...files, [config]: text });
    app.installProgram(name);
    const before = app.entries();
    expect(await app.lint({ files: Object.keys(files) })).toMatchObject({
      exit_code: 1,
      ran: [name],
      totals: { files_checked: 2 },
      found: [finding],
      skipped: [{ file_path: Object.keys(files)[2] }],
    });
    expect(app.entries()).toEqual(before);
  });
}

it.runIf(onPath('mypy'))('mypy takes two scripts of one name', async () => {
  const app = project({
    'mypy.ini': '[mypy]\n',
    'a/main.py': PYTHON['bad.py'],
    'b/main.py': PYTHON['bad.py'],
  });
  app.installProgram('mypy');
  expect((await app.lint({ files: ['.'] })).found).toEqual([
    'a/main.py:2 assignment',
    'b/main.py:2 assignment',
  ]);
});

it.runIf(onPath('biome'))('two programs fix one file in turn', async () => {
  const app = project({
    'biome.json': '{}',
    'eslint.config.mjs': ESLINT_CONFIG,
    'a.mjs': 'var a = 1;\nexport const b = a;\n',
  });
  app.install('eslint');
  app.installProgram('biome');
  expect(await app.lint({ files: ['a.mjs'], fix: true })).toMatchObject({
    exit_code: 0,
    fixed_files: ['a.mjs'],
  });
  expect(app.read('a.mjs')).toContain('const a = 1');
});

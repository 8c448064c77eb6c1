import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import root from '../../package.json' with { type: 'json' };
import { npm } from './npm.js';
import { newFolder, ROOT, run, USER_ENV, type Env, type Place } from './scratch.js';
import { pack, type Tarball } from './tarballs.js';

const FIXTURES = join(ROOT, 'scripts/check-packages/fixtures');
const BASICS = /\/(core|storage|git-context)$/;

export async function checkLibraries(): Promise<void> {
  const libraries = pack('packages');
  const project = { cwd: newFolder('library-user'), env: USER_ENV };

  // These three go first, so that none can lean on a dependency of the others.
  install(
    libraries.filter(({ name }) => BASICS.test(name)),
    project,
  );
  compileAndRun('basics', project);

  install(libraries, project);
  const imports = libraries.map(({ name }, index) => `export * as library${index} from '${name}';\n`);
  writeFileSync(join(project.cwd, 'every-library.ts'), imports.join(''));
  compileAndRun('workers', project, 'every-library.ts');
  for (const library of libraries) runExamples(library, project);
}

/** Without the overrides, npm asks its registry for what one library needs of another. */
function install(libraries: Tarball[], project: Place): void {
  const overrides = Object.fromEntries(libraries.map(({ name, path }) => [name, `file:${path}`]));
  const { typescript, '@types/node': nodeTypes } = root.devDependencies;
  const dependencies = { ...overrides, typescript, '@types/node': nodeTypes };
  const manifest = { name: 'library-user', type: 'module', dependencies, overrides };
  writeFileSync(join(project.cwd, 'package.json'), JSON.stringify(manifest));
  npm(['install'], project);
}

/** No `skipLibCheck`: our declarations, and all that they import, are checked too. */
function compileAndRun(name: string, { cwd, env }: Place, ...others: string[]): void {
  copyFileSync(join(FIXTURES, `${name}.ts`), join(cwd, `${name}.ts`));
  const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node'];
  run(join(cwd, 'node_modules/.bin/tsc'), [...flags, `${name}.ts`, ...others], { cwd, env });
  assert.match(run('node', [`${name}.js`], { cwd, env: withNewStore(env) }), /^done$/m);
}

function runExamples({ name }: Tarball, { cwd, env }: Place): void {
  const readme = readFileSync(join(cwd, 'node_modules', name, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code!);
  assert(examples.length > 0, `The README of ${name} has no js example`);
  for (const code of examples) {
    const file = `example-${name.split('/')[1]}.js`;
    writeFileSync(join(cwd, file), code);
    const output = run('node', [file], { cwd, env: withNewStore(env) });
    assert(output.trim(), `The example of ${name} printed nothing`);
    for (const [, promised] of code.matchAll(/\/\/ prints: (.*)/g)) {
      assert(output.includes(promised!), `The example of ${name} did not print ${promised}, but:\n${output}`);
    }
  }
}

function withNewStore(env: Env): Env {
  return { ...env, CONSOLE_LOG_DIR: newFolder('logs') };
}

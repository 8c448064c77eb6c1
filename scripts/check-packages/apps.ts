import assert from 'node:assert/strict';
import { join } from 'node:path';
import { askForTerminal, checkMainJob, userOf } from './main-job.js';
import { npm } from './npm.js';
import { newFolder, newProject, readJson, run, USER_ENV, withPath } from './scratch.js';
import { pack, packCommands } from './tarballs.js';

export async function checkApps(): Promise<void> {
  const tarballs = pack('apps').map(({ path }) => path);

  // As on a platform for which the pseudo-terminal module has no binary.
  const cwd = newProject('no-pty');
  npm(['install', '--omit=optional', ...tarballs], { cwd, env: USER_ENV });
  const user = userOf(join(cwd, 'node_modules/.bin'), USER_ENV);
  assert.match(await askForTerminal(user), /^console-logger: .*\s+terminal: false\s*$/);
  assert.match(run('console-mcp', ['tail', 'tty'], user), /terminal: false/);

  const prefix = newFolder('global');
  npm(['install', '--global', '--prefix', prefix, packCommands()], { cwd: prefix, env: USER_ENV });
  await checkMainJob(join(prefix, 'bin'), USER_ENV);
  const bare = run(
    'nohup',
    ['console-logger', 'app', 'sh', '-c', 'kill -HUP $$; echo alive'],
    userOf(join(prefix, 'bin'), USER_ENV),
  );
  assert.match(bare, /alive/);
}

/** The commands, as they were built here, install on a later Node with no script, and so with no compiler. */
export async function checkNode(major: number): Promise<void> {
  const home = newProject(`node${major}`);
  npm(['install', `node@${major}`], { cwd: home, env: USER_ENV });
  const env = withPath(USER_ENV, join(home, 'node_modules/.bin'));
  assert.match(run('node', ['--version'], { cwd: home, env }), new RegExp(`^v${major}\\.`));

  const cwd = newProject('app-user');
  npm(['install', '--engine-strict', '--ignore-scripts', packCommands()], { cwd, env });
  const { packages } = readJson<{ packages: Record<string, { hasInstallScript?: true }> }>(
    cwd,
    'package-lock.json',
  );
  assert.deepEqual(
    Object.keys(packages).filter((name) => packages[name]!.hasInstallScript),
    [],
  );
  // A native module can abort the process in such a collection, as better-sqlite3 12 does on Node 24.
  const NODE_OPTIONS = '--require ./collect-while-idle.cjs';
  await checkMainJob(join(cwd, 'node_modules/.bin'), { ...env, NODE_OPTIONS });
}

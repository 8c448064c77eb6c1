import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { askForTerminal, checkMainJob, userOf } from './main-job.js';
import { npm } from './npm.js';
import { newFolder, newProject, run, USER_ENV, withPath } from './scratch.js';
import { pack } from './tarballs.js';

export async function checkApps(): Promise<void> {
  const tarballs = pack('apps').map(({ path }) => path);

  // As on a platform for which the pseudo-terminal module has no binary.
  const cwd = newProject('no-pty');
  npm(['install', '--omit=optional', ...tarballs], { cwd, env: USER_ENV });
  const user = userOf(join(cwd, 'node_modules/.bin'), USER_ENV);
  assert.match(await askForTerminal(user), /^console-logger: .*\s+terminal: false\s*$/);
  assert.match(run('console-mcp', ['tail', 'tty'], user), /terminal: false/);

  const prefix = newFolder('global');
  npm(['install', '--global', '--prefix', prefix, ...tarballs], { cwd: prefix, env: USER_ENV });
  await checkMainJob(join(prefix, 'bin'), USER_ENV);
}

/** The apps, as they were built here, are installed and run by another major version of Node. */
export async function checkNode(major: number): Promise<void> {
  const home = newProject(`node${major}`);
  npm(['install', `node@${major}`], { cwd: home, env: USER_ENV });
  const binaries = `node_modules/node/node_modules/node-${process.platform}-${process.arch}`;
  assert(existsSync(join(home, binaries, 'include/node/node.h')), `No headers in ${join(home, binaries)}`);
  // A `nodedir` in the user's npm settings would give the headers of another Node.
  const env = {
    ...withPath(USER_ENV, join(home, 'node_modules/.bin')),
    npm_config_nodedir: join(home, binaries),
  };
  assert.match(run('node', ['--version'], { cwd: home, env }), new RegExp(`^v${major}\\.`));

  const cwd = newProject('app-user');
  npm(['install', '--engine-strict', ...pack('apps').map(({ path }) => path)], { cwd, env });
  // better-sqlite3 can abort Node 24 in such a collection, unless the store keeps it from that.
  const NODE_OPTIONS = '--require ./collect-while-idle.cjs';
  await checkMainJob(join(cwd, 'node_modules/.bin'), { ...env, NODE_OPTIONS });
}

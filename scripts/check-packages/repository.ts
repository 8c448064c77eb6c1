import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import root from '../../package.json' with { type: 'json' };
import { checkMainJob } from './main-job.js';
import { npm } from './npm.js';
import { newFolder, newProject, ROOT, run, USER_ENV } from './scratch.js';

const env = USER_ENV;
const rebuilds = process.argv.includes('--rebuild');

export async function checkGitInstall(): Promise<void> {
  const address = `git+${pathToFileURL(copyRepository()).href}`;

  const cwd = newProject('git-user');
  npm(['install', address], { cwd, env });
  const installed = readdirSync(join(cwd, 'node_modules', root.name));
  assert(!installed.includes('packages') && installed.includes('LICENSE'), `It installed ${installed}`);
  await checkMainJob(join(cwd, 'node_modules/.bin'), env);

  const prefix = newFolder('global');
  npm(['install', '--global', '--install-links', '--prefix', prefix, address], { cwd: prefix, env });
  await checkMainJob(join(prefix, 'bin'), env);
}

/** A new clone sets itself up, also after a stray `npm install` before or since, and can be linked without a second build. */
export async function checkCheckout(): Promise<void> {
  const checkout = { cwd: copyRepository(), env };
  npm(['install'], checkout);
  assert.match(npm(['run', 'demo'], checkout), /TypeError/);
  try {
    npm(['install'], checkout);
  } catch {
    // npm may trip over pnpm's links. What counts is that the set-up mends whatever it leaves.
  }
  assert.match(npm(['run', 'demo'], checkout), /TypeError/);
  // The copied build is made again if it was stale.
  assert.equal(run('git', ['status', '--porcelain', '--', ':!*/dist/*'], checkout), '');

  const builtAt = () => statSync(join(checkout.cwd, root.bin['console-mcp'])).mtimeMs;
  const before = builtAt();
  for (const args of [['install', '--global', '.'], ['link']]) {
    const prefix = newFolder('global');
    npm(args, { ...checkout, env: { ...env, npm_config_prefix: prefix } });
    await checkMainJob(join(prefix, 'bin'), env);
  }
  assert.equal(builtAt(), before, 'A built checkout was built again');
}

/** A repository of the files as they are now, committed or not. It holds the build too, unless that is to be made again. */
function copyRepository(): string {
  const cwd = newFolder('repository');
  const listed = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    env,
  });
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(cwd, file));
  }
  const git = (...args: string[]) =>
    run('git', args, { cwd, env: { ...env, GIT_CONFIG_GLOBAL: '/dev/null' } });
  git('init', '--quiet');
  for (const dist of rebuilds ? [] : distFolders())
    cpSync(join(ROOT, dist), join(cwd, dist), { recursive: true });
  git('add', '--all', '--force');
  git('-c', 'user.name=check', '-c', 'user.email=check@example.com', 'commit', '--quiet', '-m', 'Copy');
  return cwd;
}

function distFolders(): string[] {
  return ['apps', 'packages']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name, 'dist')))
    .filter((dist) => existsSync(join(ROOT, dist)));
}

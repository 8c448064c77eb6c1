// better-sqlite3 12 takes minutes to compile. Its installer first looks for a prebuilt binary, which users
// download, so we hand it the checkout's.
import { join } from 'node:path';
import { newFolder, readJson, ROOT, run, USER_ENV, type Place } from './scratch.js';

const BINARY = 'build/Release/better_sqlite3.node';
const prebuilds = newFolder('prebuilds');
const cwd = join(ROOT, 'node_modules/better-sqlite3');
const { version } = readJson<{ version: string }>(cwd, 'package.json');
const archive = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
run('tar', ['-czf', join(prebuilds, archive), BINARY], { cwd, env: USER_ENV });

export function npm(args: string[], place: Place): string {
  return run('npm', args, {
    ...place,
    env: { ...place.env, npm_config_better_sqlite3_local_prebuilds: prebuilds },
  });
}

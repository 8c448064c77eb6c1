// better-sqlite3 takes minutes to compile. Its installer first looks for a prebuilt binary, which users
// download, so we hand it the one that was already made for the same version and the same major of Node.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, readJson, ROOT, run, USER_ENV, type Env, type Place } from './scratch.js';

const BINARY = 'build/Release/better_sqlite3.node';
const prebuilds = newFolder('prebuilds');
keepBinary(ROOT, USER_ENV);

export function npm(args: string[], { cwd, env }: Place): string {
  const suffix = binarySuffix(env);
  const prebuilt = readdirSync(prebuilds).some((name) => name.endsWith(suffix));
  const settings: Env = prebuilt
    ? { npm_config_better_sqlite3_local_prebuilds: prebuilds }
    : { npm_config_build_from_source: 'true' };
  // Optimising is most of a compile, and proves nothing here.
  const output = run('npm', args, { cwd, env: { ...env, ...settings, CFLAGS: '-O0', CXXFLAGS: '-O0' } });
  keepBinary(cwd, env);
  return output;
}

function keepBinary(project: string, env: Env): void {
  const cwd = join(project, 'node_modules/better-sqlite3');
  if (!existsSync(join(cwd, BINARY))) return;
  const { version } = readJson<{ version: string }>(cwd, 'package.json');
  const archive = join(prebuilds, `better-sqlite3-v${version}${binarySuffix(env)}`);
  if (!existsSync(archive)) run('tar', ['-czf', archive, BINARY], { cwd, env });
}

function binarySuffix(env: Env): string {
  const abi = run('node', ['-p', 'process.versions.modules'], { cwd: prebuilds, env }).trim();
  return `-node-v${abi}-${process.platform}-${process.arch}.tar.gz`;
}

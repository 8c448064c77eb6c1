import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import root from '../../package.json' with { type: 'json' };
import { newFolder, readJson, ROOT, run, USER_ENV } from './scratch.js';

export interface Tarball {
  name: string;
  path: string;
}

type Group = 'packages' | 'apps';
let commands: string | undefined;
const packed = new Map<Group, Tarball[]>();

/** Each published package passes publint, and holds its build, its README and the licence, and nothing else. */
export async function checkTarballs(): Promise<void> {
  for (const { name, path } of [...pack('packages'), ...pack('apps')]) {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
    // publint knows no `#!/bin/sh`. The other steps run the commands.
    const complaints = messages
      .filter(({ code }) => code !== 'BIN_FILE_NOT_EXECUTABLE')
      .map((message) => formatMessage(message, pkg));
    assert.deepEqual(complaints, [], `publint on ${name}: ${complaints.join('\n')}`);

    const files = run('tar', ['-tzf', path], { cwd: ROOT, env: USER_ENV }).trim().split('\n');
    const others = files.filter((file) => !file.startsWith('package/dist/') || file.includes('.test.'));
    assert.deepEqual(
      { [name]: others.sort() },
      { [name]: ['package/LICENSE', 'package/README.md', 'package/package.json'] },
    );
  }
}

/** Packs what is built. pnpm turns `workspace:` into versions, and adds the licence. */
export function pack(group: Group): Tarball[] {
  if (packed.has(group)) return packed.get(group)!;
  const out = newFolder('tarballs');
  const args = ['-y', root.packageManager, '--filter', `./${group}/*`, 'pack', '--pack-destination', out];
  run('npx', args, { cwd: ROOT, env: USER_ENV });
  const tarballs = readdirSync(join(ROOT, group))
    .map((dir) =>
      readJson<{ name: string; version: string; private?: true }>(ROOT, group, dir, 'package.json'),
    )
    .filter((manifest) => !manifest.private)
    .map(({ name, version }) => ({
      name,
      path: join(out, `${name.slice(1).replace('/', '-')}-${version}.tgz`),
    }));
  packed.set(group, tarballs);
  return tarballs;
}

/** The one package that gives both commands. */
export function packCommands(): string {
  if (commands) return commands;
  const out = newFolder('tarballs');
  run('npm', ['pack', '--pack-destination', out], { cwd: ROOT, env: USER_ENV });
  return (commands = join(out, `${root.name}-${root.version}.tgz`));
}

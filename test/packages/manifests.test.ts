import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import root from '../../package.json' with { type: 'json' };
import { ROOT } from '../support/apps.js';

const manifestsOf = (group) =>
  readdirSync(join(ROOT, group)).map((folder) => ({
    folder: `${group}/${folder}`,
    ...JSON.parse(readFileSync(join(ROOT, group, folder, 'package.json'), 'utf8')),
  }));
const apps = manifestsOf('apps');
const all = [...apps, ...manifestsOf('packages')];

it('gives an install from git the commands and the unbundled dependencies of the apps', () => {
  expect(root.dependencies).toEqual(Object.assign({}, ...apps.map((app) => app.dependencies)));
  const commands = apps.flatMap(({ folder, bin }) =>
    Object.entries(bin).map(([name, path]) => [name, `${folder}/${path}`]),
  );
  expect(root.bin).toEqual(Object.fromEntries(commands));
  expect(apps.map(({ version }) => version)).toEqual([root.version, root.version]);
});

it('takes our own packages from the workspace, and publishes none that needs a private one', () => {
  const published = all.filter((manifest) => !manifest.private).map(({ name }) => name);
  const ours = (dependencies = {}) =>
    Object.keys(dependencies).filter((id) => id.startsWith('@console-mcp/'));
  for (const { name, dependencies, devDependencies } of all) {
    const ranges = { ...dependencies, ...devDependencies };
    for (const id of ours(ranges)) expect(ranges[id], `${id} in ${name}`).toMatch(/^workspace:/);
    if (published.includes(name)) expect(published).toEqual(expect.arrayContaining(ours(dependencies)));
  }
});

it('names only real packages in its changesets', () => {
  const folder = join(ROOT, '.changeset');
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.md'))) {
    const header = readFileSync(join(folder, file), 'utf8').split('---')[1];
    for (const [, name] of header.matchAll(/^['"]?([^'":\n]+)/gm)) {
      expect(
        all.map((manifest) => manifest.name),
        file,
      ).toContain(name);
    }
  }
});

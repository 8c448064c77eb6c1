import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';

const libraries = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(join(ROOT, 'packages', name, 'tsup.config.ts')),
);

describe.each(libraries)('the built %s', (name) => {
  const dist = join(ROOT, 'packages', name, 'dist');

  it('exports the pinned values and types', async () => {
    const exported = readExports(dist);
    const values = Object.keys(await import(join(dist, 'index.js'))).sort();
    const types = exported.filter((id) => !values.includes(id));
    expect(exported).toEqual(expect.arrayContaining(values));
    const list = [...values, ...types.map((id) => `type ${id}`)];
    await expect(`${list.join('\n')}\n`).toMatchFileSnapshot(`exports/${name}.txt`);
  });
});

function readExports(dist) {
  const text = readFileSync(join(dist, 'index.d.ts'), 'utf8');
  const { statements } = ts.createSourceFile('index.d.ts', text, ts.ScriptTarget.Latest);
  return statements
    .filter(ts.isExportDeclaration)
    .flatMap((node) => node.exportClause.elements.map(({ name }) => name.text))
    .sort();
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';

/** What `ToolName` and `ToolData<Name>` are computed from. Users reach a tool's types through those two. */
const UNNAMED = { tools: 'Cut Format InputOf ListPolicy Match Property TOOLS Tool TraceReply'.split(' ') };

const libraries = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(join(ROOT, 'packages', name, 'tsup.config.ts')),
);

describe.each(libraries)('the built %s', (name) => {
  const dist = join(ROOT, 'packages', name, 'dist');

  it('exports the pinned values and types', async () => {
    const { exported } = readDeclarations(dist);
    const values = Object.keys(await import(join(dist, 'index.js'))).sort();
    const types = exported.filter((id) => !values.includes(id));
    expect(exported).toEqual(expect.arrayContaining(values));
    const list = [...values, ...types.map((id) => `type ${id}`)];
    await expect(`${list.join('\n')}\n`).toMatchFileSnapshot(`exports/${name}.txt`);
  });

  it('exports every type that its signatures name', () => {
    const { declared, exported } = readDeclarations(dist);
    expect(declared.filter((id) => !exported.includes(id))).toEqual(UNNAMED[name] ?? []);
  });
});

function readDeclarations(dist) {
  const text = readFileSync(join(dist, 'index.d.ts'), 'utf8');
  const { statements } = ts.createSourceFile('index.d.ts', text, ts.ScriptTarget.Latest);
  const namesOf = (nodes) => nodes.flatMap((node) => node.name?.text ?? []).sort();
  return {
    declared: namesOf(statements.flatMap((node) => node.declarationList?.declarations ?? node)),
    exported: namesOf(
      statements.filter(ts.isExportDeclaration).flatMap((node) => node.exportClause.elements),
    ),
  };
}

import { dirname, sep } from 'node:path';
import { foldersAbove, holdsAny, textOrNothing } from '../files/lookup.js';
import { isInside } from '../results.js';
import type { Setting } from './linter.js';

/** The folder that a file's imports count from. Without a buf.yaml, its imports and its package give it away. */
export function bufRoot(file: string, { workspace, config }: Setting): string {
  const folders = foldersAbove(file);
  if (config && /^(?:modules|\s+ignore(?:_only)?|\s+excludes):/m.test(textOrNothing(config))) {
    const root = [dirname(config), workspace].find((folder) => isInside(folder, file));
    if (root) return root;
  }
  const configured = folders.find((folder) => holdsAny(folder, ['buf.yaml', 'buf.work.yaml']));
  if (configured) return configured;

  const source = textOrNothing(file);
  const packagePath = /\bpackage\s+([\w.]+)\s*;/.exec(source)?.[1]?.split('.') ?? [];
  const matchesPackage = dirname(file).endsWith(sep + packagePath.join(sep));
  const byPackage = matchesPackage ? folders[packagePath.length] : undefined;
  const imports = [...source.matchAll(/\bimport\s+(?:public\s+|weak\s+)?["']([^"'\n]+)["']\s*;/g)];

  let best = byPackage ?? dirname(file);
  const resolved = (folder: string): number =>
    imports.filter(([, path = '']) => holdsAny(folder, [path])).length;
  for (const folder of folders) if (resolved(folder) > resolved(best)) best = folder;
  return best;
}

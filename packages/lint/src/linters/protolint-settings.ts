import { basename, extname, join, relative, sep } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { foldersAbove, holdsAny, textOrNothing } from '../files/lookup.js';

const OWN_FILES = ['.protolint.yaml', '.protolint.yml', 'protolint.yaml', 'protolint.yml'];
const SHARED_FILES = ['package.json', 'pyproject.toml'];

interface Settings {
  files?: { exclude?: string[] };
  directories?: { exclude?: string[] };
  ignores?: { id: string; files?: string[] }[];
  rules?: { no_default?: boolean; add?: string[]; remove?: string[] };
}

/** The nearest file with settings for protolint. Files of its own come first, at any distance. */
export function findSettings(file: string): string | undefined {
  const above = (names: string[]): string[] =>
    foldersAbove(file).flatMap((folder) =>
      names.filter((name) => holdsAny(folder, [name])).map((name) => join(folder, name)),
    );
  return above(OWN_FILES)[0] ?? above(SHARED_FILES).find(readSettings);
}

/** protolint does not even parse such a file, and says nothing of it. */
export function whereNoRuleApplies(files: string[], config: string | undefined, cwd: string): Set<string> {
  const settings = (config && readSettings(config)) || {};
  const { add, remove, no_default } = settings.rules ?? {};
  const rules = listed(add).filter((id) => !listed(remove).includes(id));
  const isIgnored = (id: string, path: string): boolean =>
    listed(settings.ignores).some((ignore) => ignore.id === id && listed(ignore.files).includes(path));
  return new Set(
    files.filter((file) => {
      const path = relative(cwd, file).replaceAll(sep, '/');
      return (
        listed(settings.files?.exclude).includes(path) ||
        listed(settings.directories?.exclude).some((folder) =>
          path.startsWith(`${folder}`.replace(/\/?$/, '/')),
        ) ||
        (no_default && rules.every((id) => isIgnored(id, path)))
      );
    }),
  );
}

function readSettings(config: string): Settings | undefined {
  const text = textOrNothing(config);
  try {
    if (extname(config) === '.toml')
      return (parseToml(text) as { tools?: { protolint?: Settings } }).tools?.protolint;
    const root = parseYaml(text) as { lint?: Settings; protolint?: Settings };
    return basename(config).endsWith('.json') ? root.protolint : root.lint;
  } catch {
    // A broken config is protolint's to report.
    return undefined;
  }
}

function listed<Item>(list: Item[] | undefined): Item[] {
  return Array.isArray(list) ? list : [];
}

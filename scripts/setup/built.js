// A build leaves a digest of its source in each `dist`, which tsup removes when it builds again.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCE = /^(apps|packages|package\.json|pnpm-.*\.yaml|tsconfig.*\.json|tsup\..*\.ts)$/;
const STAMP = 'dist/source.sha256';

export const SOURCES = readdirSync(ROOT).filter((name) => SOURCE.test(name));
export const MADE = new Set(['node_modules', 'dist']);

/** The folders of `apps` or `packages` that have a build. */
export function buildsIn(...groups) {
  return groups
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name)))
    .filter((folder) => existsSync(join(ROOT, folder, 'tsup.config.ts')));
}

/** Calls `build` unless these folders were built from the source as it is. */
export function buildIfStale(folders, build) {
  const digest = digestOf(SOURCES, ROOT);
  const stamps = folders.map((folder) => join(ROOT, folder, STAMP));
  if (stamps.every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === digest)) return;
  build();
  for (const stamp of stamps) writeFileSync(stamp, digest);
}

function digestOf(names, folder) {
  const hash = createHash('sha256');
  for (const name of names.filter((entry) => !MADE.has(entry)).sort()) {
    const path = join(folder, name);
    const isFolder = statSync(path).isDirectory();
    hash.update(name).update(isFolder ? digestOf(readdirSync(path), path) : readFileSync(path));
  }
  return hash.digest('hex');
}

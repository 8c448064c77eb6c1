import { existsSync, readdirSync, readFileSync, type Dirent } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import type { FilePosition, ProjectFiles } from '@console-mcp/core';
import { SourceMaps } from './source-maps.js';

/** In a folder with more entries than this, no file is searched for. */
const MAX_ENTRIES = 30_000;
const FRESH_MS = 10_000;
const SKIPPED =
  /^(?:\..*|node_modules|vendor|venv|target|dist|build|out|coverage|__pycache__|site-packages)$/;
/** A browser reports `dist/assets/app.js` as `assets/app.js`, without the folder that is served. */
const SERVED_FROM = ['.', 'dist', 'build', 'public'];

/** The files under a command's folder, for the places of its errors. Nothing is read until an error needs it. */
export class DiskFiles implements ProjectFiles {
  private readonly maps = new SourceMaps();
  private listing:
    { time: number; byName: Map<string, string[]>; answers: Map<string, string | undefined> } | undefined;

  constructor(private readonly cwd: string) {}

  find(path: string, packageNames: readonly string[]): string | undefined {
    if (packageNames.length === 0 && existsSync(resolve(this.cwd, path))) return path;
    if (!this.listing || Date.now() - this.listing.time > FRESH_MS)
      this.listing = { byName: listFiles(this.cwd), time: Date.now(), answers: new Map() };
    const { byName, answers } = this.listing;
    const key = [path, ...packageNames].join('\n');
    if (!answers.has(key)) {
      const files = byName.get(posix.basename(path))?.filter((file) => `/${file}`.endsWith(`/${path}`)) ?? [];
      const inPackage = files.filter(
        (file) => file !== path && this.isNamed(file.slice(0, -path.length - 1), packageNames),
      );
      const found =
        inPackage.length === 1 ? inPackage[0] : existsSync(resolve(this.cwd, path)) ? path : undefined;
      answers.set(key, found ?? (files.length === 1 ? files[0] : undefined));
    }
    return answers.get(key);
  }

  original(built: FilePosition): FilePosition | undefined {
    if (isAbsolute(built.file)) return this.maps.original(built);
    for (const file of SERVED_FROM.map((folder) => resolve(this.cwd, folder, built.file))) {
      const source = this.maps.original({ ...built, file });
      if (source) return source;
    }
    return undefined;
  }

  /** Whether a folder, or the package in it, has one of these names. */
  private isNamed(folder: string, names: readonly string[]): boolean {
    if (names.some((name) => `/${folder}`.endsWith(`/${name.replace(/^@.*\//, '')}`))) return true;
    try {
      const { name } = JSON.parse(readFileSync(join(this.cwd, folder, 'package.json'), 'utf8')) as {
        name: string;
      };
      return names.includes(name) || names.includes(posix.basename(name));
    } catch {
      return false;
    }
  }
}

/** Paths with forward slashes, by the name of the file. */
function listFiles(root: string): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  const folders = [''];
  let count = 0;
  for (const folder of folders) {
    for (const entry of entriesOf(join(root, folder))) {
      if (++count > MAX_ENTRIES) return new Map();
      const path = folder + entry.name;
      if (entry.isDirectory() && !SKIPPED.test(entry.name)) folders.push(`${path}/`);
      else if (entry.isFile() && !byName.get(entry.name)?.push(path)) byName.set(entry.name, [path]);
    }
  }
  return byName;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// npm runs this when it installs, links or packs the repository, and twice for an install from git.
// It cannot build the apps by itself, since it knows no `workspace:` dependency.
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { manifest, NESTED, pnpm, ROOT, setUp, sqliteLoads } from './workspace.js';

const SOURCE = /^(apps|packages|package\.json|pnpm-.*\.yaml|tsconfig.*\.json|tsup\..*\.ts)$/;
const MADE = new Set(['node_modules', 'dist']);
const sources = readdirSync(ROOT).filter((name) => SOURCE.test(name));
const commands = Object.values(manifest.bin);
const { env } = process;

if (env[NESTED] || /^pnpm/.test(basename(env.npm_execpath ?? ''))) {
  // With pnpm, building is a step of its own.
} else if (isBeingLinked() && !sqliteLoads()) {
  // npm installs no dependencies for a folder that it links.
  setUp();
} else if (!isBuilt()) {
  buildInCopy();
}

function isBeingLinked() {
  const global = env.npm_config_global === 'true' || env.npm_config_location === 'global';
  return env.npm_command === 'link' || (global && env.npm_config_install_links !== 'true');
}

function isBuilt() {
  const edited = Math.max(...sources.map((name) => lastEdit(join(ROOT, name))));
  return commands.every((path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs >= edited);
}

function lastEdit(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => !MADE.has(name));
  return Math.max(0, ...names.map((name) => lastEdit(join(path, name))));
}

/** A copy leaves npm's node_modules alone, and can do without compiling SQLite once more. */
function buildInCopy() {
  const copy = mkdtempSync(join(tmpdir(), 'console-mcp-build-'));
  process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
  for (const name of sources) {
    cpSync(join(ROOT, name), join(copy, name), {
      recursive: true,
      filter: (path) => !MADE.has(basename(path)),
    });
  }
  pnpm(copy, 'install', '--frozen-lockfile', '--prod=false', '--ignore-scripts');
  pnpm(copy, '--filter', './apps/*', 'build');
  for (const dist of commands.map(dirname)) {
    rmSync(join(ROOT, dist), { recursive: true, force: true });
    cpSync(join(copy, dist), join(ROOT, dist), { recursive: true });
  }
}

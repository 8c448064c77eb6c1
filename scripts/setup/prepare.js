// npm runs this when it installs, links or packs the repository, and twice for an install from git.
// It cannot build the apps by itself, since it knows no `workspace:` dependency.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buildIfStale, buildsIn, MADE, ROOT, SOURCES } from './built.js';
import { NESTED, pnpm, setUp, sqliteLoads } from './workspace.js';

const apps = buildsIn('apps');
const { env } = process;

if (env[NESTED] || /^pnpm/.test(basename(env.npm_execpath ?? ''))) {
  // With pnpm, building is a step of its own.
} else if (isBeingLinked() && !sqliteLoads()) {
  // npm installs no dependencies for a folder that it links.
  setUp();
} else {
  buildIfStale(apps, buildInCopy);
}

function isBeingLinked() {
  const global = env.npm_config_global === 'true' || env.npm_config_location === 'global';
  return env.npm_command === 'link' || (global && env.npm_config_install_links !== 'true');
}

/** A copy leaves npm's node_modules alone, and can do without compiling SQLite once more. */
function buildInCopy() {
  const copy = mkdtempSync(join(tmpdir(), 'console-mcp-build-'));
  process.on('exit', () => rmSync(copy, { recursive: true, force: true }));
  for (const name of SOURCES) {
    cpSync(join(ROOT, name), join(copy, name), {
      recursive: true,
      filter: (path) => !MADE.has(basename(path)),
    });
  }
  pnpm(copy, 'install', '--frozen-lockfile', '--prod=false', '--ignore-scripts');
  pnpm(copy, '--filter', './apps/*', 'build');
  for (const dist of apps.map((app) => join(app, 'dist'))) {
    rmSync(join(ROOT, dist), { recursive: true, force: true });
    cpSync(join(copy, dist), join(ROOT, dist), { recursive: true });
  }
}

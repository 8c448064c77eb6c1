// These scripts run before anything is installed, so they are plain JavaScript and use only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, buildsIn, ROOT } from './built.js';

const MODULES = join(ROOT, 'node_modules');
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Set for pnpm, whose install runs `prepare` too. */
export const NESTED = 'CONSOLE_MCP_SETTING_UP';

/** npm hands its flags to scripts as variables. These are meant for the install that called us, not for ours. */
const OUTER_FLAGS =
  /^npm_config_(global|location|prefix|omit|only|production|force|dry_run|json|package_lock|ignore_scripts)$/i;

/** Installs the workspace from the lockfile, and builds every package. */
export function setUp() {
  // pnpm would take a folder that npm has rearranged for its own, and find nothing to do.
  if (npmHasBeenHere()) rmSync(MODULES, { recursive: true });
  pnpm(ROOT, 'install', '--frozen-lockfile', '--prod=false');
  // It was built by another major version of Node, or not at all.
  if (!sqliteLoads()) pnpm(ROOT, '--recursive', 'rebuild', 'better-sqlite3');
  buildIfStale(buildsIn('apps', 'packages'), () => pnpm(ROOT, '--recursive', 'build'));
}

/** A finished `npm install` leaves its record. One that failed leaves folders inside our dependencies. */
function npmHasBeenHere() {
  if (existsSync(join(MODULES, '.package-lock.json'))) return true;
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
    .map((name) => join(MODULES, name, 'node_modules'))
    .some((inner) => existsSync(inner) && readdirSync(inner).some((name) => !name.startsWith('.')));
}

export function sqliteLoads() {
  const probe = ['-e', "new (require('better-sqlite3'))(':memory:')"];
  return spawnSync(process.execPath, probe, { cwd: ROOT }).status === 0;
}

/** Runs the pinned pnpm, which need not be installed. A failure ends this process. */
export function pnpm(cwd, ...args) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name));
  const { status, error } = spawnSync('npx', ['-y', manifest.packageManager, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), [NESTED]: '1' },
    // Stdout is the caller's: `npm pack` prints its result there.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`pnpm ${args.join(' ')} failed${error ? `: ${error.message}` : ''}`);
  process.exit(status ?? 1);
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Env = Record<string, string>;
export interface Place {
  cwd: string;
  env: Env;
}

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const SCRATCH: string = realpathSync(mkdtempSync(join(tmpdir(), 'console-mcp-packages-')));
const COMMAND_LIMIT_MS = 15 * 60_000;

/** A new user's environment: no pnpm, and nothing that leads back to the checkout. */
export const USER_ENV: Env = userEnv();

/** Gives the command's stdout. A failure is thrown with all its output. */
export function run(command: string, args: string[], place: Place): string {
  const { status, signal, error, stdout, stderr } = spawnSync(command, args, {
    ...place,
    encoding: 'utf8',
    timeout: COMMAND_LIMIT_MS,
    maxBuffer: 64 << 20,
  });
  if (status === 0) return stdout;
  const reason = error?.message ?? signal ?? `exit status ${status}`;
  throw new Error(`${command} ${args.join(' ')} in ${place.cwd}: ${reason}\n${stdout}${stderr}`);
}

export function newFolder(name: string): string {
  return mkdtempSync(join(SCRATCH, `${name}-`));
}

export function newProject(name: string): string {
  const dir = newFolder(name);
  writeFileSync(join(dir, 'package.json'), JSON.stringify({ name }));
  return dir;
}

export function readJson<Shape>(...path: string[]): Shape {
  return JSON.parse(readFileSync(join(...path), 'utf8')) as Shape;
}

export function withPath(env: Env, first: string): Env {
  return { ...env, PATH: first + delimiter + env.PATH };
}

function userEnv(): Env {
  const fromScript = /^(CONSOLE_|NODE_(PATH|OPTIONS)$|npm_(?!config_)|npm_config_(local_prefix|user_agent)$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !fromScript.test(name)));
  const path = env.PATH!.split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const hidden = join(SCRATCH, 'hidden');
  mkdirSync(hidden);
  writeFileSync(join(hidden, 'pnpm'), '#!/bin/sh\necho "pnpm: not found" >&2; exit 127\n', { mode: 0o755 });
  return {
    ...env,
    PATH: [hidden, ...path].join(delimiter),
    CONSOLE_LOG_DIR: join(SCRATCH, 'logs'),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_prefer_offline: 'true',
    // Whatever a registry holds under our names is not ours, so npm gets an address that it cannot use.
    'npm_config_@console-mcp:registry': 'unpublished://console-mcp/',
  };
}

import { existsSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { storeOptionsFromEnv } from '@console-mcp/storage';
import type { Client } from './clients.js';
import type { Entry } from './config-file.js';
import { isTable, type Table } from './syntax.js';

export const SERVER_NAME = 'console-mcp';

export interface Launch {
  node: string;
  script: string;
  logDir?: string;
  /** Server flags that were asked for, each with its value if it takes one. */
  flags: Record<string, string[]>;
  /** The same, for where neither the user nor the old entry says. */
  defaults: Record<string, string[]>;
}

/** Under Homebrew, Node's own path holds its version. A link on the `PATH` outlasts an upgrade, unless it is one shell's, as fnm's are. */
export function lastingPath(node: string, { PATH = '' }: NodeJS.ProcessEnv): string {
  const isVersioned = (path: string) => /[\\/]v?\d+\.\d+\.\d+[^\\/]*[\\/]/.test(path);
  const links = PATH.split(delimiter)
    .filter((folder) => isAbsolute(folder) && !/fnm_multishells|node_modules/.test(folder))
    .map((folder) => join(folder, basename(node)));
  return links.find((link) => !isVersioned(link) && isSameFile(link, node)) ?? node;
}

export function isSameFile(a: string, b: string): boolean {
  return [a, b].every(existsSync) && realpathSync(a) === realpathSync(b);
}

/** The keys that we set. An old entry's server flags carry over, so that repeating an install undoes no choice. */
export function entryFor(client: Client, launch: Launch, old: Table | undefined): Entry {
  const flags = { ...launch.defaults, ...serverFlagsIn(argumentsOf(old)), ...launch.flags };
  return {
    ...(client.typed && { type: 'stdio' }),
    command: launch.node,
    args: [launch.script, ...Object.entries(flags).flatMap(([flag, values]) => [flag, ...values])],
    ...(client.listsTools && !old?.tools && { tools: ['*'] }),
    ...(launch.logDir && { env: { CONSOLE_LOG_DIR: launch.logDir } }),
  };
}

export function isOurEntry(name: string, entry: unknown): entry is Table {
  if (!isTable(entry) || 'url' in entry || 'httpUrl' in entry) return false;
  return name === SERVER_NAME || (argumentsOf(entry)[0]?.endsWith('console-mcp.js') ?? false);
}

export function argumentsOf(entry: Table | undefined): string[] {
  return Array.isArray(entry?.args) ? entry.args.map(String) : [];
}

export function logDirOf(entry: Table | undefined): string | undefined {
  const dir = isTable(entry?.env) ? entry.env.CONSOLE_LOG_DIR : undefined;
  return typeof dir === 'string' ? dir : undefined;
}

/** The folder of the store that an entry's server reads. */
export function storeOf(entry: Table | undefined): string {
  return storeOptionsFromEnv({ CONSOLE_LOG_DIR: logDirOf(entry) }).dir;
}

function serverFlagsIn(args: readonly string[]): Record<string, string[]> {
  const flags: Record<string, string[]> = {};
  args.forEach((word, index) => {
    const [, flag = '', attached] = /^([^=]*)(?:=(.*))?$/s.exec(word)!;
    const value = attached ?? args[index + 1];
    if (flag === '--read-only' || flag === '--readonly') flags['--read-only'] = [];
    if (value === undefined) return;
    if (flag === '--workspace') flags[flag] = [value];
    if (flag === '--toolsets') flags[flag] = [[...(flags[flag] ?? []), value].join(',')];
  });
  return flags;
}

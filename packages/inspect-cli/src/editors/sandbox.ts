import { resolve, sep } from 'node:path';
import { InputError } from '@console-mcp/core';
import type { Machine } from './clients.js';
import { ConfigFile } from './config-file.js';
import { targetsOf, type Target } from './targets.js';

// In a client's sandbox the agent's commands can write only in the project. Hooks run outside it, but the wrapper does not.

/** The file that holds the sandbox's settings in this scope. */
export function sandboxFile(target: Target): string {
  return target[target.client.sandbox!.file]!;
}

/** Whether the client's sandbox is on, and keeps commands from writing in the store. */
export function blocksStore({ client }: Target, dir: string, machine: Machine, workspace: string): boolean {
  const { sandbox } = client;
  if (!sandbox) return false;
  const targets = targetsOf(client, machine, workspace);
  // The narrowest scope comes first, and wins.
  const values = (path: readonly string[]): unknown[] =>
    ['local', 'project', 'user']
      .flatMap((scope) => targets.filter((target) => target.scope === scope))
      .map((target) => settingIn(target, path))
      .filter((value) => value !== undefined);
  const lists = values(sandbox.writable);
  const folders = (sandbox.joinsLists ? lists : lists.slice(0, 1))
    .flat()
    .map((folder) => resolve(workspace, String(folder).replace(/^~/, machine.home)));
  const isAllowed = [workspace, ...folders].some((folder) => (dir + sep).startsWith(folder + sep));
  return sandbox.isOn(values(sandbox.mode)[0]) && !isAllowed;
}

/** Adds the store's folder to those that the sandbox may write in. `user` is the same client's scope for all projects. */
export function withWritable(file: ConfigFile, user: Target, dir: string): ConfigFile {
  const { writable, joinsLists } = user.client.sandbox!;
  if (!joinsLists && file.get(writable) === undefined && settingIn(user, writable) !== undefined) {
    throw new InputError(
      `A list in ${file.path} would hide ${writable.join('.')} in ${sandboxFile(user)}. Add ${dir} there, or use --user.`,
    );
  }
  const folders = file.list(writable).map(String);
  return folders.includes(dir) ? file : file.with(writable, [...folders, dir]);
}

export function withoutWritable(file: ConfigFile, { client }: Target, dirs: readonly string[]): ConfigFile {
  const { writable } = client.sandbox!;
  const folders = file.list(writable).map(String);
  const kept = folders.filter((folder) => !dirs.includes(folder));
  if (kept.length === folders.length) return file;
  return kept.length > 0 ? file.with(writable, kept) : file.without(writable);
}

function settingIn(target: Target, path: readonly string[]): unknown {
  try {
    return new ConfigFile(sandboxFile(target), target.client).get(path);
  } catch {
    // Its client cannot read it either.
    return undefined;
  }
}

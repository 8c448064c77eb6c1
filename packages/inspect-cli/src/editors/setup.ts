import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, lstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '@console-mcp/core';
import { replaceFile } from '../replace-file.js';
import type { Client } from './clients.js';
import { ConfigFile, type Entry } from './config-file.js';
import { entryFor, isOurEntry, logDirOf, storeOf, type Launch } from './entry.js';
import { hasHooks, withHooks, withoutHooks } from './hook-entries.js';
import { sandboxFile, withoutWritable, withWritable } from './sandbox.js';
import { SKILL } from './skill.js';
import type { Target } from './targets.js';

const REMOTE_KEYS = ['url', 'httpUrl'];

export interface Step {
  what: 'server' | 'hook' | 'skill' | 'sandbox setting';
  file: string;
  /** `kept` is for what another client still uses. */
  change: 'added' | 'updated' | 'unchanged' | 'removed' | 'absent' | 'kept';
}

/** Changes to the clients' files. All are worked out before the first is written, so a refusal leaves every file as it was. */
export class Setup {
  readonly #files = new Map<string, { text: string; isPrivate: boolean }>();
  readonly #stores = new Set<string>();

  addServer(
    target: Target,
    name: string,
    launch: Launch,
  ): Step & { entry: Entry; logDir: string | undefined; store: string } {
    const file = this.#open(target.config, target.client);
    const path = [...target.servers, name];
    const old = file.get(path) === undefined ? undefined : file.table(path);
    if (old && REMOTE_KEYS.some((key) => key in old)) {
      throw new InputError(
        `"${name}" in ${file.path} is a remote server, and was left as it is. Choose another --name.`,
      );
    }
    const entry = entryFor(target.client, launch, old);
    return {
      ...this.#add('server', target, file, file.with(path, entry).text, old !== undefined),
      entry,
      logDir: launch.logDir ?? logDirOf(old),
      store: launch.logDir ?? storeOf(old),
    };
  }

  addHooks(target: Target, command: string, recordsCommands: boolean): Step[] {
    const { hooks } = target.client;
    if (!hooks) return [];
    const file = this.#openHooks(target);
    const { text } = withHooks(file, hooks, command, recordsCommands);
    return [this.#add('hook', target, file, text, hasHooks(file, hooks))];
  }

  addSkill(target: Target): Step[] {
    if (!target.skill) return [];
    const file = { path: target.skill, text: this.#readSkill(target.skill) };
    return [this.#add('skill', target, file, SKILL, file.text !== '')];
  }

  /** Lets commands in the client's sandbox write in the store. */
  allowStore(target: Target, user: Target, store: string): Step {
    const file = this.#open(sandboxFile(target), target.client);
    this.#stores.add(store);
    return this.#add('sandbox setting', target, file, withWritable(file, user, store).text, false);
  }

  /**
   * `others` are all the places where a client may be set up. Some of them share a hook file or a skill.
   * `store` is this shell's, for when the entry that named one has gone.
   */
  remove(target: Target, name: string, others: readonly Target[], store: string): Step[] {
    const { client, skill } = target;
    const config = this.#open(target.config, client);
    const path = [...target.servers, name];
    if (config.get(path) !== undefined && !isOurEntry(name, config.get(path)))
      throw new InputError(`"${name}" in ${config.path} is another server, and was left as it is.`);
    const steps = [this.#remove('server', target, config, config.without(path).text)];
    const isUsed = (place: 'hooks' | 'skill'): boolean =>
      others.some((other) => other[place] === target[place] && this.#hasServer(other));
    if (client.hooks) {
      const file = this.#openHooks(target);
      steps.push(this.#remove('hook', target, file, withoutHooks(file, client.hooks).text, isUsed('hooks')));
    }
    if (skill)
      steps.push(
        this.#remove('skill', target, { path: skill, text: this.#readSkill(skill) }, '', isUsed('skill')),
      );
    if (client.sandbox) {
      const file = this.#open(sandboxFile(target), client);
      const { text } = withoutWritable(file, target, [storeOf(config.table(path)), store]);
      if (text !== file.text)
        steps.push(this.#remove('sandbox setting', target, file, text, isUsed('hooks')));
    }
    return steps;
  }

  async write(): Promise<void> {
    // A sandbox leaves out a folder that does not exist, and the wrapper cannot make it from inside.
    for (const store of this.#stores) mkdirSync(store, { recursive: true, mode: 0o700 });
    for (const [path, { text, isPrivate }] of this.#files) {
      const isEmpty = /^\s*(?:\{\s*\})?\s*$/.test(text);
      if (isEmpty && !lstatSync(path).isSymbolicLink()) removeWithFolders(path);
      else {
        mkdirSync(dirname(path), { recursive: true });
        // A user's file may come to hold keys.
        await replaceFile(path, text, isPrivate ? 0o600 : 0o666);
      }
    }
  }

  #add(
    what: Step['what'],
    target: Target,
    file: { path: string; text: string },
    text: string,
    was: boolean,
  ): Step {
    if (text === file.text) return { what, file: file.path, change: 'unchanged' };
    this.#files.set(file.path, { text, isPrivate: target.scope !== 'project' });
    return { what, file: file.path, change: was ? 'updated' : 'added' };
  }

  #remove(
    what: Step['what'],
    target: Target,
    file: { path: string; text: string },
    text: string,
    isUsed = false,
  ): Step {
    if (text === file.text || isUsed)
      return { what, file: file.path, change: text === file.text ? 'absent' : 'kept' };
    return { ...this.#add(what, target, file, text, true), change: 'removed' };
  }

  #hasServer({ config, client, servers }: Target): boolean {
    try {
      return Object.entries(this.#open(config, client).table(servers)).some(
        ([name, entry]) => isOurEntry(name, entry) && (!client.listsTools || 'tools' in entry),
      );
    } catch {
      // Its client cannot read it either.
      return false;
    }
  }

  #open(path: string, client: Pick<Client, 'syntax' | 'extras' | 'title'>): ConfigFile {
    return new ConfigFile(path, client, this.#files.get(path)?.text);
  }

  #openHooks({ hooks, client }: Target): ConfigFile {
    return this.#open(hooks!, { ...client, syntax: 'json' });
  }

  #readSkill(path: string): string {
    return this.#files.get(path)?.text ?? (existsSync(path) ? readFileSync(path, 'utf8') : '');
  }
}

/** The folders that held nothing else go too, as far up as the client's own. */
function removeWithFolders(path: string): void {
  rmSync(path);
  try {
    for (
      let at = dirname(path);
      /[\\/](?:console-mcp|skills|hooks|\.(?:agents|claude|codex|cursor|gemini|github|vscode))$/.test(at);
      at = dirname(at)
    )
      rmdirSync(at);
  } catch {
    // It holds something else.
  }
}

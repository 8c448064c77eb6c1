import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@console-mcp/core';
import type { Client } from './clients.js';
import { jsonc } from './jsonc.js';
import { isTable, type Syntax, type Table, type Value } from './syntax.js';
import { toml } from './toml.js';

const BOM = '\ufeff';
/** Claude Code keeps much else in its file. */
const MAX_MB = 100;

export type Entry = { [key: string]: Value };

/** A client's config file, as it was read. One that does not exist reads as empty. */
export class ConfigFile {
  readonly text: string;
  readonly servers: Table;
  readonly #syntax: Syntax;
  readonly #key: string;

  /** Throws an `InputError` for a file that cannot be edited safely. */
  constructor(
    readonly path: string,
    client: Pick<Client, 'syntax' | 'servers'>,
    text: string = readText(path),
  ) {
    this.text = text;
    this.#syntax = { json: jsonc, toml }[client.syntax];
    this.#key = client.servers;
    const root = this.#table(this.#parse(text.replace(/^\ufeff/, '')), 'its top level');
    this.servers = this.#table(root[client.servers], `"${client.servers}"`);
  }

  entry(name: string): Table | undefined {
    return Object.hasOwn(this.servers, name) ? this.#table(this.servers[name], `"${name}"`) : undefined;
  }

  /** The file's text with these keys of an entry set, and all else as it was. */
  withEntry(name: string, entry: Entry): string {
    const bom = this.text.startsWith(BOM) ? BOM : '';
    const eol = /\r?\n/.exec(this.text)?.[0] ?? '\n';
    const before = this.text.slice(bom.length);
    const path = [this.#key, name];
    const wanted = { [this.#key]: { [name]: entry } };
    const changes = this.#changes(path, this.entry(name), entry);
    const after = changes.reduce(
      (text, change) => this.#syntax.set(text, change.path, change.value, eol),
      before,
    );
    // A repeated key is one way for an edit to miss what the client reads.
    if (isDeepStrictEqual(plain(this.#parse(after)), plain(merged(this.#parse(before), wanted))))
      return bom + after;
    return this.#refuse(`cannot be edited safely; is "${this.#key}" or "${name}" in it twice?`);
  }

  #changes(path: string[], old: unknown, value: Value): { path: string[]; value: Value }[] {
    if (old === undefined || !isTable(value)) return isDeepStrictEqual(old, value) ? [] : [{ path, value }];
    const table = this.#table(old, `"${path.at(-1)}"`);
    return Object.entries(value).flatMap(([key, inner]) => this.#changes([...path, key], table[key], inner));
  }

  #parse(text: string): unknown {
    try {
      return this.#syntax.parse(text);
    } catch (error) {
      return this.#refuse(`is not valid ${this.#syntax.name} (${(error as Error).message}).`);
    }
  }

  #table(value: unknown, what: string): Table {
    if (value === undefined || isTable(value)) return value ?? {};
    return this.#refuse(
      `has something other than ${this.#syntax === toml ? 'a table' : 'an object'} as ${what}.`,
    );
  }

  #refuse(fault: string): never {
    throw refusal(this.path, fault);
  }
}

function readText(path: string): string {
  let content: Buffer | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return '';
    if (stats.isFile() && stats.size <= MAX_MB * 2 ** 20) content = readFileSync(path);
  } catch (error) {
    throw refusal(path, `cannot be read (${(error as Error).message.split(',')[0]}).`);
  }
  if (!content) throw refusal(path, `is not a file of at most ${MAX_MB} MB.`);
  if (!isUtf8(content) || content.includes(0))
    throw refusal(path, 'is not in UTF-8, which is what the client reads.');
  return content.toString();
}

function refusal(path: string, fault: string): InputError {
  return new InputError(`${path} ${fault} It was left as it is. Mend it and try again.`);
}

function merged(base: unknown, over: unknown): unknown {
  if (!isTable(base) || !isTable(over)) return over;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merged(base[key], value)])),
  };
}

/** Without the prototypes, which differ between parsers. */
function plain(value: unknown): unknown {
  return structuredClone(value);
}

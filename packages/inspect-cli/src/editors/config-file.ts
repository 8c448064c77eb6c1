import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@console-mcp/core';
import type { Client } from './clients.js';
import { commentsIn, extrasIn, jsonc } from './jsonc.js';
import { isTable, type Key, type Syntax, type Table, type Value } from './syntax.js';
import { toml } from './toml.js';

const BOM = '\ufeff';
/** Claude Code keeps much else in its file. */
const MAX_MB = 100;

export type Entry = { [key: string]: Value };

type Dialect = Pick<Client, 'syntax' | 'extras' | 'title'>;

/** A client's config file. One that does not exist reads as empty. An edit gives a new one, and writes nothing. */
export class ConfigFile {
  readonly #dialect: Dialect;
  readonly #syntax: Syntax;
  readonly #root: unknown;

  /** Throws an `InputError` for a file that the client rejects, as does an edit that is not safe. */
  constructor(
    readonly path: string,
    dialect: Dialect,
    readonly text: string = readText(path),
  ) {
    this.#dialect = dialect;
    this.#syntax = { json: jsonc, toml }[dialect.syntax];
    try {
      // The copy has no prototypes of the parser's own, which would spoil a comparison.
      this.#root = structuredClone(this.#syntax.parse(text.replace(/^\ufeff/, '')));
    } catch (error) {
      this.#refuse(`is not valid ${this.#syntax.name} (${(error as Error).message}).`);
    }
    const rejected =
      dialect.syntax === 'json' && extrasIn(text).find((extra) => !dialect.extras.includes(extra));
    if (rejected) this.#refuse(`has ${rejected}, for which ${dialect.title} rejects it.`);
    this.table([]);
  }

  get(path: readonly Key[]): unknown {
    const key = path.at(-1);
    if (key === undefined) return this.#root;
    if (typeof key === 'number') return this.list(path.slice(0, -1))[key];
    const table = this.table(path.slice(0, -1));
    return Object.hasOwn(table, key) ? table[key] : undefined;
  }

  table(path: readonly Key[]): Table {
    const value = this.get(path);
    if (value === undefined || isTable(value)) return value ?? {};
    return this.#refuseKind(this.#syntax === toml ? 'a table' : 'an object', path);
  }

  list(path: readonly Key[]): unknown[] {
    const value = this.get(path) ?? [];
    return Array.isArray(value) ? value : this.#refuseKind('a list', path);
  }

  /** Sets a value. Of a table that is there, only the given keys are set. */
  with(path: readonly Key[], value: Value): ConfigFile {
    const old = this.get(path);
    if (old !== undefined && isTable(value)) {
      this.table(path);
      return Object.entries(value).reduce<ConfigFile>(
        (file, [key, inner]) => file.with([...path, key], inner),
        this,
      );
    }
    if (isDeepStrictEqual(old, value)) return this;
    const eol = /\r?\n/.exec(this.text)?.[0] ?? '\n';
    return this.#edit(path, value, (text) => this.#syntax.set(text, path, value, eol));
  }

  withItem(path: readonly Key[], item: Value): ConfigFile {
    return this.get(path) ? this.with([...path, this.list(path).length], item) : this.with(path, [item]);
  }

  /** Takes out a value, and the tables and lists that held nothing else. */
  without(path: readonly Key[]): ConfigFile {
    if (this.get(path) === undefined) return this;
    const outer = path.slice(0, -1);
    if (outer.length > 0 && Object.keys(this.get(outer) as object).length === 1) {
      const file = this.without(outer);
      // A comment in it is the user's.
      if (commentsIn(file.text).length === commentsIn(this.text).length || this.#syntax === toml) return file;
    }
    return this.#edit(path, undefined, (text) => this.#syntax.remove(text, path));
  }

  #edit(path: readonly Key[], value: Value | undefined, edit: (text: string) => string): ConfigFile {
    const bom = this.text.startsWith(BOM) ? BOM : '';
    const file = new ConfigFile(this.path, this.#dialect, bom + edit(this.text.slice(bom.length)));
    // A repeated key is one way for an edit to miss what the client reads.
    if (isDeepStrictEqual(file.#root, changed(this.#root, path, value))) return file;
    return this.#refuse(
      `cannot be edited safely; is ${path
        .slice(0, 2)
        .map((key) => `"${key}"`)
        .join(' or ')} in it twice?`,
    );
  }

  #refuseKind(kind: string, path: readonly Key[]): never {
    return this.#refuse(
      `has something other than ${kind} as ${path.length > 0 ? `"${path.at(-1)}"` : 'its top level'}.`,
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

/** A copy with one value set or, if it is undefined, taken out. */
function changed(base: unknown, [key, ...rest]: readonly Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = changed((base as Table | undefined)?.[key], rest, value);
  if (Array.isArray(base)) return base.toSpliced(key as number, 1, ...(inner === undefined ? [] : [inner]));
  return Object.fromEntries(
    Object.entries({ ...(base as Table), [key]: inner }).filter(([, kept]) => kept !== undefined),
  );
}

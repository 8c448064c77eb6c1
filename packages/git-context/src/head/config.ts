import { dirname, resolve } from 'node:path';
import { readText } from '../read-text.js';

/** Keys are `section.subsection.name`, with the section and the name in lower case. */
export type Config = Map<string, string>;

const MAX_INCLUDE_DEPTH = 10;
const SECTION = /^\s*\[\s*([\w.-]+)(?:\s+"((?:[^"\\]|\\.)*)")?\s*\](.*)$/;
const SETTING = /^\s*([a-z][\w-]*)\s*(?:=(.*))?/i;

/** Reads git config files, of which the later ones win. isomorphic-git's reader takes 30 ms to load. */
export function readConfig(paths: string[]): Config {
  const config: Config = new Map();
  for (const path of paths) addFile(config, path, 0);
  return config;
}

export function isOn(value: string | undefined): boolean {
  return value !== undefined && /^(true|yes|on|1)$/i.test(value);
}

function addFile(config: Config, path: string, depth: number): void {
  let section = '';
  for (const line of (readText(path) ?? '').replace(/\\\r?\n/g, '').split(/\r?\n/)) {
    const [, name, subsection, rest = line] = SECTION.exec(line) ?? [];
    if (name) section = name.toLowerCase() + (subsection === undefined ? '' : `.${subsection}`);
    const [, setting, written] = SETTING.exec(rest) ?? [];
    if (!setting) continue;
    const key = `${section}.${setting.toLowerCase()}`;
    const value = written === undefined ? 'true' : unquote(written);
    if (key === 'include.path' && depth < MAX_INCLUDE_DEPTH) {
      addFile(config, resolve(dirname(path), value), depth + 1);
    }
    // A remote may have several URLs, and fetches from its first.
    if (!(key.endsWith('.url') && config.has(key))) config.set(key, value);
  }
}

function unquote(written: string): string {
  const beforeComment = /^(?:"(?:[^"\\]|\\.)*"|\\.|[^"#;\\])*/.exec(written)?.[0] ?? '';
  return beforeComment.trim().replace(/\\(.)|"/g, '$1');
}

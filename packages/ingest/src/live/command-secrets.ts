import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { KnownSecrets, LogFileDecoder, redactArguments } from '@console-mcp/core';

const ENV_FILE = /^\.env(?:$|[.-])|\.env$/;
const EXAMPLE = /[.-](?:example|sample|template|dist)\b/;
const MAX_FILE_BYTES = 1 << 20;
const REREAD_MS = 100;
/** Takes what dotenv, Compose and shells accept, even `A="{"b":1}"`, and passes over any other line. */
const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*[=:][ \t]*(?:"(\{".*\}|\[\{?".*\]|(?:\\.|[^"\\])*)"|'([^']*)'|`([^`]*)`|(.*))/gm;
/** As in `--config={"password":"…"}`. */
const JSON_ARGUMENT = /^(?:[\w.-]+=)?([[{].*)/s;

/** The secrets that a command was given: in its environment, its arguments and its folder's `.env` files. */
export class CommandSecrets {
  readonly known: KnownSecrets = new KnownSecrets();
  /** When each file that has been read was changed. */
  private readonly versions = new Map<string, number>();
  private names: string[] = [];
  private readAt = 0;

  constructor(
    command: readonly string[],
    env: NodeJS.ProcessEnv,
    private readonly cwd: string,
  ) {
    for (const [name, value = ''] of Object.entries(env)) this.known.addVariable(name, value);
    redactArguments(command).forEach((redacted, at) => this.known.addRedacted(command[at]!, redacted));
    for (const argument of command) this.known.addVariable('', JSON_ARGUMENT.exec(argument)?.[1] ?? '');
    this.readFiles();
  }

  /** Reads the `.env` files that have changed, since a watcher restarts its program with their new values. */
  readFiles(): void {
    if (Date.now() - this.readAt < REREAD_MS) return;
    this.readAt = Date.now();
    this.ifChanged(this.cwd, () => {
      this.names = readdirSync(this.cwd).filter((name) => ENV_FILE.test(name) && !EXAMPLE.test(name));
    });
    for (const path of this.names.map((name) => join(this.cwd, name)))
      this.ifChanged(path, () => this.read(path));
  }

  private ifChanged(path: string, read: () => void): void {
    try {
      const stats = statSync(path);
      // Reading a named pipe would take the command's own input.
      const readable = path === this.cwd || (stats.isFile() && stats.size <= MAX_FILE_BYTES);
      if (readable && this.versions.get(path) !== stats.ctimeMs) read();
      this.versions.set(path, stats.ctimeMs);
    } catch {
      // The command cannot read it either.
    }
  }

  private read(path: string): void {
    const decoder = new LogFileDecoder();
    const text = Buffer.concat([decoder.write(readFileSync(path)), decoder.end()]).toString();
    for (const [, name, escaped, single, backticked, bare] of text.matchAll(ASSIGNMENT)) {
      // dotenv and shells differ on `\"` and on whether `a#b` has a comment, so every reading counts as a secret.
      const values = [escaped, escaped?.replace(/\\(["\\$])/g, '$1'), single, backticked];
      for (const value of [...values, bare?.replace(/\s#.*/, ''), bare?.replace(/#.*/, '')])
        if (value) this.known.addVariable(name!, value.trim());
    }
  }
}

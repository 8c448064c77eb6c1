import { isDeepStrictEqual } from 'node:util';
import { shellWord } from '../output/printable.js';
import type { Hooks } from './clients.js';
import type { ConfigFile } from './config-file.js';
import type { Launch } from './entry.js';
import { isTable, type Key, type Value } from './syntax.js';

const OURS = /console-mcp(?:\.js|\.cmd)?["']? hook\b/;

/** The command line, for the shell that the client runs it in. */
export function hookCommand(
  { node, script, logDir }: Launch,
  platform: NodeJS.Platform,
  hooks: Hooks | undefined,
): string {
  const words = [node, script, 'hook', ...(logDir ? ['--log-dir', logDir] : [])];
  if (platform !== 'win32') return words.map(shellWord).join(' ');
  const paths = words.map((word) => word.replaceAll('\\', '/'));
  if (hooks?.usesBash) return paths.map(shellWord).join(' ');
  // PowerShell takes a quoted program for a string, unless `&` calls it. It also ends a string at a curly quote.
  const quote = (word: string) => (/[^\w./:-]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : word);
  return `& ${paths.map(quote).join(' ')}`;
}

/** A hook of ours that is there already keeps its place, its matcher and its timeout. */
export function withHooks(given: ConfigFile, { events, shape, timeout }: Hooks, command: string): ConfigFile {
  let file = shape === 'grouped' || given.get(['version']) !== undefined ? given : given.with(['version'], 1);
  for (const [event, matcher] of Object.entries(events)) {
    const [existing] = ourHooks(file, event);
    const hook = { ...(shape !== 'plain' && { type: 'command' }), command, ...(timeout && { timeout }) };
    const item: Value = shape === 'grouped' ? { ...(matcher && { matcher }), hooks: [hook] } : hook;
    file = existing ? file.with([...existing, 'command'], command) : file.withItem(['hooks', event], item);
  }
  return file;
}

export function withoutHooks(given: ConfigFile, { events }: Hooks): ConfigFile {
  let file = given;
  for (const event of Object.keys(events)) {
    for (const path of ourHooks(file, event).reverse()) {
      const isAlone = path.length > 3 && file.list(path.slice(0, 4)).length === 1;
      file = file.without(isAlone ? path.slice(0, 3) : path);
    }
  }
  return file !== given && isDeepStrictEqual({ ...file.table([]) }, { version: 1 })
    ? file.without(['version'])
    : file;
}

export function hasHooks(file: ConfigFile, { events }: Hooks): boolean {
  return Object.keys(events).some((event) => ourHooks(file, event).length > 0);
}

function ourHooks(file: ConfigFile, event: string): Key[][] {
  const isOurs = (hook: unknown): boolean => isTable(hook) && OURS.test(String(hook.command));
  return file.list(['hooks', event]).flatMap((item, index): Key[][] => {
    if (isOurs(item)) return [['hooks', event, index]];
    const inner: unknown[] = isTable(item) && Array.isArray(item.hooks) ? item.hooks : [];
    return inner.flatMap((hook, at) => (isOurs(hook) ? [['hooks', event, index, 'hooks', at]] : []));
  });
}

import { isDeepStrictEqual } from 'node:util';
import { shellWord } from '../output/printable.js';
import type { Hooks } from './clients.js';
import type { ConfigFile } from './config-file.js';
import type { Launch } from './entry.js';
import { isTable, type Key } from './syntax.js';

const OURS = /console-mcp(?:\.js|\.cmd)?["']? hook\b/;
const NO_COMMANDS = '--no-commands';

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
export function withHooks(
  given: ConfigFile,
  hooks: Hooks,
  line: string,
  recordsCommands: boolean,
): ConfigFile {
  const { events, shell, shape, timeout } = hooks;
  // Some clients run a hook after every tool, so leaving out the shell's matcher is not enough.
  const command = recordsCommands ? line : `${line} ${NO_COMMANDS}`;
  let file = shape === 'grouped' || given.get(['version']) !== undefined ? given : given.with(['version'], 1);
  const add = (event: string, matcher: string | null): void => {
    const hook = { ...(shape !== 'plain' && { type: 'command' }), command, ...(timeout && { timeout }) };
    const item = { ...(matcher && { matcher }), ...(shape === 'grouped' ? { hooks: [hook] } : hook) };
    file = file.withItem(['hooks', event], item);
  };
  const isForShell = (path: Key[]): boolean => matcherOf(file, path) === shell.tool;

  for (const [event, matcher] of Object.entries(events))
    if (ourHooks(file, event).every(isForShell)) add(event, matcher);
  for (const event of shell.events) {
    const ours = ourHooks(file, event);
    // A wider matcher, such as `*`, takes in the shell already.
    const isCovered = ours.some((path) => !isForShell(path) && matches(matcherOf(file, path), shell.tool));
    if (!recordsCommands || isCovered) file = without(file, ours.filter(isForShell));
    else if (!ours.some(isForShell)) add(event, shell.tool);
  }
  return allOurHooks(file, hooks).reduce((edited, path) => edited.with([...path, 'command'], command), file);
}

export function withoutHooks(given: ConfigFile, hooks: Hooks): ConfigFile {
  const file = without(given, allOurHooks(given, hooks));
  return file !== given && isDeepStrictEqual({ ...file.table([]) }, { version: 1 })
    ? file.without(['version'])
    : file;
}

export function hasHooks(file: ConfigFile, hooks: Hooks): boolean {
  return allOurHooks(file, hooks).length > 0;
}

export function declinesCommands(file: ConfigFile, hooks: Hooks): boolean {
  return allOurHooks(file, hooks).some((path) => String(file.table(path).command).includes(NO_COMMANDS));
}

/** Whether a hook of ours follows each command, passed or failed. */
export function hearsCommands(file: ConfigFile, { shell }: Hooks): boolean {
  return shell.events.every((event) =>
    ourHooks(file, event).some((path) => matches(matcherOf(file, path), shell.tool)),
  );
}

/** The last goes first, so that the indexes of the others hold. A matcher goes with its last hook. */
function without(given: ConfigFile, paths: readonly Key[][]): ConfigFile {
  return paths.reduceRight((file, path) => {
    const isAlone = path.length > 3 && file.list(path.slice(0, 4)).length === 1;
    return file.without(isAlone ? path.slice(0, 3) : path);
  }, given);
}

function matcherOf(file: ConfigFile, hook: readonly Key[]): string {
  return String(file.table(hook.slice(0, 3)).matcher ?? '');
}

function matches(matcher: string, tool: string): boolean {
  try {
    return matcher === '*' || new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

function allOurHooks(file: ConfigFile, { events, shell }: Hooks): Key[][] {
  return [...new Set([...Object.keys(events), ...shell.events])].flatMap((event) => ourHooks(file, event));
}

function ourHooks(file: ConfigFile, event: string): Key[][] {
  const isOurs = (hook: unknown): boolean => isTable(hook) && OURS.test(String(hook.command));
  return file.list(['hooks', event]).flatMap((item, index): Key[][] => {
    if (isOurs(item)) return [['hooks', event, index]];
    const inner: unknown[] = isTable(item) && Array.isArray(item.hooks) ? item.hooks : [];
    return inner.flatMap((hook, at) => (isOurs(hook) ? [['hooks', event, index, 'hooks', at]] : []));
  });
}

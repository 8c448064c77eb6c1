import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';
import { hasActivity, storeOptionsFromEnv } from '@console-mcp/storage';
import { workspaceRoots } from '@console-mcp/tools';
import { afterCommand } from './after-command.js';
import type { HookContext, HookWork } from './context.js';
import { readEvent, type HookEvent } from './event.js';
import { findNewsInChild } from './look.js';
import { Memory } from './memory.js';
import { fitMessage, type News } from './message.js';
import type { Look } from './news.js';

/** A client waits ten seconds for a hook. */
const GIVE_UP_MS = 8000;
const INPUT_MS = 2850;
/** An edit's event holds the file's text. */
const MAX_INPUT_BYTES = 64 * 2 ** 20;
/** A file that is older was not changed by this edit. */
const EDIT_AGE_MS = 30_000;
const UNKNOWN_EDIT_AGE_MS = 500;

export type { HookWork };

/** Gives what to print for a client's hook. Whatever goes wrong, the agent goes on: the fault goes to stderr, which it does not see. */
export async function runHook(
  host: HookContext['host'],
  loadWork: () => HookWork,
): Promise<{ stdout: string; stderr: string }> {
  const calledAt = Math.round(Date.now() - process.uptime() * 1000);
  const after = (ms: number) =>
    new Promise<undefined>((resolve) => setTimeout(resolve, calledAt + ms - Date.now(), undefined));
  try {
    const input = await Promise.race([readJson(host), after(INPUT_MS)]);
    const output =
      input && (await Promise.race([answer(input, { host, calledAt, loadWork }), after(GIVE_UP_MS)]));
    return { stdout: output ? `${output}\n` : '', stderr: '' };
  } catch (error) {
    return { stdout: '', stderr: `console-mcp hook: ${JSON.stringify((error as Error).message)}\n` };
  }
}

async function answer(
  input: Record<string, unknown>,
  given: Pick<HookContext, 'host' | 'calledAt' | 'loadWork'>,
): Promise<string | undefined> {
  const { argv, cwd, env } = given.host;
  const event = readEvent(input, cwd, env);
  if (!event || (event.call && argv.includes('--no-commands'))) return undefined;
  const words = argv.flatMap((word) => word.split(/(?<=^--log-dir)=/));
  const logDir = words.includes('--log-dir') ? words[words.indexOf('--log-dir') + 1] : undefined;
  const { dir } = storeOptionsFromEnv({ CONSOLE_LOG_DIR: logDir ?? env.CONSOLE_LOG_DIR });
  const roots = () =>
    workspaceRoots({
      cwd: event.folders[0]!,
      env: { HOME: homedir() },
      listRoots: async () => event.folders,
    });
  const context = { ...given, dir, event, roots, memory: new Memory(dir, event.conversation) };
  const news = await (event.call ? afterCommand(event.call, context) : afterEditOrPrompt(context));
  return news.length > 0 ? fitMessage(news, (text) => JSON.stringify(event.answer(text))) : undefined;
}

async function afterEditOrPrompt(context: HookContext): Promise<News[]> {
  const { dir, event, memory, calledAt } = context;
  const roots = await context.roots();
  if (!roots) return [];
  const edit = editIn(event, roots, calledAt);
  const since = Math.min(memory.lookedAt ?? Infinity, edit?.time ?? Date.now());
  const isActive = hasActivity(dir, roots, since, memory.isEmpty() ? 'troubled' : 'any');
  memory.note('event');
  if (edit) memory.noteEdit(edit.time, true);
  if (event.kind === 'edit') memory.note('last-edited');
  if (isActive) return findNewsInChild({ roots, since, edit }, context);
  memory.note('looked');
  return [];
}

async function readJson({ stdin }: HookContext['host']): Promise<Record<string, unknown>> {
  if (stdin.isTTY)
    throw new Error("It reads a client's JSON on stdin. To set it up: console-mcp install CLIENT");
  const chunks: Buffer[] = [];
  let size = 0;
  // Events, since an iterator takes some milliseconds to load.
  await new Promise((resolve, reject) =>
    stdin
      .on('end', resolve)
      .on('error', reject)
      .on('data', (chunk: Buffer) => {
        if ((size += chunk.length) > MAX_INPUT_BYTES) reject(new Error('The input is over 64 MB.'));
        else chunks.push(chunk);
      }),
  );
  return JSON.parse(Buffer.concat(chunks).toString().trimStart()) as Record<string, unknown>;
}

/** Undefined if nothing in the workspace was edited. */
function editIn(
  { kind, files, hearsPrompts }: HookEvent,
  roots: readonly string[],
  calledAt: number,
): Look['edit'] {
  const inside = files
    .map((file) =>
      existsSync(dirname(file)) ? join(realpathSync.native(dirname(file)), basename(file)) : file,
    )
    .filter((file) => roots.some((root) => file.startsWith(root.endsWith(sep) ? root : root + sep)));
  if (kind !== 'edit' || (files.length > 0 && inside.length === 0)) return undefined;
  const times = inside
    .map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)
    .filter((time) => time > Date.now() - EDIT_AGE_MS && time <= Date.now());
  const time = times.length > 0 ? Math.min(...times) : calledAt - UNKNOWN_EDIT_AGE_MS;
  return { time: Math.floor(time), files: inside, hearsPrompts };
}

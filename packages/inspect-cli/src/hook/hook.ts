import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { hasActivity, storeOptionsFromEnv } from '@console-mcp/storage';
import { workspaceRoots } from '@console-mcp/tools';
import type { Host } from '../host.js';
import { OK } from '../status.js';
import { readEvent, type HookEvent } from './event.js';
import { Memory } from './memory.js';
import { fitMessage, type News } from './message.js';
import type { Look } from './news.js';

/** From the start of the process. What is left of three seconds is for telling. */
const WAIT_MS = 2250;
const GIVE_UP_MS = 2850;
/** An edit's event holds the file's text. */
const MAX_INPUT_BYTES = 64 * 2 ** 20;
/** A file that is older was not changed by this edit. */
const EDIT_AGE_MS = 30_000;
const UNKNOWN_EDIT_AGE_MS = 500;

/** Answers a client's hook. Whatever goes wrong, the agent goes on: the fault goes to stderr, which it does not see. */
export async function runHook(host: Host): Promise<number> {
  const late = new Promise<undefined>((resolve) =>
    setTimeout(resolve, GIVE_UP_MS - performance.now(), undefined),
  );
  try {
    const output = await Promise.race([answer(host), late]);
    if (output) host.stdout.on('error', () => {}).write(`${output}\n`);
  } catch (error) {
    host.stderr.write(`console-mcp hook: ${JSON.stringify((error as Error).message)}\n`);
  }
  return OK;
}

async function answer(host: Host): Promise<string | undefined> {
  const { values } = parseArgs({
    args: [...host.argv],
    options: { 'log-dir': { type: 'string' } },
    strict: false,
  });
  const given = values['log-dir'];
  const { dir } = storeOptionsFromEnv({
    CONSOLE_LOG_DIR: typeof given === 'string' ? given : host.env.CONSOLE_LOG_DIR,
  });
  const event = readEvent(await readJson(host), host.cwd, host.env);
  if (!event) return undefined;
  const roots = await workspaceRoots({
    cwd: event.folders[0]!,
    env: { HOME: host.home },
    listRoots: async () => event.folders,
  });
  if (!roots) return undefined;

  const memory = new Memory(dir, event.conversation);
  const edit = editIn(event, roots);
  const since = Math.min(memory.lookedAt ?? Infinity, edit?.time ?? Date.now());
  // This runs after every edit in every project, so the libraries of a real look load only where there is something to see.
  const isActive = hasActivity(dir, roots, since, memory.isEmpty());
  if (!isActive) return void memory.noteLook();
  const deadline = performance.timeOrigin + WAIT_MS;
  const news = await findNews({ dir, roots, conversation: event.conversation, since, edit, deadline }, host);
  return news.length > 0 ? fitMessage(news, (text) => JSON.stringify(event.answer(text))) : undefined;
}

/** SQLite and the judging block their thread, so only another process can be given up on time. */
async function findNews(look: Look, { env }: Host): Promise<News[]> {
  const child = fork(new URL('./hook-news.js', import.meta.url), {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  child.send(look);
  const [news = []] = (await Promise.race([once(child, 'message'), once(child, 'disconnect')])) as [News[]?];
  return news;
}

async function readJson({ stdin }: Host): Promise<Record<string, unknown>> {
  if (stdin.isTTY)
    throw new Error("It reads a client's JSON on stdin. To set it up: console-mcp install CLIENT");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stdin as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_INPUT_BYTES) throw new Error('The input is over 64 MB.');
    chunks.push(chunk);
  }
  return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))) as Record<string, unknown>;
}

/** Undefined if nothing in the workspace was edited. */
function editIn({ kind, files, hearsPrompts }: HookEvent, roots: readonly string[]): Look['edit'] {
  const inside = files
    .map((file) =>
      existsSync(dirname(file)) ? join(realpathSync.native(dirname(file)), basename(file)) : file,
    )
    .filter((file) => roots.some((root) => file.startsWith(root.endsWith(sep) ? root : root + sep)));
  if (kind !== 'edit' || (files.length > 0 && inside.length === 0)) return undefined;
  const times = inside
    .map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)
    .filter((time) => time > Date.now() - EDIT_AGE_MS && time <= Date.now());
  const time = times.length > 0 ? Math.min(...times) : performance.timeOrigin - UNKNOWN_EDIT_AGE_MS;
  return { time: Math.floor(time), files: inside, hearsPrompts };
}

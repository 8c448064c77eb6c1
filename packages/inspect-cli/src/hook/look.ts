import { once } from 'node:events';
import { dirname, join } from 'node:path';
import type { HookContext } from './context.js';
import type { News } from './message.js';
import type { Look } from './news.js';

/** From the start of the hook. What is left of three seconds is for telling. */
const WAIT_MS = 2250;
const GIVE_UP_MS = 2850;

/** Reads the news in another process. SQLite and the judging block their thread, so only that can be given up on time. */
export async function findNewsInChild(
  look: Omit<Look, 'dir' | 'conversation' | 'deadline'>,
  { host, dir, event, calledAt }: HookContext,
): Promise<News[]> {
  const { fork } = await import('node:child_process');
  const child = fork(join(dirname(host.script), 'hook-news.js'), {
    env: host.env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  child.send({ ...look, dir, conversation: event.conversation, deadline: calledAt + WAIT_MS } satisfies Look);
  const late = new Promise((resolve) => setTimeout(resolve, calledAt + GIVE_UP_MS - Date.now(), []));
  const [news = []] = (await Promise.race([once(child, 'message'), once(child, 'disconnect'), late])) as [
    News[]?,
  ];
  return news;
}

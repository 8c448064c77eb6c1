import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { LOGGER, SERVER } from '../../scripts/client.js';
import { medians, start, wall } from '../measure.js';
import { report } from '../report.js';
import type { Workshop } from './workshop.js';

const QUIET_MS = 3000;

/** The hook where it has nothing to do: a run is live, but in another workspace. */
export async function hook(shop: Workshop): Promise<void> {
  const [dir, cwd] = [shop.emptyStore(), shop.path('workspace')];
  mkdirSync(cwd, { recursive: true });
  const elsewhere = start([...LOGGER, 'api', 'sh', '-c', 'echo up; cat'], dir, 'pipe');
  await once(elsewhere.stdout!, 'data');
  const input = JSON.stringify({
    hook_event_name: 'PostToolUse',
    tool_name: 'Edit',
    session_id: 'bench',
    cwd,
  });
  const timed =
    ([program, ...args]: string[]) =>
    async (): Promise<number> => {
      const began = performance.now();
      execFileSync(program!, args, { input });
      return performance.now() - began;
    };
  const [ours, node] = await medians(
    21,
    timed([...SERVER, 'hook', '--log-dir', dir]),
    timed([process.execPath, '-e', '0']),
  );
  elsewhere.stdin!.end();
  await once(elsewhere, 'close');
  report({
    measure: '`console-mcp hook`, no live run in the workspace',
    ours,
    unit: 'ms',
    peer: ['`node -e 0`', node],
  });
}

/** What it buys to watch the reader of a pipe. Without `tail` on its PATH, the command has to wait for another line. */
export async function follow(shop: Workshop): Promise<void> {
  const dir = shop.emptyStore();
  const quiet = `console.log('up'); setInterval(console.log, ${QUIET_MS}, 'tick'); process.stdin.resume().on('end', process.exit)`;
  const api = start([...LOGGER, 'api', process.execPath, '-e', quiet], dir, 'pipe');
  await once(api.stdout!, 'data');
  const piped = (path: string) => async (): Promise<number> => {
    await once(api.stdout!, 'data');
    return wall(['sh', '-c', 'PATH=$0 "$@" tail -f api -n 1 | head -1', path, ...SERVER], dir)();
  };
  const [ours, unwatched] = await medians(3, piped(process.env.PATH!), piped(shop.path('none')));
  api.stdin!.end();
  await once(api, 'close');
  const measure = `\`tail -f \\| head -1\`, with a line every ${QUIET_MS / 1000} s`;
  report({ measure, ours, unit: 'ms', peer: ['not watching the reader', unwatched] });
}

import { once } from 'node:events';
import { LOGGER, SERVER } from '../../scripts/client.js';
import { medians, start, wall } from '../measure.js';
import { report } from '../report.js';
import type { Workshop } from './workshop.js';

const QUIET_MS = 3000;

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

import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LOGGER, SERVER } from '../../scripts/client.js';
import { medians, start } from '../measure.js';
import { report } from '../report.js';
import type { Workshop } from './workshop.js';

const ROUNDS = 21;

/** The hook in a git checkout of the example app, where no run is live. */
export async function hook(shop: Workshop): Promise<void> {
  const [dir, cwd] = [shop.emptyStore(), shop.path('workspace')];
  cpSync(fileURLToPath(new URL('../../examples/shop', import.meta.url)), cwd, { recursive: true });
  const git = 'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm start';
  execFileSync('sh', ['-c', git], { cwd });
  const timed =
    ([program, ...args]: string[], event?: object) =>
    async (): Promise<number> => {
      const input = JSON.stringify({ hook_event_name: 'PostToolUse', session_id: 'bench', cwd, ...event });
      const began = performance.now();
      const { stderr } = spawnSync(program!, args, { input, encoding: 'utf8' });
      if (stderr !== '') throw new Error(stderr);
      return performance.now() - began;
    };
  const measure = async (name: string, event: object, target?: number) => {
    const answer = timed([...SERVER, 'hook', '--log-dir', dir], event);
    const [ours, node] = await medians(ROUNDS, answer, timed([process.execPath, '-e', '0']));
    report({ measure: `The hook, after ${name}`, ours, unit: 'ms', peer: ['`node -e 0`', node], target });
  };
  const ran = (command: string) => {
    const { status, stdout } = spawnSync('sh', ['-c', `${command} 2>&1`], { cwd, encoding: 'utf8' });
    const event = { tool_name: 'Bash', tool_input: { command }, duration_ms: 20 };
    if (status === 0) return { ...event, tool_response: { stdout } };
    const error = `Exit code ${status}\n${stdout}`;
    return { ...event, hook_event_name: 'PostToolUseFailure', error, is_interrupt: false };
  };

  await measure('a command that passes, recorded', ran('node --check server.js'), 5);
  const failure = ran('npm test');
  await measure('the same failing tests again, recorded', failure, 5);
  await measure(
    'failing tests, recorded and judged',
    {
      ...failure,
      get session_id() {
        return randomUUID();
      },
    },
    5,
  );
  await measure('a command that is not recorded', ran('git status && mkdir -p tmp'), 1.5);
  const elsewhere = start([...LOGGER, 'api', 'sh', '-c', 'echo up; cat'], dir, 'pipe');
  await once(elsewhere.stdout!, 'data');
  await measure('an edit, with a run live elsewhere', { tool_name: 'Edit', session_id: 'other' });
  elsewhere.stdin!.end();
  await once(elsewhere, 'close');
}

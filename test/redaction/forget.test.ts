import { appendFileSync, chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually, NODE, wrapper } from '../capture/support.js';
import { LOGGER } from '../support/apps.js';
import { decodeStore } from '../support/store-checks.js';

const SECRET = 'zebra-Quux9';
const COMPLAINT = `ERROR could not log in with ${SECRET}\n`;

const forget = (box, ...args) => box.cli(['forget', ...args], { input: `another text\n${SECRET}\n` });
const stored = (box, count) => eventually(async () => expect(await box.allLines()).toHaveLength(count));

it.each([
  ['a command', ['api', 'sh', '-c', 'cat; exit 1']],
  ['a command under --no-redact', ['--no-redact', 'api', 'cat']],
  ['stdin', ['api', '-']],
  ['a followed file', ['--follow', 'app.log', 'api']],
])('keeps a text forgotten that the wrapper of %s still holds, or reads again', async (_, args) => {
  const box = wrapper();
  const file = box.write('app.log', '');
  const follows = args.includes('--follow');
  const { child, done } = box.wrap(...args);
  const say = (text) => (follows ? appendFileSync(file, text) : child.stdin.write(text));
  await eventually(async () => expect((await box.run()).status).toBe('running'));
  say(`${COMPLAINT}unfinished ${SECRET}`);
  await stored(box, 1);
  expect(decodeStore(box.logDir)).toContain('quux9');

  expect(await forget(box)).toMatchObject({ code: 0, stderr: '' });
  say(`\nagain ${SECRET}\n`);
  if (follows) await stored(box, 3).then(() => child.kill('SIGTERM'));
  else child.stdin.end();
  await done;
  expect(decodeStore(box.logDir)).not.toMatch(/zebra|quux/);
  expect(await box.allLines()).toEqual([
    'ERROR could not log in with [REDACTED]',
    'unfinished [REDACTED]',
    'again [REDACTED]',
  ]);
  expect((await box.cli(['errors'])).stdout).toContain('could not log in with [REDACTED]');
});

it('keeps it out of the next run of a wrapper that stays, with its command and traces', async () => {
  const box = wrapper();
  box.write('app.cjs', 'function fail(word) { throw new Error(`no ${word}`) }\nfail(process.argv[2])');
  const { output } = box.wrap('--stay', '--trace', 'api', NODE, 'app.cjs', SECRET);
  const stays = (count) => eventually(() => expect(output.stderr.match(/Staying/g)).toHaveLength(count));
  await stays(1);
  expect((await forget(box)).code).toBe(0);
  await box.cli(['restart', 'api']);
  await stays(2);
  expect(await box.run()).toMatchObject({ id: 2, command: expect.stringContaining('[REDACTED]') });
  expect((await box.cli(['export', '--traces', '--run-id', '2'])).stdout).toContain('["[REDACTED]"]');
  expect(decodeStore(box.logDir)).not.toMatch(/zebra|quux/);
});

it('keeps it out of the notification of a failed exit', async () => {
  const box = wrapper();
  chmodSync(box.write('bin/notify-send', `#!/bin/sh\necho "$@" >> '${box.cwd}/calls'\n`), 0o755);
  const env = { PATH: `${join(box.cwd, 'bin')}:${process.env.PATH}` };
  const { child } = box.start(LOGGER, ['--notify', 'api', 'sh', '-c', 'cat; exit 1'], { env });
  child.stdin.write(`${COMPLAINT}INFO retrying\n`);
  await stored(box, 2);
  await forget(box);
  child.stdin.end();
  await eventually(() => expect(box.read('calls')).toMatch(/exit code 1 .*log in with \[REDACTED\]/));
});

it('names a wrapper that is suspended or has no socket, but not one that was killed', async () => {
  const box = wrapper();
  const start = async (name, count) => {
    const started = box.wrap(name, '-');
    started.child.stdin.write(COMPLAINT);
    await stored(box, count);
    return started;
  };
  const earlier = await start('earlier', 1);
  for (const name of readdirSync(join(box.logDir, 'restart'))) rmSync(join(box.logDir, 'restart', name));
  const [suspended, killed] = [await start('suspended', 2), await start('killed', 3)];
  suspended.child.kill('SIGSTOP');
  killed.child.kill('SIGKILL');
  await killed.done;
  const { code, stdout, stderr } = await forget(box, '--json');
  suspended.child.kill('SIGCONT');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    lines: 3,
    unreached: [{ name: 'earlier' }, { name: 'suspended' }],
  });
  expect(stderr).toContain('The wrapper of suspended could not be reached, and may store the text again');

  earlier.child.stdin.end();
  await earlier.done;
  expect((await forget(box)).code).toBe(0);
  expect(decodeStore(box.logDir)).not.toMatch(/zebra|quux/);
});

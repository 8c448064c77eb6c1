import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually, NODE, wrapper } from './support.js';

/** Runs a script under --notify, with a stand-in for the desktop's program as all that is on PATH. */
async function notify(program, script) {
  const box = wrapper();
  const record = `{ args: process.argv.slice(2), body: process.env.CONSOLE_NOTIFY_BODY }`;
  box.write(
    'record.js',
    `require('fs').appendFileSync('${box.cwd}/calls', JSON.stringify(${record}) + '\\n')`,
  );
  chmodSync(box.write(`bin/${program}`, `#!/bin/sh\nexec "${NODE}" "${box.cwd}/record.js" "$@"\n`), 0o755);
  const result = await box.log(['--notify', 'api', NODE, '-e', script], {
    env: { PATH: join(box.cwd, 'bin') },
  });
  const calls = () =>
    box
      .read('calls')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...result, calls, box };
}

it('notifies once for each new error, gathers a burst, and tells of a failed exit', async () => {
  const faults = ['disk', 'disk', 'cache', 'queue', 'mail', 'login', 'disk', 'search'];
  const script = `for (const name of ${JSON.stringify(faults)}) console.log('ERROR ' + name + ' is down\\nINFO retrying');
    process.exitCode = 4`;
  const { calls } = await notify('notify-send', script);
  await eventually(() =>
    expect(
      calls()
        .map(({ args }) => args.at(-2))
        .sort(),
    ).toEqual(['api failed with exit code 4', 'api: 3 new errors', ...Array(3).fill('api: new error')]),
  );
});

it.each([
  ['ERROR disk is down', 'disk is down'],
  ['make: *** [all] Error 1', 'make: *** [all] Error 1'],
  ['ERROR disk is down\nmake: *** [all] Error 1', 'disk is down'],
])('notifies of %j while the command runs on', async (output, body) => {
  const script = `console.log(${JSON.stringify(`${output}\nINFO retrying`)});
    setInterval(() => require('fs').existsSync('calls') && process.exit(0), 50);
    setTimeout(() => process.exit(1), 20_000)`;
  const { code, calls } = await notify('notify-send', script);
  expect(code).toBe(0);
  expect(calls().map(({ args }) => args.at(-1))).toEqual([body]);
});

const AWKWARD = 'ERROR "quoted" $(touch ran) <b>';

it.each([
  ['notify-send', ({ args }) => args.at(-1), 'ERROR "quoted" $(touch ran) &lt;b&gt;'],
  ['osascript', ({ args }) => args.at(-1), AWKWARD],
  ['powershell.exe', ({ body }) => body, AWKWARD],
])('gives %s log text as text', async (program, bodyOf, body) => {
  const { calls, box } = await notify(program, `console.log(${JSON.stringify(AWKWARD)})`);
  await eventually(() => expect(calls().map(bodyOf)).toEqual([expect.stringContaining(body.slice(6))]));
  expect(calls()[0].args.slice(0, -1).join()).not.toContain('quoted');
  expect(existsSync(join(box.cwd, 'ran'))).toBe(false);
});

it('says so when no program can show notifications', async () => {
  expect(await notify('other', '0')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('notify-send'),
  });
});

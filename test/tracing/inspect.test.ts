import { statSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { eventually } from '../cli/support.js';
import { LOGGER } from '../support/apps.js';
import { NODE, tracing } from './support.js';

/** Starts a command that prints `up`, and connects a client. */
async function live(args, files = {}) {
  const box = tracing();
  for (const [name, source] of Object.entries(files)) box.write(name, source);
  const { output } = box.start(LOGGER, args);
  const client = await box.connect();
  await eventually(async () =>
    expect(await client.text('tail_process_logs', { process: 'api' })).toContain('| up'),
  );
  return { ...box, ...client, output };
}

it('tells what the system knows of a program in any language, without its secrets', async () => {
  const spin = 'echo up; while :; do :; done';
  const server =
    "require('http').createServer().listen(0, '127.0.0.1', function () { console.log('port', this.address().port) })";
  const { text, json, output, logDir } = await live(['api', 'sh', 'both.sh'], {
    'both.sh': `"${NODE}" server.js --password=Xk29dk3Lq0 & sh -c '${spin}'`,
    'server.js': server,
  });
  await eventually(() => expect(output.stdout).toContain('port'));
  await eventually(async () =>
    expect(await json('inspect_process')).toMatchObject({ state: 'busy', traced: false }),
  );
  const reply = await text('inspect_process');
  expect(reply).toMatch(
    new RegExp(`\n pid \\d+ .*listens on ${/port (\d+)/.exec(output.stdout)[1]}\\| node server.js`),
  );
  expect(reply).toMatch(/Stacks need tracing.*restart_process with trace true/);
  expect(reply).not.toContain('Xk29');
  expect(Buffer.byteLength(reply)).toBeLessThan(1500);
  expect(await text('wait_for_log', { pattern: 'never', timeout_seconds: 0.1 })).toMatch(
    /^timeout.*\nnow \w+.*cpu \d+%.*inspect_process$/,
  );
  const socket = readdirSync(join(logDir, 'restart')).find((name) => name.endsWith('.inspect'));
  expect(statSync(join(logDir, 'restart', socket)).mode & 0o077).toBe(0);
});

it('turns tracing on in a live wrapper, and finds a promise that never settles', async () => {
  const { call, text, json } = await live(['api', NODE, 'job.js'], {
    'job.js': `function lock() { return new Promise(() => {}); }
async function save() { await lock(); }
save(); save(); setInterval(() => {}, 1000); console.log('up');`,
  });
  expect(await call('inspect_process', { at: 'job.js:2' })).toEqual({
    isError: true,
    text: expect.stringContaining('trace true'),
  });
  expect(await text('get_call_tree')).toContain('trace true');
  await text('restart_process', { process: 'api', pattern: 'up', trace: true });
  await eventually(async () =>
    expect(await text('inspect_process')).toMatch(/\nnot ended after \d+s ×2: lock \(job.js:1\) ← save/),
  );
  await text('restart_process', { process: 'api', pattern: 'up' });
  await eventually(async () =>
    expect(await json('inspect_process')).toMatchObject({
      traced: true,
      state: 'waiting',
      memory_growth: { bytes_per_second: 0 },
    }),
  );
});

it('finds a leak, and how fast it grows', async () => {
  const { json } = await live(['api', NODE, 'leak.js'], {
    'leak.js': "const kept = []; setInterval(() => kept.push(Buffer.alloc(1e6, 1)), 50); console.log('up');",
  });
  await eventually(async () => {
    const { bytes_per_second } = (await json('inspect_process')).memory_growth;
    expect(bytes_per_second).toBeGreaterThan(8e6);
    expect(bytes_per_second).toBeLessThan(30e6);
  });
});

it('refuses code and places that are not there, in words that say what it takes', async () => {
  const { call, cli } = await live(['--trace', 'api', NODE, 'job.js'], {
    'job.js': "setInterval(() => {}, 1000);\nconsole.log('up');\n",
  });
  for (const [input, fault] of [
    [{ at: 'job.js' }, 'FILE:LINE'],
    [{ at: 'nope.js:1' }, 'There is no file "nope.js"'],
    [{ at: 'job.js:9' }, 'only 2 lines'],
    [{ at: 'job.js:1', show: 'process.exit(1)' }, 'No code runs'],
    [{ at: 'job.js:1', where: 'a[b]=1' }, 'No code runs'],
    [{ show: 'total' }, 'need at'],
    [{ process: 'apy' }, 'Known: api'],
  ])
    expect(await call('inspect_process', input)).toEqual({
      isError: true,
      text: expect.stringContaining(fault),
    });
  expect(await cli(['inspect', 'api', '--at', 'job.js:2', '--timeout', '0.1s'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('The watch stays for 5 minutes'),
  });
});

import { describe, expect, it, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { FIXED, PRICES, project } from './unwrapped.js';

const CHECKED = [{ status: 'not_seen', checked: true }];
const STANDS = [{ status: 'new', checked: false }];
const inFolder = (folder, files) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);

describe('runs of one command under several names', () => {
  it('have one error, which a pass of any of them fixes', async () => {
    const box = project(PRICES);
    await box.run('npm run test', { name: 'unit' });
    await box.run('npm t', { name: 'check' });
    for (const process of [undefined, 'unit', 'check'])
      expect(await box.errors({ process })).toMatchObject([{ status: 'recurring', count: 2, process_id: 2 }]);

    box.write('price.js', FIXED);
    await box.run('npm test');
    for (const process of [undefined, 'unit', 'check', 'test']) {
      expect(await box.errors({ process })).toMatchObject(CHECKED);
      expect(await box.text('get_recent_errors', { process })).toContain(
        'checked: the test ran again and passed',
      );
    }
    for (const process of ['check', 'test'])
      expect(await box.json('wait_for_log', { process })).toMatchObject({ errors: [], gone: CHECKED });
    expect((await box.json('get_log_summary', { process: 'unit' })).processes).toMatchObject([
      { error_groups: 1 },
    ]);
  });

  it('show a test to be flaky, and are compared', async () => {
    const box = project({ ...PRICES, 'price.js': FIXED });
    await box.run('npm test');
    await box.run('npm test', { name: 'unit', env: { UNLUCKY: '1' } });
    for (const process of ['unit', 'test'])
      expect(await box.errors({ process })).toMatchObject([
        { note: expect.stringMatching(/^flaky.* 1 of 2/) },
      ]);
    expect((await box.json('compare_runs')).base).toMatchObject({ name: 'test' });
  });

  it('include one that covers the error, and none of another tool or other tests', async () => {
    const box = project({ ...PRICES, 'other.test.js': 'require("node:test").test("is other", () => {})' });
    await box.run('node --test', { name: 'all' });
    box.write('price.js', FIXED);
    await box.run('node --test other.test.js');
    await box.run('node --check price.test.js');
    expect(await box.errors({ process: 'all' })).toMatchObject(STANDS);
    await box.run('node --test price.test.js');
    expect(await box.errors({ process: 'all' })).toMatchObject(CHECKED);
  });

  it('are two programs if they ran at the same time', async () => {
    const box = project({
      'server.js': `console.log(process.env.BROKEN ? 'ERROR no database' : 'listening on port 3001');
        setInterval(() => {}, 1000);`,
    });
    const start = (name, env) => box.start(LOGGER, [name, 'node', 'server.js'], { env });
    start('one', { BROKEN: '1' });
    await vi.waitFor(async () => expect(await box.errors()).toHaveLength(1), 10_000);
    start('two');
    await vi.waitFor(
      async () => expect(await box.text('search_logs', { process: 'two' })).toContain('listening'),
      10_000,
    );
    expect(await box.errors()).toMatchObject([{ status: 'new', process_name: 'one' }]);
    expect(await box.errors({ process: 'two' })).toEqual([]);
  });

  it('do not include logs that were piped in', async () => {
    const box = project(PRICES);
    await box.log(['db', '-'], { input: 'ERROR disk full\n' });
    await box.log(['cache', '-'], { input: 'ready\n' });
    expect(await box.errors()).toMatchObject([{ status: 'new', process_name: 'db' }]);
  });
});

describe('runs that only got the same name', () => {
  it('are apart in two packages', async () => {
    const box = project(Object.fromEntries(['a', 'b'].flatMap((folder) => inFolder(folder, PRICES))));
    await box.run('npm test', { folder: 'a' });
    await box.run('npm test', { folder: 'b' });
    await expect(box.text('compare_runs')).rejects.toThrow('nothing to compare it with');
    box.write('b/price.js', FIXED);
    await box.run('npm test', { folder: 'b' });
    expect(await box.errors()).toMatchObject([
      { ...STANDS[0], process_id: 1 },
      { ...CHECKED[0], process_id: 2 },
    ]);
    const text = await box.text('get_recent_errors');
    expect(text.match(/^(?:NEW|NOT SEEN|test .* in .*\/[ab]$)/gm)).toHaveLength(4);
  });

  it('are apart for two scripts, and for a folder inside another', async () => {
    const box = project({ 'a/index.js': 'null.id', 'b/index.js': '' });
    await box.run('node a/index.js');
    await box.run('sh b/index.js');
    await box.run('node index.js', { folder: 'b' });
    expect(await box.errors()).toMatchObject(STANDS);
  });

  it("do not take one subcommand for another's pass", async () => {
    const lint = 'if [ "$1" = check ]; then echo "a.c:1:5: error: unknown type name"; exit 1; fi';
    const box = project({ 'lint.sh': lint, 'a.c': '' });
    await box.run('sh lint.sh check');
    await box.run('sh lint.sh format a.c');
    expect(await box.errors()).toMatchObject(STANDS);
  });
});

it('takes a name from the command where none is given', async () => {
  const box = project({ 'src/server.js': '', 'seed.js': '' });
  await box.log(['--no-pty', '--', 'node', 'src/server.js']);
  await box.log(['--', 'cd src && node ../seed.js']);
  expect((await box.json('list_processes')).processes).toMatchObject([
    { name: 'seed', status: 'completed' },
    { name: 'server', command: 'node src/server.js', status: 'completed' },
  ]);
  expect((await box.log(['--'])).code).toBe(2);
});

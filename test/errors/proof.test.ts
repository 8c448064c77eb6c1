import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeRuns } from '../../bench/logs/history.js';
import { openWriter } from '../../packages/storage/src/index.js';
import { eventually, shell } from '../cli/support.js';
import { LOGGER, ROOT } from '../support/apps.js';

async function project(files = {}) {
  const box = shell();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: box.cwd,
    });
  for (const [name, text] of Object.entries({ 'README.md': 'Shop', ...files })) box.write(name, text);
  const commit = () => (git('add', '.'), git('commit', '-qm', 'Work'));
  git('init', '-q');
  commit();
  const server = await box.connect();
  const errors = async (input) => (await server.json('get_recent_errors', input)).errors;
  return { ...box, server, commit, errors };
}

describe('the state of the checkout', () => {
  const files = {
    'price.js': 'exports.rate = 1;\n',
    'price.test.js': `const { test } = require('node:test');
      const fs = require('node:fs');
      test('is ready', () => {
        fs.appendFileSync('report.txt', '.');
        require('node:assert').ok(require('./price.js').rate === 2 || !process.env.UNLUCKY);
      });`,
  };
  const test = (box, UNLUCKY = '') => box.log(['test', process.execPath, '--test'], { env: { UNLUCKY } });

  it('shows a test to be flaky, whatever the runs wrote and across a commit', async () => {
    const box = await project(files);
    box.write('price.js', 'exports.rate = 3;\n');
    await test(box);
    await test(box, 'yes');
    expect(await box.errors()).toMatchObject([
      { status: 'new', note: expect.stringMatching(/^flaky.* 1 of 2 runs/) },
    ]);
    box.write('.git/info/exclude', 'report.txt');
    box.commit();
    box.write('.git/info/exclude', '');
    await test(box);
    expect(await box.errors()).toMatchObject([
      { checked: false, note: expect.stringMatching(/^flaky.* 1 of 3 runs/) },
    ]);

    box.write('price.js', 'exports.rate = 2;\n');
    await test(box);
    expect(await box.errors()).toMatchObject([
      { checked: false, note: expect.stringContaining('1 of 3 passes') },
    ]);
    await test(box);
    await test(box);
    expect(await box.errors()).toMatchObject([{ checked: true }]);
  });

  it('takes an edit of an ignored .env file for a fix, and no other ignored file', async () => {
    const box = await project({ ...files, '.gitignore': '.env*\ncache.txt\n', '.env.local': 'RATE=1\n' });
    await test(box, 'yes');
    box.write('.env.local', 'RATE=20\n');
    await test(box);
    expect(await box.errors()).toMatchObject([{ checked: true }]);
    await test(box, 'yes');
    box.write('cache.txt', 'warm');
    await test(box);
    expect(await box.errors()).toMatchObject([{ checked: false, note: expect.stringMatching(/^flaky/) }]);
  });

  it('tells a flaky test from a fix among more changed files than a state holds', async () => {
    const box = await project(files);
    for (let index = 0; index < 1100; index++) box.write(`data/${index}.txt`, '');
    await test(box, 'yes');
    await test(box);
    expect(await box.errors()).toMatchObject([{ checked: false, note: expect.stringMatching(/^flaky/) }]);
    box.write('price.js', 'exports.rate = 2;\n');
    await test(box);
    expect(await box.errors()).toMatchObject([{ checked: true }]);
  });

  it('names the files of a standing error that have changed, and not those that were only saved', async () => {
    const broken = 'exports.total = () => null.id;\n';
    const box = await project({ 'api/price.js': broken, 'main.js': `require('./api/price.js').total()` });
    await box.log(['api', process.execPath, 'main.js']);
    box.write('api/price.js', broken);
    box.write('README.md', 'Another file');
    expect(await box.errors()).toMatchObject([{ note: null }]);
    box.write('api/price.js', 'exports.total = () => 1;\n');
    for (const step of [() => {}, box.commit]) {
      step();
      expect(await box.server.text('get_recent_errors')).toContain(' · api/price.js changed since this run');
    }
  });

  it('does not hold back the end of a command while git is slow', async () => {
    const box = await project();
    execFileSync('chmod', ['+x', box.write('bin/git', '#!/bin/sh\nexec sleep 600\n')]);
    const env = { PATH: `${join(box.cwd, 'bin')}:${process.env.PATH}` };
    expect(await box.log(['quick', 'echo', 'done'], { env })).toMatchObject({
      code: 0,
      stdout: 'done\n',
      stderr: '',
    });
  });
});

describe('a request', () => {
  const RELOAD =
    "WARNING:  WatchFiles detected changes in 'main.py'. Reloading...\nINFO:     Application startup complete.\n";
  const trace = (name) => `TypeError: no ${name}\n    at ${name} (src/${name}.js:4:2)\n`;

  async function notesAfter(before, after) {
    const box = await project();
    const api = box.live('api');
    api.say(before);
    await eventually(async () => expect(await box.errors()).not.toEqual([]));
    box.write('README.md', 'Edited');
    api.say(RELOAD + after);
    return eventually(async () => {
      const errors = await box.errors();
      expect(errors.filter(({ status }) => status !== 'not_seen')).toEqual([]);
      return Object.fromEntries(errors.map(({ message, checked, note }) => [message, `${checked} ${note}`]));
    });
  }

  it('is tied to the traceback that follows its access line', async () => {
    const log = readFileSync(join(ROOT, 'fixtures/field/uvicorn-two-500s.log'), 'utf8');
    const notes = await notesAfter(log, 'INFO:     127.0.0.1:38598 - "GET /me HTTP/1.1" 200 OK\n');
    expect(notes["KeyError: 'qty'"]).toBe('false repeat GET /carts/2');
    expect(Object.values(notes)).toContain('true GET /me was made again and gave 200');
  });

  it.each([
    ['after', `${trace('cart')}GET /a 500 2 ms\n${trace('user')}GET /b 500 2 ms\n`],
    ['before', `GET /a 500 2 ms\n${trace('cart')}GET /b 500 2 ms\n${trace('user')}`],
  ])('is tied to its own error where it is logged %s it', async (_, log) => {
    expect(await notesAfter(log, 'GET /b 200 2 ms\n')).toEqual({
      'TypeError: no cart': 'false repeat GET /a',
      'TypeError: no user': 'true GET /b was made again and gave 200',
    });
  });

  it.each([
    [
      'two failed at once',
      `${trace('cart')}${trace('user')}GET /a 500 2 ms\nGET /b 500 2 ms\n`,
      'GET /a 200 2 ms\nGET /b 200 2 ms\n',
    ],
    ['it is redirected', `${trace('cart')}GET /a 500 2 ms\n`, 'GET /a 302 2 ms\n'],
    ['it also passed before', `${trace('cart')}GET /a 500 2 ms\nGET /a 200 2 ms\n`, 'GET /a 200 2 ms\n'],
    ['it is a POST', `${trace('cart')}POST /graphql 500 2 ms\n`, 'POST /graphql 200 2 ms\n'],
  ])('proves nothing where %s', async (_, before, after) => {
    expect(Object.values(await notesAfter(before, after)).join()).not.toContain('true');
  });
});

it('takes no server that ends well for proof of an error that it met while it was up', async () => {
  const box = await project({ 'api.js': `console.log('listening on 80'); setTimeout(() => null.id, 50)` });
  await box.log(['api', process.execPath, 'api.js']);
  box.write('api.js', `console.log('listening on 80')`);
  await box.log(['api', process.execPath, 'api.js']);
  expect(await box.errors()).toMatchObject([{ status: 'not_seen', checked: false }]);
});

it.each([
  `node -e 'null.id'; echo "ERROR could not reach the registry: permission denied" >&2; exit 1`,
  `node -e 'try { null.id } catch (e) { console.error(e); console.error("ERROR cleanup failed", new Error("pool is gone")) }'; exit 1`,
])('blames the crash, and not what a clean-up logs: %s', async (script) => {
  const box = await project();
  await box.log(['job', 'sh', '-c', script]);
  expect(await box.errors()).toMatchObject([
    { fatal: true, message: expect.stringContaining('TypeError') },
    { fatal: false },
  ]);
});

it('only counts the unchecked errors that went away some reloads ago', async () => {
  const box = await project();
  const api = box.live('api');
  for (const name of 'abcdefghijk')
    api.say(`TypeError: no ${name}${name}\n    at f (${name}.js:4:2)\nRestarting 'a.js'\nlistening\n`);
  await eventually(async () => expect(await box.server.text('get_recent_errors')).toContain('11 not seen'));
  expect(await box.errors()).toHaveLength(2);
  expect(await box.server.text('get_recent_errors')).toContain('9 older errors not seen since');
  expect(await box.errors({ status: 'not_seen' })).toHaveLength(11);
});

describe('a wait for a restart', () => {
  const ALIVE = 'setInterval(() => {}, 1000);';

  async function afterEdit(before, after) {
    const box = await project({ 'api.js': `console.log('booting'); ${ALIVE} ${before}` });
    const { output } = box.start(LOGGER, ['api', process.execPath, '--watch', 'api.js']);
    await eventually(() => expect(output.stdout).toContain('booting'));
    const { cursor } = await box.server.json('wait_for_log', {
      process: 'api',
      pattern: 'no such line',
      timeout_seconds: 1.5,
    });
    box.write('api.js', `console.log('booting'); ${ALIVE} ${after}`);
    return box.server.text('wait_for_log', { process: 'api', cursor });
  }

  it.each(['listening on 80', 'open for business'])(
    'goes on until it has printed %j again, or has failed',
    async (line) => {
      const up = `console.log('${line}');`;
      const [crashed, slow] = await Promise.all([
        afterEdit(up, 'setTimeout(() => null.id, 4000);'),
        afterEdit(up, `setTimeout(() => { ${up} }, 4000);`),
      ]);
      expect(crashed).toMatch(/^error[^]*TypeError/);
      expect(slow).toMatch(/^rebuilt.* · no new errors/);
    },
  );

  it('says that it does not know, while the old process still runs', async () => {
    const stubborn = `console.log('listening on 80'); process.once('SIGTERM', () => {});`;
    const reply = await afterEdit(stubborn, `console.log('listening on 80');`);
    expect(reply).toContain('it is not known whether it is up');
    expect(reply).not.toContain('no new errors');
  });
});

it('judges the latest runs of a long history, counts the rest, and keeps the count of what recurs', async () => {
  const box = await project();
  const writer = openWriter({ dir: box.logDir });
  writeRuns(writer, box.cwd, 150);
  expect(await box.server.json('get_recent_errors')).toMatchObject({ total: 400, unjudged: 200 });
  writeRuns(writer, box.cwd, 1);
  writer.close();
  expect((await box.errors())[0]).toMatchObject({ status: 'recurring', count: 2 });
});

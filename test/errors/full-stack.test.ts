import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOGGER, ROOT, sandbox } from '../support/apps.js';

const PATIENCE = { timeout: 50_000, interval: 200 };
const TSC = 'tsc --watch --preserveWatchOutput --noEmit --lib es5';
const VITE = 'vite --port 0 --host 127.0.0.1';
const PAGE = (text) => `<p>${text}</p>`;

function project() {
  const box = sandbox({
    PATH: join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
    NO_UPDATE_NOTIFIER: '1',
  });
  return { ...box, run: (...command) => box.start(LOGGER, ['dev', ...command]).output };
}

const outline = ({ errors }) =>
  errors.map(({ part, status, checked }) => `${part} ${status}${checked ? ' checked' : ''}`);

it.each([
  [
    'concurrently',
    'api',
    () => ['concurrently', '-n', 'api,web', `cd api && ${TSC} a.ts`, `cd web && ${VITE}`],
  ],
  [
    'one shell',
    null,
    () => [
      'sh',
      '-c',
      `trap 'kill $a $b' TERM; (cd api && exec ${TSC} a.ts) & a=$!; (cd web && exec ${VITE}) & b=$!; wait`,
    ],
  ],
  [
    'turbo',
    'api:dev',
    (box) => {
      box.write(
        'package.json',
        '{"name": "shop", "packageManager": "npm@10.0.0", "workspaces": ["api", "web"]}',
      );
      box.write('package-lock.json', '{"lockfileVersion": 3, "packages": {}}');
      box.write('turbo.json', '{"tasks": {"dev": {"persistent": true, "cache": false}}}');
      box.write('api/package.json', JSON.stringify({ name: 'api', scripts: { dev: `${TSC} a.ts` } }));
      box.write('web/package.json', JSON.stringify({ name: 'web', scripts: { dev: VITE } }));
      return ['turbo', 'run', 'dev', '--ui=stream', '--env-mode=loose'];
    },
  ],
])(
  "lets tsc's error stand through Vite's reload, behind %s",
  { timeout: 120_000 },
  async (_, part, command) => {
    const box = project();
    box.write('api/a.ts', 'const a: string = 1;');
    box.write('web/index.html', PAGE('one'));
    const output = box.run(...command(box));
    const { json, text } = await box.connect();
    await expect.poll(() => output.stdout, PATIENCE).toMatch(/^(?=[^]*Found 1 error)(?=[^]*Local)/);
    await expect
      .poll(async () => outline(await json('get_recent_errors')), PATIENCE)
      .toEqual([`${part} new`]);

    const { cursor } = await json('get_recent_errors');
    // Vite reloads only a page that has been asked for.
    await fetch(/http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout.replace(/\x1b\[\d+m/g, ''))[0]);
    box.write('web/index.html', PAGE('two'));
    const reloaded = await json('wait_for_log', { cursor });
    expect([reloaded.outcome, ...outline(reloaded)]).toEqual(['rebuilt', `${part} recurring`]);
    expect(outline(await json('get_recent_errors'))).toEqual([`${part} new`]);

    box.write('api/a.ts', 'const a = 1;');
    expect(await text('wait_for_log', { cursor: reloaded.cursor })).toMatch(
      /^rebuilt[^]*checked: compiled again/,
    );
    expect(outline(await json('get_recent_errors'))).toEqual([`${part} not_seen checked`]);
    if (part) expect((await json('search_logs', { part, query: 'vite' })).entries).toEqual([]);
  },
);

it('reports a part that crashed as down', async () => {
  const box = project();
  box.write('api.js', 'null.id');
  box.run('concurrently', '-n', 'api,web', 'node api.js', 'node -e "setInterval(() => {}, 1000)"');
  const { text } = await box.connect();
  await expect
    .poll(() => text('get_recent_errors'), PATIENCE)
    .toMatch(/api is DOWN \(exit 1\)[^]*NEW ×1 {2}TypeError[^]*part api/);
});

it('asks for the request that failed, and takes its success as proof', async () => {
  const box = project();
  const server = (order) => `
    const server = require('node:http').createServer((request, response) => {
      try { response.end(String(request.url === '/health' || (${order}).id)); }
      catch (error) { console.error(error); response.writeHead(500).end(); }
      console.log(request.method, request.url, response.statusCode, '1 ms');
    }).listen(0, '127.0.0.1', () => console.log('listening on', server.address().port));`;
  box.write('api.js', server('undefined'));
  const output = box.run('node', '--watch', 'api.js');
  const get = (path) => fetch(`http://127.0.0.1:${/.*listening on (\d+)/s.exec(output.stdout)[1]}${path}`);
  const { json, text } = await box.connect();
  await json('wait_for_log', { process: 'dev', pattern: 'listening' });
  await get('/api/orders/7');
  await json('wait_for_log', { process: 'dev', pattern: '500' });
  const { cursor } = await json('get_recent_errors');
  box.write('api.js', server('{ id: 7 }'));
  expect(await text('wait_for_log', { cursor })).toMatch(
    /^rebuilt[^]*not checked: repeat GET \/api\/orders\/7; call reproduce \{error: "\w+"\}$/,
  );
  await expect.poll(() => output.stdout.match(/listening/g), PATIENCE).toHaveLength(2);
  await get('/health');
  await json('wait_for_log', { process: 'dev', pattern: '/health' });
  expect(outline(await json('get_recent_errors'))).toEqual(['null not_seen']);
  await get('/api/orders/7');
  await expect
    .poll(async () => outline(await json('get_recent_errors')), PATIENCE)
    .toEqual(['null not_seen checked']);
});

it('clears only the tests that ran again', { timeout: 120_000 }, async () => {
  const box = project();
  symlinkSync(join(ROOT, 'node_modules'), join(box.cwd, 'node_modules'));
  const test = (name, value) =>
    box.write(
      `${name}.test.js`,
      `import { expect, it } from 'vitest'; it('${name}', () => expect(${value}).toBe(1));`,
    );
  test('a', 2);
  test('b', 1);
  const output = box.run('vitest', '--watch', '--no-cache');
  const { json } = await box.connect();
  await expect.poll(() => output.stdout, PATIENCE).toContain('Watching for file changes');
  const { cursor } = await json('tail_process_logs', { process: 'dev' });
  test('b', '1 * 1');
  await json('wait_for_log', { cursor });
  await expect.poll(() => output.stdout.match(/Duration/g), PATIENCE).toHaveLength(2);
  expect((await json('get_recent_errors')).errors).toMatchObject([
    { file: 'a.test.js', status: expect.not.stringMatching('not_seen') },
  ]);
  test('a', 1);
  await expect
    .poll(async () => outline(await json('get_recent_errors')), PATIENCE)
    .toEqual(['null not_seen checked']);
});

describe('two worktrees', () => {
  async function worktrees() {
    const box = sandbox();
    const other = join(box.root, 'other');
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: box.cwd });
    box.write('package.json', '{"name": "shop"}');
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');
    git('worktree', 'add', '-q', other);
    const run = (name, cwd, input) => box.log([name, 'cat'], { cwd, input });
    return { box, other, run };
  }

  it('are judged apart, and each counts what fails in the other', async () => {
    const { box, other, run } = await worktrees();
    await run('dev', box.cwd, 'TypeError: no cart\n');
    await run('dev', other, 'listening\n');
    expect(outline(await (await box.connect()).json('get_recent_errors'))).toEqual(['null new']);
    const there = await box.connect([], { cwd: other });
    expect(await there.text('get_recent_errors')).toMatch(/^No errors.*\nElsewhere: 1 error in 1 process/);
    for (const project of ['*', 'shop'])
      expect((await there.json('get_recent_errors', { project })).total).toBe(1);
    expect((await (await box.connect([], { cwd: '/' })).json('get_recent_errors')).total).toBe(1);
  });

  it("read each other's lines, and wait for them only when asked", async () => {
    const { box, other, run } = await worktrees();
    await run('dev', other, 'listening\n');
    const { text } = await box.connect();
    expect(await text('tail_process_logs', { process: 'dev' })).toMatch(
      /it has not run in this workspace\n.*listening/,
    );
    const wait = (...flags) => box.cli(['wait', 'dev', 'listening', '--timeout', '0.2s', ...flags]);
    expect(await wait()).toMatchObject({ code: 1, stderr: expect.stringContaining(other) });
    expect((await wait('--project', 'shop')).code).toBe(0);
  });
});

describe('the default reply', () => {
  const logged = Array.from(
    { length: 25 },
    (_, n) => `ERROR ${'abcdefghijklmnopqrstuvwxyz'[n].repeat(5)} failed\n`,
  ).join('');

  it('begins with the error that ended the run', async () => {
    const box = sandbox();
    await box.log(['job', 'node', '-e', `console.log(${JSON.stringify(logged)}); null.id`]);
    const { errors } = await (await box.connect()).json('get_recent_errors');
    expect(errors[0]).toMatchObject({ fatal: true, message: expect.stringContaining('TypeError') });
  });

  it('has an error that was recorded just now, whatever time it bears', async () => {
    const box = sandbox();
    await box.cli(['import', box.write('old.log', '2020-01-05T09:30:00Z ERROR disk is full\n')]);
    const { json, text } = await box.connect();
    expect((await json('get_recent_errors')).total).toBe(1);
    expect(await text('get_recent_errors', { hours: 1 })).toContain('1 error before the last 1h');
  });

  it('shrinks errors that went away long ago to a count', async () => {
    const box = sandbox();
    for (const input of [logged, 'fine\n', 'TypeError: no cart\n']) await box.log(['job', 'cat'], { input });
    const { json, text } = await box.connect();
    const reply = await text('get_recent_errors');
    expect(reply).toMatch(/NEW ×1 {2}TypeError[^]*25 older errors not seen/);
    expect(reply).not.toContain('aaaaa');
    expect((await json('get_recent_errors', { status: 'not_seen' })).total).toBe(25);
  });
});

import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';

const ROUTES = ['/cart', '/orders/:id', '/search'];
const records = Array.from({ length: 3000 }, (_, n) => {
  const head = { level: 30, time: Date.now(), pid: 7, hostname: 'web-1', service: 'shop' };
  if (n === 1700) return { ...head, level: 40, msg: 'price list is stale' };
  if (n >= 1000 && n % 2)
    return { ...head, msg: `lease on job-${n} renewed by worker-${n % 7} after ${n % 90}ms` };
  const slow = n % 50 === 0;
  const request = {
    tenant: slow ? 'acme' : 'zen',
    req: { route: ROUTES[n % 3] },
    duration_ms: slow ? 1000 + n : n % 400,
  };
  return { ...head, ...request, msg: 'request completed' };
});

async function service() {
  const box = sandbox();
  await box.log(['api', 'echo', 'an earlier run']);
  await box.log(['api', 'cat'], { input: records.map((record) => `${JSON.stringify(record)}\n`).join('') });
  return { box, ...(await box.connect()) };
}

describe('query_logs', () => {
  it('makes one pattern of values of several words, and gives its lines back', async () => {
    const box = sandbox();
    const cities = ['Rome', 'New York', 'Rio de Janeiro'];
    const lines = cities.flatMap((city) => [`ERROR No such city ${city} in list 3`, 'INFO list is sorted']);
    await box.log(['api', 'cat'], { input: `${lines.join('\n')}\n` });
    const { json } = await box.connect();
    const pattern = 'No such city <*> in list <*>';
    expect((await json('query_logs', { process: 'api' })).rows).toMatchObject([
      { key: { pattern }, count: 3 },
      { key: { pattern: 'list is sorted' }, count: 3 },
    ]);
    const { entries } = await json('search_logs', { where: `pattern="${pattern}"` });
    expect(entries.map(({ message }) => message).sort()).toEqual(
      lines.filter((it) => /city/.test(it)).sort(),
    );
  });

  it('answers each question exactly, in under 1,000 bytes', async () => {
    const { json, text, call } = await service();
    const slow = { process: 'api', where: 'duration_ms>1s', group_by: 'tenant,req.route' };
    const p95 = { process: 'api', group_by: 'req.route', stats: 'duration_ms' };
    for (const input of [{ process: 'api' }, slow, p95])
      expect(Buffer.byteLength(await text('query_logs', input))).toBeLessThan(1000);

    expect(await json('query_logs', { process: 'api' })).toMatchObject({
      total: 3000,
      complete: true,
      other: 0,
      fields: expect.arrayContaining(['tenant', 'req.route', 'duration_ms']),
      rows: [
        { key: { pattern: 'request completed' }, count: 1999 },
        { key: { pattern: 'lease on <*> renewed by <*> after <*>' }, count: 1000, share: 0.333333 },
        { key: { pattern: 'price list is stale' }, count: 1, level: 'warn' },
      ],
    });
    const { total, rows } = await json('query_logs', slow);
    expect([total, new Set(rows.map(({ key }) => key.tenant))]).toEqual([58, new Set(['acme'])]);
    const times = records.filter(({ req }) => req?.route === '/cart').map(({ duration_ms }) => duration_ms);
    const cart = (await json('query_logs', p95)).rows.find(({ key }) => key['req.route'] === '/cart');
    expect(cart.stats.p95).toBe(times.sort((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1]);
    expect((await json('query_logs', { process: 'api', since: '1h', group_by: ['level'] })).total).toBe(3001);
    expect(
      (await json('query_logs', { where: 'pattern="lease on <*> renewed by <*> after <*>"' })).total,
    ).toBe(1000);

    for (const input of [{ where: 'route=/cart' }, { group_by: 'rout' }, { stats: 'Route' }])
      expect(await call('query_logs', input)).toEqual({
        isError: true,
        text: expect.stringContaining('nearest are: req.route'),
      });
    expect((await json('query_logs', { where: 'tenant=nobody' })).total).toBe(0);
  });

  it('shows the significant digits of small values', async () => {
    const box = sandbox();
    await box.log(['api', 'cat'], { input: 'loss=0.0001\nloss=0.000025\n' });
    const { text } = await box.connect();
    const figures = /0.000025 +0.000025 +0.0001 +0.0001 +0.0001 +0.000125/;
    expect(await text('query_logs', { process: 'api', stats: 'loss' })).toMatch(figures);
    expect((await box.cli(['query', 'api', '--stats', 'loss'])).stdout).toMatch(figures);
  });

  it('is a subcommand', async () => {
    const { box } = await service();
    const { stdout } = await box.cli([
      'query',
      'api',
      '--where',
      'tenant=acme',
      '--where',
      'duration_ms>3000',
      '-g',
      'tenant',
    ]);
    expect(stdout).toMatch(/^count +share +id +\| tenant\n +19 +100% +\d+ +\| acme\n$/);
  });
});

it('lets search_logs count, start at the oldest, filter by field and fold', async () => {
  const { json, text } = await service();
  const first = await json('search_logs', { query: 'lease', order: 'oldest', limit: 1 });
  expect(first).toMatchObject({
    total: 1000,
    complete: true,
    entries: [{ message: JSON.stringify(records[1001]) }],
  });
  const next = await json('search_logs', { query: 'lease', limit: 1, cursor: first.next_cursor });
  expect(next.entries[0].message).toContain('job-1003');
  expect(await json('search_logs', { query: 'duration_ms>1000' })).toMatchObject({
    read_as: 'where',
    total: 58,
  });
  expect((await json('search_logs', { run_id: 2, exclude: ['lease', 'completed'] })).total).toBe(1);

  const reply = await text('search_logs', { where: 'tenant=acme' });
  expect(reply).toMatch(/^50 of 59 matches/);
  expect(reply).toContain('in every JSON line| service=shop tenant=acme');
  expect(reply.match(/I\| request completed req.route=\S+ duration_ms=\d+/g)).toHaveLength(50);
  expect(await text('search_logs', { query: 'lease' })).toMatch(/job-2999.*\n.*\n {2}×50 of this pattern/);
  expect(reply).not.toContain('web-1');
});

describe('compare_runs', () => {
  const program = ({ version = '1.2.0', retries = 2, extra = '' }) => `
    const { randomUUID, randomBytes } = require('node:crypto');
    const log = (text) => console.log(new Date().toISOString(), 'INFO', text);
    log('shop ${version} starting, pid ' + process.pid + ', build ' + randomBytes(6).toString('hex'));
    for (let n = 0; n < 50; n++) log('order ' + randomUUID() + ' priced in ' + Math.random() * 9 + 'ms');
    for (let n = 0; n < ${retries}; n++) log('retrying payment ' + n);
    console.log(JSON.stringify({ time: Date.now(), msg: 'done', requestId: randomBytes(9).toString('base64url'), elapsed: Math.random() }));
    ${extra}`;

  it('finds what differed, and nothing between healthy runs', async () => {
    const box = sandbox();
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: box.cwd });
    const run = (options) => (
      box.write('job.js', program(options)),
      box.log(['job', process.execPath, 'job.js'])
    );
    git('init', '-q');
    git('commit', '-q', '--allow-empty', '-m', 'Start');
    const { json, text, call } = await box.connect();
    await run({});
    expect((await call('compare_runs', { process: 'job' })).text).toContain('nothing to compare');
    await run({});
    expect(await json('compare_runs', { process: 'job' })).toMatchObject({
      added: [],
      removed: [],
      changed: [],
      values: [],
    });

    await run({ version: '1.3.0', retries: 30, extra: "log('falling back to list prices')" });
    expect(await json('compare_runs', { process: 'job' })).toMatchObject({
      base: { id: 2 },
      added: [{ pattern: 'falling back to list prices', count: 1 }],
      changed: [{ pattern: 'retrying payment <*>', count: 30, base_count: 2 }],
      values: [{ line: expect.stringContaining('1.3.0'), base_line: expect.stringContaining('1.2.0') }],
      files_changed: ['job.js'],
    });
    expect(Buffer.byteLength(await text('compare_runs', { process: 'job' }))).toBeLessThan(1000);

    box.write('prices.json', '{}');
    git('add', 'prices.json');
    git('commit', '-q', '-m', 'Add prices');
    for (let times = 0; times < 2; times++) await run({ extra: 'null.price' });
    const failed = await json('compare_runs', { process: 'job' });
    expect(failed).toMatchObject({
      base: { id: 3 },
      errors_added: [{ file: expect.stringMatching(/job\.js$/) }],
    });
    expect(failed.files_changed).toContain('prices.json');
    expect((await box.cli(['compare', 'job', '--base', '4'])).stdout).toContain('the same output');
  });
});

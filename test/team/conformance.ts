import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { LOGGER } from '../support/apps.js';

const PATIENCE = { timeout: 30_000, interval: 200 };
const records = Array.from({ length: 900 }, (_, n) =>
  n % 3 === 0
    ? `GET /orders/${n} ${n % 90 === 0 ? 500 : 200} ${(n % 70) * 20.5} ms - 12`
    : JSON.stringify({
        level: 30,
        msg: `lease on job-${n} renewed`,
        tenant: ['Acme', 'zen'][n % 2],
        req: { size: n - 100 },
        [`key${n}`]: true,
      }),
);
const TEXT = [
  'Café ÜBER straße',
  'a*b?c \\d "quoted"',
  'CREATE TABLE IF NOT EXISTS carts',
  ...records,
  'last line',
];

/**
 * What every `LogStore` must answer, asked through the tools. `open` gives a sandbox whose runs reach the store,
 * and the arguments that ask it.
 */
export function conformance(open) {
  async function connect() {
    const { box, where } = await open();
    const { json, text, call } = await box.connect();
    const ask = (tool, input) => json(tool, { ...where, max_bytes: 1e6, ...input });
    return {
      box,
      ask,
      text: (tool, input) => text(tool, { ...where, ...input }),
      call: (tool, input) => call(tool, { ...where, ...input }),
    };
  }
  const messages = ({ entries }) => entries.map(({ message }) => message);

  it('searches, pages, tails and counts', async () => {
    const { box, ask, call } = await connect();
    await box.log(['other', 'echo', 'lease of another']);
    await box.log(['api', 'cat'], { input: `${TEXT.join('\n')}\n` });
    // A node that has just started may take longer than a wrapper waits.
    await box.cli(['sync', '--timeout', '60s']);
    const lines = TEXT.map((message) => ({ message }));
    for (const [input, passes] of [
      [{ query: 'über CAFÉ' }, /Café/],
      [{ query: 'b?c \\d' }, /quoted/],
      [{ query: '"on job-10 ren"' }, /job-10 /],
      [{ query: 'ease', exclude: 'zen' }, /Acme/],
      [{ query: 'IF NOT EXISTS' }, /carts/],
      [{ query: 'café OR last' }, /Café|last/],
      [{ query: 'orders/\\d0 \\d+\\b', mode: 'regex' }, /orders\/\d0 /],
      [{ where: 'status>=500' }, / 500 /],
      [{ where: 'req.size<-90 tenant=acme' }, /job-[248] /],
      [{ where: 'tenant!=zen req.size>=796' }, /job-89[68] /],
      [{ where: 'path~s/89' }, /orders\/89\d /],
      [{ where: 'message~"job-11 "' }, /job-11 /],
      [{ where: 'pattern="GET /orders/<*>" duration_ms>1.4s' }, /1414\.5/],
    ]) {
      const expected = TEXT.filter((line) => passes.test(line));
      const found = await ask('search_logs', { ...input, process: 'api', order: 'oldest', limit: 1000 });
      expect([input, messages(found)]).toEqual([input, expected]);
      expect((await ask('query_logs', { ...input, mode: undefined, process: 'api' })).total).toBe(
        input.mode ? 0 : expected.length,
      );
    }

    const first = await ask('search_logs', { query: 'lease', limit: 400 });
    const second = await ask('search_logs', { query: 'lease', limit: 400, cursor: first.next_cursor });
    expect([first.total, second.has_more]).toEqual([601, false]);
    expect([...messages(first), ...messages(second)].reverse()).toEqual([
      'lease of another',
      ...records.filter((line) => line.includes('lease')),
    ]);
    expect((await ask('tail_process_logs', { process: 'api', lines: 2 })).entries).toMatchObject(
      lines.slice(-2),
    );
    const [{ id }] = (await ask('search_logs', { query: 'carts' })).entries;
    expect((await ask('get_log_context', { id, before: 5, after: 1 })).entries).toMatchObject(
      lines.slice(0, 4),
    );

    const overview = await ask('query_logs', { process: 'api' });
    expect(overview).toMatchObject({
      total: TEXT.length,
      complete: true,
      fields: expect.arrayContaining(['tenant']),
    });
    expect(overview.rows.slice(0, 2)).toMatchObject([
      { key: { pattern: 'lease on <*> renewed' }, count: 600 },
      { key: { pattern: 'GET /orders/<*>' }, count: 300, first_id: id + 1 },
    ]);
    const slow = await ask('query_logs', {
      process: 'api',
      where: 'status=500',
      group_by: 'route,status',
      stats: 'duration_ms',
    });
    expect(slow.rows).toMatchObject([
      {
        key: { route: '/orders/:id', status: 500 },
        count: 10,
        stats: { min: 0, p50: 410, p95: 1230, max: 1230, sum: 5535 },
      },
    ]);
    expect((await ask('query_logs', { process: 'api', group_by: 'hour' })).rows[0].key.hour).toMatch(
      /:00:00.000Z$/,
    );
    const sql = `select fields->>'tenant' tenant, pattern, count(*) n, max(fields->>'req.size') most
      from lines where tenant is not null group by 1, 2`;
    expect((await ask('query_logs', { process: 'api', query: 'lease', sql })).rows).toEqual([
      { tenant: 'Acme', pattern: 'lease on <*> renewed', n: 300, most: 798 },
      { tenant: 'zen', pattern: 'lease on <*> renewed', n: 300, most: 799 },
    ]);
    expect((await call('query_logs', { where: 'size>1' })).text).toContain('nearest are: req.size');
    expect((await ask('get_log_summary')).totals).toMatchObject({ runs: 2, lines: TEXT.length + 1 });
  });

  it('counts a request once, with the address from its first line however far back', async () => {
    const { box, ask } = await connect();
    const begin = (n, url) => ({ reqId: `req-${n}`, req: { method: 'GET', url }, msg: 'incoming request' });
    const end = (n, statusCode, responseTime) => ({
      reqId: `req-${n}`,
      res: { statusCode },
      responseTime,
      msg: 'request completed',
    });
    const quick = Array.from({ length: 1500 }, (_, n) => [
      begin(n + 2, `/users/${n}`),
      end(n + 2, n % 100 ? 200 : 500, n + 1),
    ]);
    const log = (...lines) =>
      box.log(['api', 'cat'], { input: lines.map((line) => `${JSON.stringify(line)}\n`).join('') });
    await log(begin(1, '/slow?x=1'), ...quick.flat(), end(1, 503, 9000), begin(0, '/hangs'));
    await log(end(0, 200, 1), begin(1, '/cart'), end(1, 200, 7));
    await box.cli(['sync', '--timeout', '60s']);
    const { rows } = await ask('query_logs', { where: 'status>0', group_by: 'route', stats: 'responseTime' });
    expect(Object.fromEntries(rows.map(({ key, count, stats }) => [key.route, [count, stats.p95]]))).toEqual({
      '/users/:id': [1500, 1425],
      '/slow': [1, 9000],
      '/cart': [1, 7],
      null: [1, 1],
    });
    const byUrl = await ask('query_logs', { process: 'api', group_by: 'req.url', stats: 'responseTime' });
    expect(byUrl.rows).toContainEqual(
      expect.objectContaining({
        key: { 'req.url': '/cart' },
        count: 1,
        stats: expect.objectContaining({ p95: 7 }),
      }),
    );
    expect((await ask('search_logs', { where: 'route=/users/:id status>=500' })).total).toBe(15);
    expect(messages(await ask('search_logs', { query: '503', where: 'route=/slow' }))).toEqual([
      JSON.stringify(end(1, 503, 9000)),
    ]);
  });

  it('reads a row of name: value pairs as fields', async () => {
    const { box, ask } = await connect();
    const input = 'a status: 404 len: 10\nb status: 404 len: 30\nc status: 200 len: 5\nError: status: 404\n';
    await box.log(['api', 'cat'], { input });
    await box.cli(['sync', '--timeout', '60s']);
    expect((await ask('query_logs', { process: 'api' })).fields.sort()).toEqual(['len', 'status']);
    expect(
      (await ask('query_logs', { where: 'status>=400', group_by: 'status', stats: 'len' })).rows,
    ).toMatchObject([{ key: { status: 404 }, count: 2, stats: { sum: 40 } }]);
  });

  it('matches case, accents, punctuation and pasted traces alike', async () => {
    const { box, ask } = await connect();
    const frames = Array.from(
      { length: 60 },
      (_, n) => `at step${n}Of${n * 7919} (/srv/m${n * 104729}.js:${n}:1)`,
    );
    const lines = {
      cafe: 'the cafe opens',
      accent: 'the Café opens',
      combined: 'the cafe\u0301 shuts',
      capitals: 'ΟΔΟΣ ΑΘΗΝΑΣ',
      greek: 'οδος κλειστή',
      russian: 'Ошибка соединения',
      door: 'kapı açık',
      dotted: 'İzmir',
      plain: 'izmir',
      micro: 'took 5µs',
      emoji: 'shipped 🚀🚀 語',
      path: 'open C:\\temp\\ now',
      other: 'open C:/temp/ now',
      glob: 'x*y?z',
      letters: 'xayaz',
      repeat: `value=${'a'.repeat(450)} b=1 c=2`,
      trace: frames.join(' '),
    };
    await box.log(['Ünï', 'cat'], { input: `${Object.values(lines).join('\n')}\n` });
    await box.cli(['sync']);
    for (const [input, names] of [
      [{ query: 'CAFÉ' }, 'accent'],
      [{ query: 'cafe' }, 'cafe combined'],
      [{ query: 'cafe', mode: 'fts' }, 'cafe accent combined'],
      [{ query: 'café OR nothing' }, 'cafe accent combined'],
      [{ query: 'ΟΔΟΣ' }, 'capitals greek'],
      [{ query: 'οδοσ' }, 'capitals greek'],
      [{ query: 'οδος', exclude: 'αθηνας' }, 'greek'],
      [{ query: 'ΟΔΟΣ .', mode: 'regex' }, 'capitals greek'],
      [{ query: 'ОШИБКА' }, 'russian'],
      [{ query: 'KAPI' }, 'door'],
      [{ query: 'İzmir' }, 'dotted'],
      [{ query: 'izmir' }, 'plain'],
      [{ query: '5μs' }, 'micro'],
      [{ query: '🚀 語' }, 'emoji'],
      [{ query: 'c:\\temp\\' }, 'path'],
      [{ query: '\\' }, 'path'],
      [{ query: 'now', exclude: 'temp\\' }, 'other'],
      [{ query: 'x*y?z' }, 'glob'],
      [{ query: 'a'.repeat(450) }, 'repeat'],
      [{ where: `value~${'a'.repeat(450)}` }, 'repeat'],
      [{ query: 'ОШИБКА', where: 'process=üNÏ' }, 'russian'],
      [{ where: `process=${'a'.repeat(2000)}` }, ''],
      [{ where: 'pattern~ОШИБКА' }, 'russian'],
      [{ query: frames.join('\n    ') }, 'trace'],
      [{ query: `${frames.join('\n    ')} missing` }, ''],
      [{ query: 'step', exclude: frames.join(' ') }, ''],
      [{ query: frames.map((frame) => `"${frame}"`).join(' OR ') }, 'trace'],
    ]) {
      const found = messages(await ask('search_logs', { ...input, order: 'oldest' }));
      const keys = Object.keys(lines).filter((name) => found.includes(lines[name]));
      expect.soft(keys.join(' '), JSON.stringify(input).slice(0, 80)).toBe(names);
    }
    const wait = (pattern) => ask('wait_for_log', { process: 'Ünï', pattern, timeout_seconds: 0.1 });
    expect(messages(await wait('c:\\temp\\'))).toEqual([lines.path]);
  });

  /** Records named lines, and gives a function that says which of them a search finds. */
  async function record(lines) {
    const { box, ask } = await connect();
    await box.log(['api', 'cat'], { input: `${Object.values(lines).join('\n')}\n` });
    await box.cli(['sync', '--timeout', '60s']);
    const expectFound = async (input, names) => {
      const found = messages(await ask('search_logs', { ...input, process: 'api' }));
      const keys = Object.keys(lines).filter((name) => found.includes(lines[name]));
      expect.soft(keys.join(' '), JSON.stringify(input)).toBe(names);
      const { total } = await ask('query_logs', { ...input, process: 'api' });
      expect.soft(total, JSON.stringify(input)).toBe(keys.length);
    };
    return { ask, expectFound };
  }

  it('takes terms with punctuation between operators', async () => {
    const { expectFound } = await record({
      refused: 'connect ECONNREFUSED db:5432',
      local: 'listening on 127.0.0.1:80 since 2026-03-14T09:30',
      other: 'listening on 127.0.0.12, sizes 127 0 0 1',
      failed: 'GET /api/users 500 for ann@shop',
      passed: 'GET /api/users 200 user="Ann Lee"',
      missing: 'GET /api users 404 NOT FOUND',
      call: 'cart.total() => add(a, b) in my-app, mode=C++',
      record: '{"level":50,"msg":"a b"}',
    });
    for (const [query, names] of [
      ['ECONNREFUSED OR 127.0.0.1', 'refused local'],
      ['ECONNREFUSED OR "127.0.0.1"', 'refused local'],
      ['127.0.0.1*', 'local other'],
      ['/api/users AND 500', 'failed'],
      ['/api/* AND GET', 'failed passed'],
      ['GET AND NOT 500', 'passed missing'],
      ['GET NOT /api/users', 'missing'],
      ['NOT GET AND NOT listening', 'refused call record'],
      ['NOT (GET OR 127.0.0.1 OR db:5432)', 'other call record'],
      ['500 OR NOT GET', 'refused local other failed call record'],
      ['(ann@shop OR user="Ann Lee") AND /API/users', 'failed passed'],
      ['(nothing OR cart.total()) AND my-app AND mode=C++', 'call'],
      ['(add(a, b) OR db:5432)AND(=> OR connect)', 'refused call'],
      ['"level":50 OR 2026-03-14', 'local record'],
      ['NEAR(/api/users ann@shop, 2)', 'failed'],
      ['404 NOT FOUND', 'missing'],
      ['NOT FOUND /api', 'missing'],
      ['NOT NULL constraint failed', ''],
    ])
      await expectFound({ query }, names);
    await expectFound({ exclude: '/api/users OR 127.0.0.1 OR a.b()' }, 'refused other missing call record');
  });

  it('takes a string to equal only itself', async () => {
    const { expectFound } = await record({
      long: '{"ver":"1.10","id":"007","status":"500"}',
      short: '{"ver":"1.1","id":"7","status":500}',
      number: '{"ms":1.5,"id":7,"req.took":"1.5s"}',
      longPair: 'up ver=1.10 id=007',
      shortPair: 'up ver=1.1 id=7 req.took=1500',
    });
    for (const [where, names] of [
      ['ver=1.10', 'long longPair'],
      ['ver=1.1', 'short shortPair'],
      ['ver!=1.10', 'short shortPair'],
      ['ver!=1.1', 'long longPair'],
      ['id=007', 'long longPair'],
      ['id=7', 'short number shortPair'],
      ['id>=007', 'long short number longPair shortPair'],
      ['ms=1.50', 'number'],
      ['status=500', 'long short'],
      ['req.took=1500', 'number shortPair'],
      ['req.took=1500ms', 'number shortPair'],
    ])
      await expectFound({ where }, names);
  });

  it('gives for a pattern the lines that were counted under it', async () => {
    const lines = ['copy 1 home', 'copy notes 2', 'copy notes home', 'job 7', 'job queue', 'job 8'];
    const { ask, expectFound } = await record({ ...lines });
    for (const filter of [{}, { query: 'copy OR job' }]) {
      const { rows } = await ask('query_logs', { ...filter, process: 'api' });
      expect(rows.length).toBeGreaterThan(2);
      for (const { key, count } of rows) {
        const total = async (tool, operator) =>
          (await ask(tool, { ...filter, process: 'api', where: `pattern${operator}"${key.pattern}"` })).total;
        expect
          .soft([await total('search_logs', '='), await total('query_logs', '!=')], key.pattern)
          .toEqual([count, lines.length - count]);
      }
    }
    // Among these lines alone, no count would give this pattern.
    await expectFound({ query: 'queue', where: 'pattern="job <*>"' }, '4');
  });

  it('judges errors across runs, and compares them', async () => {
    const { box, ask } = await connect();
    const run = (code) => (box.write('job.js', code), box.log(['job', process.execPath, 'job.js']));
    const statuses = async (input) =>
      (await ask('get_recent_errors', input)).errors.map(({ status, count, checked }) => [
        status,
        count,
        checked,
      ]);
    await run('console.log("version 1.2"); null.id');
    expect(await ask('get_recent_errors')).toMatchObject({
      errors: [
        { status: 'new', fatal: true, file: 'job.js', line: 1, text: expect.stringContaining('null.id') },
      ],
    });
    await run('console.log("version 1.2"); null.id');
    expect(await statuses()).toEqual([['recurring', 2, false]]);
    const { cursor } = await ask('get_recent_errors');
    await run('console.log("version 1.3"); console.log("all is well")');
    for (const input of [{}, { cursor }]) expect(await statuses(input)).toEqual([['not_seen', 2, true]]);
    expect((await ask('list_processes')).processes.map(({ status }) => status)).toEqual([
      'completed',
      'failed',
      'failed',
    ]);
    expect(await ask('compare_runs', { process: 'job' })).toMatchObject({
      added: [{ pattern: 'all is well' }],
      values: [{ base_line: 'version 1.2', line: 'version 1.3' }],
      errors_removed: [{ file: 'job.js' }],
    });
  });

  it('weighs the lines that only complain once a run fails, against the last run that passed', async () => {
    const { box, ask } = await connect();
    const [usual, cause] = ['could not reach the cache', 'could not write the manifest'];
    await box.log(['build', 'cat'], { input: `${usual}\n` });
    const passed = await ask('get_recent_errors');
    expect([passed.total, passed.set_aside]).toEqual([0, undefined]);
    expect((await ask('get_recent_errors', { set_aside: true })).errors).toMatchObject([{ message: usual }]);
    await box.log(['build', 'sh', '-c', 'cat; exit 1'], { input: `${cause}\n${usual}\n` });
    expect(await ask('get_recent_errors')).toMatchObject({
      errors: [{ message: `Exited with code 1: ${cause}`, weak: true }],
      set_aside: 1,
    });
  });

  it('waits for a live run, and misses nothing between cursors', async () => {
    const { box, ask, text } = await connect();
    const { child } = box.start(LOGGER, ['dev', 'cat']);
    const wait = (input) => ask('wait_for_log', { process: 'dev', ...input });
    const ready = wait({ pattern: 'listening' });
    await sleep(300);
    child.stdin.write('listening\n');
    let { cursor } = await ready;
    const next = async (output, input) => {
      child.stdin.write(output);
      const reply = await wait({ ...input, cursor });
      ({ cursor } = reply);
      return reply;
    };
    const start = cursor;
    expect(
      await next(
        'src/a.ts(1,7): error TS2322: Wrong.\n1:00:00 PM - Found 1 error. Watching for file changes.\n',
      ),
    ).toMatchObject({ outcome: 'error', errors: [{ status: 'new', line: 1 }] });
    const fixed =
      '1:00:05 PM - File change detected. Starting incremental compilation...\n1:00:06 PM - Found 0 errors. Watching for file changes.\n';
    expect(await next(fixed)).toMatchObject({ outcome: 'rebuilt', errors: [], gone: [{ checked: true }] });
    expect((await wait({ cursor, timeout_seconds: 0.4 })).outcome).toBe('timeout');
    expect(await next('Continue? ', { pattern: 'continue' })).toMatchObject({
      outcome: 'matched',
      entries: [{ partial: true }],
    });
    child.stdin.end('yes\n');
    expect(await wait({ cursor })).toMatchObject({ outcome: 'exited', run: { status: 'completed' } });
    await expect
      .poll(() => text('list_processes', { active_only: true }), PATIENCE)
      .toContain('Nothing is running');

    const page = await ask('tail_process_logs', { process: 'dev', cursor: start, lines: 3 });
    const rest = await ask('tail_process_logs', { process: 'dev', cursor: page.cursor });
    expect([page.has_more, rest.has_more, messages(rest)]).toEqual([
      true,
      false,
      [fixed.split('\n')[1], 'Continue? yes'],
    ]);
    expect((await ask('tail_process_logs', { process: 'dev', cursor: rest.cursor })).entries).toEqual([]);
  });
}

import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { ROOT, sandbox } from '../support/apps.js';

const range = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Runs each program in turn, and compares the last two. */
async function compare(...programs) {
  const box = sandbox();
  for (const program of programs) {
    const lines = `console.log(${JSON.stringify([program].flat().join('\n'))})`;
    box.write('job.js', Array.isArray(program) ? lines : program);
    await box.log(['job', process.execPath, 'job.js']);
  }
  const { text, json } = await box.connect();
  return { box, ask: text, text: await text('compare_runs'), data: await json('compare_runs') };
}

it('shows amounts that were all multiplied, and counts those that it leaves out', async () => {
  const { text, data } = await compare(...[1, 100].map((by) => range(500, (n) => `charged ${(n + 1) * by}`)));
  expect(text).toContain('| charged 1 → charged 100\n');
  const shown = text.match(/^VALUE/gm).length;
  expect(text).toContain(`\n${500 - shown} more differences`);
  expect([data.same, data.values.length + data.unlisted]).toEqual([false, 500]);
  expect(Buffer.byteLength(text)).toBeLessThan(1000);
});

it.each([
  [['coverage 91%'], ['coverage 45%'], /VALUE id \d+\| coverage 91% → coverage 45%$/],
  [['sent mail', 'done'], [...range(4, () => 'sent mail'), 'done'], /COUNT 1→4 id \d+\| sent mail$/],
  [range(1000, () => 'tick'), range(1001, () => 'tick'), /COUNT 1000→1001/],
  [['migrate', 'seed', 'serve'], ['seed', 'migrate', 'serve'], /\| "seed" now comes before "migrate"$/],
  [
    ['step 1', 'step 2', 'x', 'a', 'b'],
    ['step 2', 'step 1', 'x', 'b', 'a'],
    /"step 2" now.*\nORDER.*"b" now/,
  ],
  [['a', 'b'], ['a', '', 'b'], /ADDED ×1 .*\(blank line\)$/],
  [['INFO [cart] saved'], ['INFO [user] saved'], /\[cart\] saved → INFO \[user\] saved$/],
  [[`${'word '.repeat(400)}7`], [`${'word '.repeat(400)}8`], /word 7 → ….*word 8$/],
])('shows difference %#', async (before, after, shown) => {
  const { text, data } = await compare(before, after);
  expect(text).toMatch(shown);
  expect([text.includes('the same'), data.same]).toEqual([false, false]);
});

it('finds one setting far down among lines that all differ', async () => {
  const { text } = await compare(
    ...[2, 3].map((by) => [...range(45_000, (n) => `order ${n} costs ${n * by}`), `pool of ${by}`]),
  );
  expect(text.split('\n')[1]).toMatch(/\| pool of 2 → pool of 3$/);
});

it('takes no chance for a difference: times, ids, ports, temporary names and interleaving', async () => {
  // The names are fixed, since now and then mkdtemp gives one of small letters alone, which may be a word.
  const program = (order, dir) => `
    const { randomUUID, randomBytes } = require('node:crypto');
    const server = require('node:net').createServer().listen(0, '127.0.0.1', async () => {
      console.log('pid', process.pid, 'on port', server.address().port, 'at', Date.now(), new Date(), '${dir}');
      server.close();
      for (let n = 0; n < 2000; n++) console.log('job', randomBytes(4).toString('hex'), randomUUID(), Math.random() + 'ms');
      const steps = [() => console.error('slow'), () => console.log('up')];
      for (let round = 0; round < 3; round++)
        for (const step of ${order}) await new Promise((next) => setTimeout(next, 20, step()));
    });`;
  const { text, data } = await compare(
    program('steps', '/tmp/Build-cZo7gj'),
    program('steps.toReversed()', '/tmp/Build-QwRtyx'),
  );
  expect(text).toMatch(/lines\) · the same output, apart from times, pids and random ids$/);
  expect(data).toMatchObject({ same: true, complete: true, unlisted: 0 });
});

it('lets parts interleave', async () => {
  const box = sandbox();
  box.write('part.js', "setTimeout(() => console.log('up'), process.env.LATE === process.argv[2] ? 900 : 0)");
  const both = [
    join(ROOT, 'node_modules/.bin/concurrently'),
    '-n',
    'api,web',
    'node part.js a',
    'node part.js b',
  ];
  for (const LATE of ['a', 'b']) await box.log(['dev', ...both], { env: { LATE } });
  const { json } = await box.connect();
  expect((await json('compare_runs')).same).toBe(true);
});

it('does not call runs the same when lines of one were dropped', async () => {
  const { box, ask } = await compare(['ready'], ['ready']);
  const database = new Database(join(box.logDir, 'console_logs.db'));
  database.exec('UPDATE runs SET dropped_lines = 7 WHERE id = 1');
  database.close();
  expect(await ask('compare_runs')).toMatch(/lines\) · NOT ALL COMPARED: run 1 had 7 lines dropped$/);
});

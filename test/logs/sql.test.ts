import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/apps.js';

const LINES = Array.from({ length: 3000 }, (_, n) => {
  const time = new Date(
    Date.parse('2026-03-14T09:00:00Z') + n * 100 + (n >= 2000 ? 42_000 : 0),
  ).toISOString();
  return `${time} ${n % 10 === 0 ? 'WARN' : 'INFO'} login of user u${n % 4} took=${n % 100}ms`;
});

async function service() {
  const box = sandbox();
  await box.log(['api', 'echo', 'an earlier run']);
  await box.log(['api', 'cat'], { input: `${LINES.join('\n')}\n` });
  return { box, ...(await box.connect()) };
}

describe('query_logs with sql', () => {
  it('answers in a compact table, about the lines that the other arguments choose', async () => {
    const { text, json } = await service();
    const ask = (sql, more) => text('query_logs', { process: 'api', sql, ...more });
    const users = String.raw`select extract(message, 'user (\w+)') user, count(*) n from lines group by 1`;
    expect(await ask(users, { level: 'warn' })).toBe('run 2 · 300 lines\nuser\tn\nu0\t150\nu2\t150');
    expect(
      await ask('select max(gap) ms from (select time - lag(time) over (order by id) gap from lines)'),
    ).toBe('run 2 · 3000 lines\nms\n42100');
    expect(await ask('select 1 / 3.0 a, null b, 0.27776006 c, char(9, 10, 27) d')).toMatch(
      /\n0.3333333\tNULL\t0.27776006\t␉␊�$/,
    );
    expect(await ask('select id from lines where 0')).toBe('run 2 · 3000 lines · no rows');
    expect(await ask("select max(fields->>'tok') from lines")).toMatch(/No line has a field "tok".*took/);
    expect(await ask('select count(distinct run_id) from lines')).toContain('only the latest run');
    expect(await text('query_logs', { sql: 'select count(*) n from lines' })).toBe(
      '3001 lines of 2 runs\nn\n3001',
    );
    const sql = "select level, level, percentile(fields->>'took', 95) p95 from lines group by 1";
    expect(await json('query_logs', { process: 'api', where: 'took<50', sql })).toMatchObject({
      columns: ['level', 'level:2', 'p95'],
      rows: [
        { level: 'info', 'level:2': 'info', p95: 47 },
        { level: 'warn', 'level:2': 'warn', p95: 40 },
      ],
      left_out: 0,
      lines: 1500,
    });
  });

  it('says how many rows it left out', async () => {
    const { text, json } = await service();
    const input = { process: 'api', sql: 'select message from lines' };
    const reply = await text('query_logs', input);
    const shown = reply.split('\n').length - 2;
    expect(Buffer.byteLength(reply)).toBeLessThanOrEqual(8000);
    expect(reply).toContain(`${3000 - shown} of 3000 rows left out`);
    const { rows, left_out } = await json('query_logs', { ...input, max_bytes: 2000 });
    expect([rows.length + left_out, rows[0]]).toEqual([3000, { message: LINES[0] }]);
    expect(await text('query_logs', { ...input, limit: 1 })).toContain('first 1 of 3000 rows');
  });

  it('stops a runaway query, and serves other calls meanwhile', async () => {
    const { call, text } = await service();
    const forever = 'with recursive c(x) as (select 1 union all select x + 1 from c)';
    const ask = (sql) => call('query_logs', { process: 'api', sql });
    const slow = [
      ask(`${forever} select count(*) from c`),
      ask(String.raw`select extract(message, '^((.+)+)+!') from lines`),
    ];
    expect(await Promise.race([...slow, text('list_processes')])).toContain('api');
    expect((await ask(`${forever} select zeroblob(1e6) || x from c order by 1`)).text).toContain(
      'memory limit',
    );
    for (const reply of await Promise.all(slow))
      expect(reply).toEqual({ isError: true, text: expect.stringContaining('time limit') });
    expect((await ask('select count(*) from lines')).text).toMatch(/\n3000$/);
    expect((await call('query_logs', { sql: 'select 1', group_by: 'level' })).text).toContain(
      'leave out group_by',
    );
  }, 60_000);

  it('is --sql in a shell, where a pipe gets only the table', async () => {
    const { box } = await service();
    const query = (sql, ...more) => box.cli(['query', 'api', '--sql', sql, ...more]);
    expect(await query("select 'raise limit' a, count(*) n from lines")).toMatchObject({
      code: 0,
      stdout: 'a\tn\nraise limit\t3000\n',
      stderr: 'run 2 · 3000 lines\n',
    });
    expect((await query('select message from lines')).stdout).toBe(`message\n${LINES.join('\n')}\n`);
    expect(JSON.parse((await query('select 1 one', '--json', '--read-only')).stdout).rows).toEqual([
      { one: 1 },
    ]);
    expect(await query('select 1 where 0')).toMatchObject({ code: 1, stdout: '' });
    expect(await query('selec 1')).toMatchObject({ code: 2, stderr: expect.stringContaining('Bad sql') });
  });
});

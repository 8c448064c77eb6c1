import { describe, expect, it } from 'vitest';
import { scratchStore } from '../../test/scratch.js';
import { openSqlite } from '../database/sqlite.js';
import { addFunctions } from './functions.js';
import { planQuery } from './plan.js';
import { querySql } from './query-sql.js';

const RECORDED = Date.now();
const DAY = Date.parse('2026-03-14T09:00:00Z');

/** `lines` are texts, or `{ text, time, level }`. */
function withLines(lines) {
  const { store, record } = scratchStore();
  record(
    'app',
    lines.map((line) => ({ time: RECORDED, ...(typeof line === 'string' ? { text: line } : line) })),
  );
  const ask = (sql, filter) => querySql(store, { sql, limit: 10_000, ...filter }, () => {});
  return { ask, rows: async (sql, filter) => (await ask(sql, filter)).rows };
}

function plan(sql) {
  const db = openSqlite(':memory:');
  addFunctions(db);
  return planQuery(db, sql);
}

describe('a rewritten query', () => {
  const lines = Array.from({ length: 1300 }, (_, n) => ({
    level: n % 7 === 0 ? 'warn' : 'info',
    text:
      n % 5 === 0
        ? `${new Date(DAY + n * 701).toISOString()} user u${n % 4} paid ${n % 9}.50 id=${n >> 1}`
        : JSON.stringify({
            time: DAY + n * 701,
            id: n >> 1,
            ok: n % 2 === 0,
            req: { ms: n % 11 },
            weight: 2,
          }),
  }));

  it.each([
    'select level, count(*) from lines group by 1',
    'select count(*) from lines',
    'SELECT COUNT(1), count(distinct level), max(level) FROM lines WHERE 0',
    "select count(*), count(fields->>'ok') from lines",
    "select count(*) filter (where level = 'warn'), count(*) from lines",
    "select level, count(*), sum(fields->>'req.ms'), median(fields->>'req.ms') from lines group by 1",
    "select fields->>'ok' k, fields->>'id' / 200, count() n from lines group by 1, 2 having count(*) > 9 order by 1, 2",
    String.raw`select extract(message, 'user (\w+)') u, count(*) * 2 from lines group by u order by count(*), u`,
    String.raw`select l.id, extract(l.message, 'paid (\d+)') || '' from lines l where l.id % 100 = 1`,
    'select count(*), max(n) from (select level, count(*) n from lines group by 1)',
    'with c as (select level, count(*) n from lines group by 1) select * from c a, c b order by 1, 3',
    'select level, 1.0 * count(*) / (select count(*) from lines) from lines group by 1',
    'select level, count(*), sum(count(*)) over () from lines group by 1',
    'select level, count(*) weight from lines group by 1 order by weight',
    'select count(*) from lines union all select count(*) from (select 1)',
    'select count(*) from lines, (select 1 union select 2)',
    'with lines as (select 1) select count(*) from lines',
    'select pattern, count(*) from lines group by 1',
    `with few as (select message, fields, time from lines where id < 9) select count(*) from lines
       where extract(message, 'id.+?(\\d+)') in (select extract(message, 'id.+?(\\d+)') from few)`,
    "select count(*) from lines where fields->>'id' not in (select fields->>'id' from (select fields from lines limit 9))",
    'select count(*) from lines where time / 1000 in (select time / 1000 from (select time from lines limit 9))',
    "select fields->>'req'->>'ms' from lines limit 4",
    'select time / 60000, count(*) from lines group by 1',
    'select 7 * time / 60000, -time / 1000, 5 % time / 2, time / 10 || 0, time / 1000.0 from lines limit 3',
    'select time / 1000 from (select time - lag(time) over (order by id) time from lines) limit 3',
    "select extract(message, '(U\\d)') from (select upper(message) message from lines) limit 3",
    "select fields->>'id' from (select fields from lines) limit 3",
    "select json_extract(fields, '$.req.ms'), fields->>'$.req.ms', fields->'req'->>'ms' from lines limit 4",
    "select count(*) from lines a join lines b on a.fields->>'id' = b.fields->>'id' and a.id < b.id",
    "select 'fields->>''id'' count(*)', x'41' = 'A', 1.5e-3, .5, count(*) from lines -- time / 5",
  ])('gives what SQLite does over the whole table: %s', async (sql) => {
    const { ask, rows } = withLines(lines);
    const whole = await ask("select *, '$.nested.too' from lines");
    const db = openSqlite(':memory:');
    addFunctions(db);
    db.exec(
      'create table lines (id integer primary key, run_id int, process, part, level, time int, message, pattern, fields)',
    );
    const insert = db.prepare('insert into lines values (?, ?, ?, ?, ?, ?, ?, ?, ?)');
    for (const row of whole.rows) insert.run(row.slice(0, -1));
    const plain = db.prepare(sql);
    expect(await rows(sql)).toEqual(plain.raw().all());
    expect((await ask(sql)).columns).toEqual(plain.columns().map(({ name }) => name));
  });

  it('reads only the columns that it uses', () => {
    expect(plan('select * from (select level, count(*) from lines group by 1)').columns).toEqual(['level']);
    expect(plan("select fields->>'a', extract(message, 'b') from lines").columns).toEqual([]);
    expect(plan('select part, count(*) from lines group by 1').isWeighted).toBe(true);
  });

  it.each([
    "select a.id from lines a join lines b on a.fields->>'id' = b.fields->>'id'",
    "select * from lines a left join lines b on a.fields->>'id' = b.fields->>'id' and a.id < b.id",
    'select 1 from lines a, lines b where substr(a.message, 1, 8) = substr(b.message, 1, 8)',
    `with a as (select extract(message, 'id=(\\w+)') k, * from lines where level = 'info'),
       b as (select extract(message, 'id=(\\w+)') as k, time from lines) select 1 from a join b using (k)`,
    "select id from lines a where not exists (select 1 from lines b where b.fields->>'id' = a.fields->>'id' and b.id > a.id)",
    'select (select max(time) from lines b where b.message = a.message) from lines a',
    `select * from lines a join lines b on a.run_id = b.run_id and a.fields->>'ok' = b.fields->>'ok'
       and a.fields->>'id' = b.fields->>'id' where a.level = 'info' and b.fields->>'kind' = 'end'`,
    `select 1 from lines a join lines b on a.run_id = b.run_id and a.fields->>'id' = b.fields->>'id'
       where a.fields->>'kind' = 'end' and b.fields->>'kind' = 'end'`,
  ])('joins without comparing every pair: %s', async (sql) => {
    // Pair by pair, each of these would take many minutes.
    const many = Array.from({ length: 60_000 }, (_, n) => `${1e7 + (n >> 1)} ok=1 kind=end id=r${n >> 1}`);
    expect((await withLines(many).ask(sql)).total).toBeGreaterThanOrEqual(30_000);
  });
});

describe('the functions', () => {
  it.each([
    [String.raw`extract('took 0.270 s', '(\S+) s')`, 0.27],
    [String.raw`extract('at 08:15', '(\d+):') || ''`, '8'],
    [String.raw`extract('blk_-6952295868487656571', '_(\S+)')`, '-6952295868487656571'],
    [String.raw`extract('id 12e4', 'id (\w+)')`, '12e4'],
    [String.raw`extract('from b', 'to (\w)|from (\w)')`, 'b'],
    [String.raw`extract('at 10.0.0.1', '[\d.]+')`, '10.0.0.1'],
    ["extract('commit 0123456', ' (.*)')", '0123456'],
    ["extract('a', '(b)')", null],
    ["extract(null, 'a')", null],
    ["'Error' regexp 'error'", 0],
    ["'Error' regexp '(?i)^error'", 1],
    [
      "shape('select 1 from t where name = ''o''''neil'' and id in (1, 2)')",
      "select <*> from t where name = '<*>' and id in (<*>)",
    ],
    ['(select median(value) from json_each(\'[4, 1, null, "x", 3, 2]\'))', 2.5],
    ['(select percentile(value, 75) from json_each(\'[4, 1, "0.003s", 2]\'))', 3],
    ['(select median(1) where 0)', null],
  ])('%s', async (call, value) => expect(await withLines(['a']).rows(`select ${call}`)).toEqual([[value]]));
});

it('gives measures as numbers, and versions and ids as text', async () => {
  const { rows } = withLines(['secs=0.2700 took=1.5s ver=1.10 zip=007 tag=12d price="1.50"']);
  const names = ['secs', 'took', 'ver', 'zip', 'tag', 'price'];
  const values = [0.27, 1500, '1.10', '007', '12d', '1.50'];
  expect(await rows(`select ${names.map((name) => `fields->>'${name}'`)} from lines`)).toEqual([values]);
  expect(Object.values(JSON.parse((await rows('select fields from lines'))[0][0]))).toEqual(values);
});

it('gives lists as JSON', async () => {
  const sql = "select fields->>'$.tags[1]', json_array_length(fields, '$.tags') from lines";
  expect(await withLines(['{"tags":["x","y"]}']).rows(sql)).toEqual([['y', 2]]);
});

it('gives a replayed line its own time, and a frame that of the line above', async () => {
  const { rows } = withLines([
    '> docker logs -t api',
    '2026-03-14T09:00:00.000Z up',
    '2026-03-14T09:00:05.000Z Error: no cart',
    '    at pay (cart.js:1:1)',
    '2026-03-14T09:10:00.000Z down',
    { text: 'printed live', time: RECORDED + 5000 },
  ]);
  expect((await rows('select time from lines')).flat()).toEqual([
    ...[0, 0, 5000, 5000, 600_000].map((ms) => DAY + ms),
    RECORDED + 5000,
  ]);
  expect(await rows('select time from lines', { query: 'cart.js' })).toEqual([[DAY + 5000]]);
});

it.each([
  ['select nothing_ from lines', 'no such column: nothing_'],
  ['select * from runs', 'no such table: runs'],
  ['select * from main."SQLITE_MASTER"', 'no such table'],
  ["select * from lines, 'pragma_database_list'", 'no such table'],
  ["attach 'other.db' as other", 'one SELECT'],
  ["vacuum into 'copy.db'", 'one SELECT'],
  ['/* select */ pragma query_only = off', 'one SELECT'],
  ['with a as (select 1) delete from lines', 'one SELECT'],
  ['select 1; drop table lines', 'more than one statement'],
  ["select load_extension('x')", 'not authorized'],
  ["select readfile('x')", 'no such function'],
  ["select extract(message, '(') from lines", 'Unterminated group'],
  ['select percentile(id, 0.95) from lines', 'such as 95'],
  [' ', 'one SELECT'],
])('refuses %s', async (sql, fault) => {
  await expect(withLines(['a']).ask(sql)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(new RegExp(`${fault}.*lines\\(id, run_id.*median`)),
  });
});

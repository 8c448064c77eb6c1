import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HAS_MYSQL, startMysql } from '../support/mysql.js';
import { HAS_POSTGRES, startPostgres } from '../support/postgres.js';
import { withPackages } from './served.js';

/** Each way to ask, as a function of the text and a callback. A pool has one connection, so that requests wait. */
const DRIVERS = [
  {
    name: 'pg',
    isThere: HAS_POSTGRES,
    start: startPostgres,
    setUp: `import pg from 'pg';
      const pool = new pg.Pool({ connectionString: url, max: 1 }), client = new pg.Client(url);
      await client.connect();
      const emitting = (sql) => client.query(new pg.Query(sql));
      const ways = [
        (sql, done) => pool.query(sql, done),
        (sql, done) => pool.query({ text: sql }).then(() => done(), done),
        (sql, done) => pool.connect((_, one, release) => one.query(sql, [], (error) => (release(), done(error)))),
        (sql, done) => pool.connect().then((one) => one.query(sql).finally(one.release)).then(() => done(), done),
      ];`,
  },
  {
    name: 'mysql2',
    isThere: HAS_MYSQL,
    start: startMysql,
    setUp: `import mysql from 'mysql2';
      import promised from 'mysql2/promise';
      const pool = mysql.createPool({ uri: url, connectionLimit: 1 }), other = promised.createPool({ uri: url, connectionLimit: 1 });
      const emitting = (sql) => mysql.createConnection(url).query(sql);
      const ways = [
        (sql, done) => pool.query(sql, done),
        (sql, done) => pool.execute(sql, [], done),
        (sql, done) => other.query({ sql }).then(() => done(), done),
        (sql, done) => other.execute(sql).then(() => done(), done),
      ];`,
  },
];

describe.each(DRIVERS)('$name', ({ isThere, start, setUp }) => {
  let server;
  beforeAll(async () => void (server = isThere && (await start())), 120_000);
  afterAll(() => server && server.stop());

  it.runIf(isThere)(
    'puts each statement and failure under its own request, and changes nothing',
    async () => {
      const box = withPackages({ DATABASE: server.url });
      const source = `import http from 'node:http';
      import { once } from 'node:events';
      const url = process.env.DATABASE;
      ${setUp}
      const stacks = {};
      const server = http.createServer((req, res) => {
        const name = req.url.slice(1), ask = ways[name[1]];
        ask(\`SELECT 'hunter2' AS \${name}\`, () => ask(\`SELECT \${name}\`, (error) => { stacks[name] = error.stack; res.end(); }));
      }).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const names = ['a', 'b', 'c'].flatMap((letter) => ways.map((_, way) => letter + way));
      await Promise.all(names.map((name) => fetch(\`http://127.0.0.1:\${server.address().port}/\${name}\`)));
      console.log(names.map((name) => stacks[name]).join('\\n'));
      emitting('SELECT unheard');`;
      const traced = await box.trace('main.mjs', source);
      const bare = box.bare('main.mjs');
      expect([traced.code, traced.stdout]).toEqual([1, bare.stdout]);
      expect(traced.stderr.split('\n').slice(0, 12)).toEqual(bare.stderr.split('\n').slice(0, 12));

      const traces = box.traces();
      const rootOf = (one) => (one.parent ? rootOf(traces.find(({ id }) => id === one.parent.id)) : one);
      const statements = traces.filter(({ action }) => action === 'sqlStatement');
      expect(statements).toHaveLength(25);
      expect(statements.pop()).toMatchObject({ sql: 'SELECT unheard', error: {} });
      for (const one of statements) {
        expect(rootOf(one).path).toBe(`/${one.sql.slice(-2)}`);
        expect([one.duration >= 0, 'error' in one]).toEqual([true, !one.sql.startsWith('SELECT ? AS')]);
      }
    },
  );
});

import { expect, it } from 'vitest';
import { eventually, LISTEN, serve, withPackages } from './served.js';

const withoutTimes = (text: string) => text.replace(/[\d.e-]+ ms/g, 'T');

const SHOP = `import express from 'express';
import Database from 'better-sqlite3';
const db = new Database(':memory:');
db.exec('CREATE TABLE items (id, password)');
const itemsOf = (id) => db.prepare(\`SELECT id FROM items WHERE id = \${id} OR id = 'x\${id}'\`).all();
function list(req, res) { res.json(Array.from({ length: 31 }, (_, id) => id).map(itemsOf)); }
function show(req, res) { const table = 'carts'; res.json(db.prepare('SELECT * FROM ' + table).get()); }
function save(req, res) { res.json(db.prepare('INSERT INTO items (id, password) VALUES (1, ?)').run('hunter' + 2)); }
function hang() {}
express().get('/orders', list).get('/orders/:id', show).post('/users', save).get('/hangs', hang).${LISTEN};`;

it('folds an N+1, and finds a request however it is written', async () => {
  const app = await serve(SHOP);
  await app.send('/orders?page=2');
  await app.send('/orders/7');
  const tree = async (request) => withoutTimes(await app.text('get_call_tree', { request }));
  await eventually(async () => expect(await tree('/orders/7')).toContain('printed'));
  const listed = await tree('GET /orders');
  expect(listed).toContain(
    '1 request to GET /orders: 1 gave 200. The slowest:\nGET /orders?page=2 → 200 · T\n  list(',
  );
  expect(listed).toMatch(
    /\n {4}itemsOf\(.* · ×31\n {6}SELECT id FROM items WHERE id = \? OR id = \? · ×31 · T in all$/,
  );
  for (const request of ['/orders', 'orders/', 'get /orders?page=9', `http://localhost:${app.port}/orders`])
    expect(await tree(request)).toBe(listed);
  const failed = await tree('GET /orders/:id');
  expect(failed).toContain('SELECT * FROM carts threw SqliteError: no such table: carts');
  for (const request of ['/orders/7', '/orders/8', '/orders/{orderId}'])
    expect(await tree(request)).toBe(failed);
  expect(await tree('POST /orders')).toContain('has run. Latest: GET /orders/:id, GET /orders');
  expect(withoutTimes((await app.cli(['calls', '--request', '/orders'])).stdout)).toContain(listed);

  const [error] = await app.errors();
  expect(error).toMatchObject({
    request: 'GET /orders/7',
    locals: expect.stringContaining('table: "carts"'),
  });
  expect(await app.text('get_call_tree', { error: error.fingerprint })).toMatch(
    /\nGET \/orders\/7 → 500 .*\n {2}show\(/,
  );
  expect(await app.text('get_call_tree')).toContain(
    '\nSELECT id FROM items WHERE id = ? OR id = ? ×31 · self',
  );
});

it('hides secrets, and shows requests that are open or were aborted', async () => {
  const app = await serve(SHOP);
  await app.send('/users?token=abcdef123456', { method: 'POST' });
  const abort = new AbortController();
  void app.send('/hangs', { signal: abort.signal });
  await eventually(async () =>
    expect(await app.text('inspect_process')).toMatch(/not ended after .*: GET \/hangs/),
  );
  abort.abort();
  await eventually(async () =>
    expect(await app.text('get_call_tree', { request: '/hangs' })).toContain('GET /hangs was aborted'),
  );
  expect(app.documents('sqlStatement').at(-1)).toMatchObject({
    sql: 'INSERT INTO items (id, password) VALUES (?)',
    values: '[REDACTED]',
  });
  expect(JSON.stringify(app.traces())).not.toMatch(/hunter2|abcdef123456/);
});

it('keeps the failures and the counts of a hot route, within the cap', async () => {
  const app = await serve(
    `import { createServer } from 'node:http';
    import Database from 'better-sqlite3';
    const one = new Database(':memory:').prepare('SELECT 1');
    createServer(function handle(req, res) {
      for (let turn = 0; turn < 12; turn++) one.get();
      res.writeHead(req.url.endsWith('/300') ? 500 : 200).end();
    }).${LISTEN};`,
    { CONSOLE_TRACE_MAX_RECORDS: '1000' },
  );
  for (let id = 0; id < 400; id++) await app.send(`/orders/${id}`);
  const tree = await eventually(async () => {
    const text = await app.text('get_call_tree', { request: '/orders/:id' });
    expect(text).toContain('400 requests to GET /orders/:id, which is hot');
    return text;
  });
  expect(tree).toMatch(/slowest:\nGET \/orders\/300 → 500 .*\n(?: .*\n)* .*SELECT \? · ×12/);
  expect(app.run.output.stderr).toBe('');
});

it('records outgoing calls below their request, and leaves the program as it is', async () => {
  const box = withPackages();
  const source = `import http from 'node:http';
    import { once } from 'node:events';
    import Database from 'better-sqlite3';
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    const get = (url) => new Promise((end) => http.get(url, { agent, auth: 'me:hunter2' }, (res) => end(res.resume().statusCode)).on('error', (error) => end(error.code)));
    const server = http.createServer(async (req, res) => {
      if (req.url.startsWith('/inner')) return res.writeHead(404).end();
      if (req.url === '/broken') return req.socket.destroy();
      console.log(await get(base + '/inner' + req.url), (await fetch(base + '/inner?api_key=hunter2hunter2')).status, await get(base + '/broken'));
      res.end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const base = 'http://127.0.0.1:' + server.address().port;
    await Promise.all(['/a', '/b'].map((path) => fetch(base + path)));
    const statement = new Database(':memory:').prepare('SELECT json(?)');
    const deep = (levels) => (levels > 0 ? deep(levels - 1) : statement.get('{'));
    try { deep(20); } catch (error) { console.log(error.stack); }
    statement.get('{');`;
  expect(await box.trace('main.mjs', source)).toEqual(box.bare('main.mjs'));
  const traces = box.traces();
  const rootOf = (one) => (one.parent ? rootOf(traces.find(({ id }) => id === one.parent.id)) : one);
  for (const path of ['/a', '/b']) {
    const calls = traces.filter((one) => one.action === 'httpCall' && rootOf(one).path === path);
    expect(calls.map(({ url, status, error }) => [new URL(url).pathname, status ?? error.message])).toEqual([
      [`/inner${path}`, 404],
      ['/inner', 404],
      ['/broken', 'socket hang up'],
    ]);
  }
  expect(JSON.stringify(traces.filter(({ action }) => action === 'httpCall'))).not.toContain('hunter2');
});

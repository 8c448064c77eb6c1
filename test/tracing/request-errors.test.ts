import { expect, it } from 'vitest';
import { eventually, LISTEN, serve } from './served.js';

/** Each request waits until all have come, so that they run at once. */
const GATE = `let waiting = [];
const together = (count) => new Promise((go) => { if (waiting.push(go) === count) waiting.splice(0).reverse().forEach((one) => one()); });`;
const post = (body) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

/** Waits until the errors with these words have these requests. */
function expectRequests(app, expected: Record<string, string | undefined>) {
  return eventually(async () => {
    const errors = await app.errors();
    const found = Object.keys(expected).map((words) => [
      words,
      errors.find(({ message }) => message.includes(words)),
    ]);
    expect(found.filter(([, error]) => !error)).toEqual([]);
    expect(Object.fromEntries(found.map(([words, { request }]) => [words, request]))).toEqual(expected);
  });
}

it('gives each of the errors of concurrent Express requests to its own', async () => {
  const app = await serve(`import express from 'express';
    import { readFile } from 'node:fs/promises';
    ${GATE}
    const total = (order) => order.items.length;
    const app = express().use(express.json());
    app.use((req, res, next) => void together(4).then(next));
    app.post('/thrown', (req, res) => res.json(total(req.body)));
    app.post('/library', async () => { await readFile('/no/such/file'); });
    app.post('/logged', (req, res) => { console.error('Error: the mail was not sent'); res.end(); });
    app.post('/fine', (req, res) => res.json(total(req.body)));
    app.${LISTEN};`);
  // The second round reuses the connections, each for another route.
  const paths = ['/thrown', '/library', '/logged', '/fine'];
  for (const round of [paths, paths.toReversed()])
    await Promise.all(round.map((path) => app.send(path, post(path === '/fine' ? { items: [] } : {}))));
  await expectRequests(app, {
    "reading 'length'": 'POST /thrown',
    ENOENT: 'POST /library',
    'mail was not sent': 'POST /logged',
  });
  await eventually(() => expect(app.documents('httpRequest').filter(({ status }) => status)).toHaveLength(8));
  expect(app.documents('httpRequest').filter(({ path }) => path === '/thrown')).toMatchObject(
    Array(2).fill({
      method: 'POST',
      status: 500,
      failed: true,
      duration: expect.any(Number),
      parent: undefined,
    }),
  );
});

it('finds the request of a line in an access log', async () => {
  const app = await serve(`import { createServer } from 'node:http';
    createServer((req, res) => res.writeHead(503).end(() => console.log(req.method, req.url, '503 1.2 ms'))).${LISTEN};`);
  await app.send('/orders/7?a=1', post({}));
  await app.send('/carts');
  await expectRequests(app, { '/orders': 'POST /orders/7', '/carts': 'GET /carts' });
});

it("reads Fastify's logger, which writes later and in batches", async () => {
  const app = await serve(`import Fastify from 'fastify';
    ${GATE}
    const app = Fastify({ logger: true });
    app.addHook('preHandler', async () => { await together(3); });
    app.post('/parse', async (request) => JSON.parse(request.body.text));
    app.post('/logged', async (request) => { request.log.error('the card was declined'); return {}; });
    app.post('/fine', async () => ({}));
    await app.listen({ host: '127.0.0.1', port: 0 });
    console.log('port ' + app.server.address().port);`);
  await Promise.all(['/fine', '/parse', '/logged'].map((path) => app.send(path, post({ text: '{' }))));
  await expectRequests(app, { JSON: 'POST /parse', declined: 'POST /logged' });
});

it.each([
  ['a throw', 'throw new Error("gone wrong")'],
  ['a timer', 'setTimeout(JSON.parse, 1, "gone wrong")'],
  [
    'a rejection',
    'import("node:fs/promises").then(({ readFile }) => readFile).then((read) => void read("/gone wrong"))',
  ],
])('blames the request whose %s kills the process', async (_, statement) => {
  const app = await serve(`import { createServer } from 'node:http';
    createServer((req) => { console.log('got', req.url); if (req.url === '/bad') ${statement}; }).${LISTEN};`);
  void app.send('/waits');
  await eventually(() => expect(app.run.output.stdout).toContain('got /waits'));
  await app.send('/bad');
  await app.run.done;
  await expectRequests(app, { 'gone wrong': 'GET /bad' });
  expect(app.documents('httpRequest').map(({ path, crashed }) => [path, crashed])).toEqual([
    ['/waits', undefined],
    ['/bad', true],
  ]);
});

it('does not blame a request for what its timers, connections and queues do for others', async () => {
  const app = await serve(`import { createServer } from 'node:http';
    import net from 'node:net';
    const echo = net.createServer((socket) => socket.pipe(socket)).listen(0, '127.0.0.1');
    let socket, ticks = false;
    const callbacks = [];
    function job() { if (ticks) { ticks = false; console.error(new Error('the job failed')); } }
    function reply() { callbacks.shift()(); }
    const routes = {
      '/first': (res) => { setInterval(job, 5); res.end(); },
      '/stays': () => { socket = net.connect(echo.address().port, '127.0.0.1').on('data', reply); console.log('connected'); },
      '/asks': (res) => { callbacks.push(() => { console.error('Error: bad answer'); res.end(); }); socket.write('x'); },
      '/tick': (res) => { ticks = true; res.end(); },
    };
    createServer((req, res) => routes[req.url](res)).${LISTEN};`);
  await app.send('/first');
  void app.send('/stays');
  await eventually(() => expect(app.run.output.stdout).toContain('connected'));
  await app.send('/asks');
  await app.send('/tick');
  await eventually(() => expect(app.documents('printedError')).toHaveLength(2));
  expect(app.documents('printedError').map(({ requestId }) => requestId)).toEqual([undefined, undefined]);
  await expectRequests(app, { 'job failed': undefined, 'bad answer': undefined });
});

it('tells of requests that gave 5xx and printed nothing', async () => {
  const app = await serve(
    `import express from 'express';
    const app = express();
    app.get('/thrown', (req) => req.cart.total);
    app.get('/caught', (req, res) => res.status(503).end());
    app.${LISTEN};`,
    { NODE_ENV: 'test' },
  );
  expect(await app.send('/missing')).toBe(404);
  expect(await app.text('get_recent_errors', {})).toMatch(/^No errors/);
  expect([await app.send('/thrown'), await app.send('/caught')]).toEqual([500, 503]);
  await eventually(async () =>
    expect(await app.text('get_recent_errors', {})).toMatch(
      /^Not all is well.*\n2 requests ended with 5xx .* GET \/caught \(503\): call get_call_tree .*request: "GET \/caught"/,
    ),
  );
});

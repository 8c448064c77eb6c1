import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../support/apps.js';
import { eventually } from './served.js';
import { NODE, tracing } from './support.js';

// The built package, since the recorder's bundles lie only beside that.
const { AgentHub, prepareTracing, TraceCollector } = await import(
  join(ROOT, 'packages/traces/dist/index.js')
);

const SERVER = `require('node:http').createServer((req, res) => {
  console.log(req.url);
  if (req.url === '/crash') throw new Error('gone');
  if (req.url === '/exit') return req.resume().on('end', () => process.exit(3));
  if (req.url === '/caught') try { (function pay() { throw new Error('no'); })(); } catch {}
  if (req.url !== '/hangs') res.writeHead(req.url.startsWith('/fails') ? 500 : 200).end();
}).listen(0, '127.0.0.1', function () { console.log(this.address().port); });`;

/** A server with nothing around it but a hub. Requests are written by hand, to choose how their bytes are cut. */
async function start() {
  const box = tracing();
  const { env, spool, dispose } = prepareTracing({ cwd: box.cwd, env: box.env, all: false, redact: false });
  const hub = new AgentHub((hit) => hit);
  hub.listen(spool);
  const child = spawn(NODE, [box.write('main.cjs', SERVER)], { env });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill(), await closed, hub.close(), dispose()));
  const port = Number(await once(child.stdout, 'data'));
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const collector = new TraceCollector(spool);
  const ids = new Map();
  return {
    ...{ port, socket, child, closed, hub, spool },
    head: (path, header) =>
      `POST ${path} HTTP/1.1\r\nHost: shop\r\nX-Mark: only-in-memory\r\n${header}\r\n\r\n`,
    held(path) {
      for (const { rawTrace } of collector.read(Infinity).records) ids.set(rawTrace.path, rawTrace.requestId);
      return hub.heldRequest(ids.get(path));
    },
  };
}

it('holds a failed request as it came, even a body that comes after the response', async () => {
  const { socket, head, held, port, spool } = await start();
  const body = gzipSync('only-in-memory');
  socket.write(head('/fine', 'Content-Length: 0'));
  await once(socket, 'data');
  socket.write(head('/fails?a=1', 'Transfer-Encoding: chunked'));
  await eventually(() => expect(held('/fails')).toMatchObject({ isWhole: false }));
  for (const part of [body.subarray(0, 5), body.subarray(5), Buffer.alloc(0)])
    socket.write(Buffer.concat([Buffer.from(`${part.length.toString(16)}\r\n`), part, Buffer.from('\r\n')]));
  await eventually(() =>
    expect(held('/fails')).toEqual({
      ...{
        method: 'POST',
        url: '/fails?a=1',
        body,
        isWhole: true,
        port,
        isTls: false,
        time: expect.any(Number),
      },
      headers: ['Host', 'shop', 'X-Mark', 'only-in-memory', 'Transfer-Encoding', 'chunked'],
    }),
  );
  expect(held('/fine')).toBeUndefined();
  const files = readdirSync(spool.folder, { withFileTypes: true }).filter((one) => one.isFile());
  const spooled = files.map(({ name }) => readFileSync(join(spool.folder, name), 'utf8')).join();
  expect(spooled).toContain('/fails');
  expect(spooled).not.toContain('only-in-memory');
});

it.each([
  ['/crash', 2],
  ['/exit', 900_000],
])('holds %s once the process has died in it', async (path, size) => {
  const { socket, head, held, closed, hub } = await start();
  socket.write(head(path, `Content-Length: ${size}`) + 'x'.repeat(size));
  await closed;
  hub.close();
  expect(held(path)).toMatchObject({ isWhole: true, body: { length: size } });
});

it('holds a request that was aborted, one with a caught error, and the start of a large body', async () => {
  const { socket, head, held, child } = await start();
  socket.write(
    head('/caught', 'Content-Length: 0') + head('/fails', 'Content-Length: 2000000') + 'x'.repeat(2e6),
  );
  socket.write(head('/hangs', 'Content-Length: 9') + 'half');
  for await (const text of child.stdout.iterator({ destroyOnReturn: false }))
    if (`${text}`.includes('/hangs')) break;
  socket.end();
  await eventually(() => expect(held('/hangs')).toMatchObject({ isWhole: false, body: Buffer.from('half') }));
  expect(held('/fails')).toMatchObject({ isWhole: false, body: { length: 2 ** 20 } });
  expect(held('/caught')).toMatchObject({ isWhole: true });
});

it("lets a flood push out only its own route's requests", async () => {
  const { socket, head, held } = await start();
  const paths = ['/fails-once', ...Array.from({ length: 500 }, (_, id) => `/fails/${id}`)];
  socket.resume().write(paths.map((path) => head(path, 'Content-Length: 0')).join(''));
  await eventually(() => expect(held('/fails/499')).toBeDefined());
  expect(paths.filter(held)).toEqual([paths[0], ...paths.slice(-199)]);
});

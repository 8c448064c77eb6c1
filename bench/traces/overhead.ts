import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOGGER, SERVER } from '../../scripts/client.js';
import { medians, start } from '../measure.js';
import { report } from '../report.js';

// Sends the same requests to a small HTTP app, bare and under `--trace`, and checks that every call was counted.

const REQUESTS = 20_000;
const CONNECTIONS = 10;
const LAST_CHUNK = '0\r\n\r\n';
/** `handle`, `parseId`, `findOrder`, `total`, two of `price`, and `send`. */
const CALLS_PER_REQUEST = 7;

const APP = `
import { createServer } from 'node:http';

const orders = new Map();
for (let id = 0; id < 1000; id++) {
  orders.set(id, { id, customer: 'customer ' + id, items: [{ sku: 'A' + id, cents: 250, count: 2 }, { sku: 'B', cents: id, count: 1 }] });
}

const parseId = (url) => Number(new URL(url, 'http://localhost').searchParams.get('id'));
const price = (item) => item.cents * item.count;

async function findOrder(id) {
  await null;
  return orders.get(id % orders.size);
}

function total(items) {
  let sum = 0;
  for (const item of items) sum += price(item);
  return sum;
}

function send(response, body) {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function handle(request, response) {
  const order = await findOrder(parseId(request.url));
  send(response, { ...order, total: total(order.items) });
}

const server = createServer(handle).listen(0, '127.0.0.1', () => console.log(server.address().port));
process.stdin.resume().on('end', process.exit);
`;

export async function traceOverhead(): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), 'console-mcp-bench-'));
  try {
    const app = [process.execPath, join(dir, 'app.mjs')];
    writeFileSync(join(dir, 'app.mjs'), APP);
    let wholeMs = NaN;
    const serve = async (command: string[], logDir?: string): Promise<number> => {
      const began = performance.now();
      const ms = await timeRequests(command, logDir);
      wholeMs = performance.now() - began;
      return ms;
    };
    const traced = async (): Promise<number> => {
      const logDir = mkdtempSync(join(dir, 'logs-'));
      const ms = await serve([...LOGGER, '--trace', 'api', ...app], logDir);
      checkCounted(logDir, REQUESTS * CALLS_PER_REQUEST + 1);
      return ms;
    };
    const whole = async (): Promise<number> => wholeMs;
    const [untracedMs, untracedWholeMs, tracedMs, tracedWholeMs] = await medians(
      3,
      () => serve(app),
      whole,
      traced,
      whole,
    );
    const measure = `An HTTP app under \`--trace\`: ${REQUESTS.toLocaleString('en')} requests of ${CALLS_PER_REQUEST} calls`;
    report({ measure, ours: tracedMs, unit: 'ms', peer: ['untraced', untracedMs], target: 1.5 });
    report({
      measure: 'The same from start to exit, with all records stored',
      ours: tracedWholeMs,
      unit: 'ms',
      peer: ['untraced', untracedWholeMs],
    });
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function timeRequests(command: string[], logDir: string | undefined): Promise<number> {
  const server = start(command, logDir, 'pipe');
  const closed = once(server, 'close');
  try {
    const port = Number(String(await Promise.race([once(server.stdout!, 'data'), closed])));
    const began = performance.now();
    let sent = 0;
    // Bare sockets, since Node's HTTP client is slower than the server and would set the pace.
    const client = async (): Promise<void> => {
      const socket = connect(port, '127.0.0.1');
      const ask = (): unknown =>
        sent < REQUESTS
          ? socket.write(`GET /orders?id=${sent++} HTTP/1.1\r\nHost: app\r\n\r\n`)
          : socket.end();
      socket.on('data', (bytes) => bytes.includes(LAST_CHUNK) && ask());
      ask();
      await once(socket, 'close');
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, client));
    return performance.now() - began;
  } finally {
    server.stdin!.end();
    await closed;
  }
}

export function checkCounted(logDir: string, expected: number): void {
  const [node, ...args] = [...SERVER, 'calls', 'api', '--json'];
  const reply = execFileSync(node, args, {
    env: { ...process.env, CONSOLE_LOG_DIR: logDir },
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const counted = (JSON.parse(reply) as { functions: { calls: number }[] }).functions.reduce(
    (sum, { calls }) => sum + calls,
    0,
  );
  if (counted !== expected) throw new Error(`${counted} calls are counted, not ${expected}`);
}

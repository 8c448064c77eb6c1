import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ROOT } from '../support/apps.js';
import { shop } from '../tracing/shop.js';
import { live } from './node-support.js';

const CART = `// The cart.
export interface Item {
  qty: number;
}

export function total(items: Item[]): number {
  const sum = items.length;
  for (const item of items) {
    // It hides the other, so compilers rename it.
    const sum = item.qty * 10;
    if (sum) return sum;
  }
  return sum;
}
`;

it('finds the wrong value behind a status of 200', async () => {
  const app = await live(['server.cjs'], {
    'server.cjs': `function total(order, apiToken) {
  let sum = 0;
  for (const item of order.items) {
    // Adds them up.
    sum += item.qty;
  }
  const later = sum;
  debugger;
  return later;
}
const server = require('http').createServer((req, res) => res.end(total({ items: [{ qty: '2' }] }, 'abcdef123456')));
server.listen(0, '127.0.0.1', () => console.log('ready', server.address().port));
`,
  });
  await app.printed(/ready \S*\d\d/);
  const url = `http://127.0.0.1:${/\d{4,}/.exec(app.output.stdout)[0]}/cart`;
  expect(await app.text({ at: 'server.cjs:4' })).toContain('has no code. The nearest line with some is 5');
  expect(await app.text({ at: 'server.cjs:6' })).toContain('has no code. The nearest line with some is 7');
  await app.text({ at: 'server.cjs:11', show: 'req.url', timeout_seconds: 0 });
  expect(await app.text({ at: 'server.cjs:5', timeout_seconds: 1 })).toContain('has not run yet');
  const response = await fetch(url);
  expect([response.status, await response.text()]).toEqual([200, '02']);
  expect(await app.text({ at: 'server.cjs:5' })).toMatch(
    /total\| order = .*, apiToken = "?\[REDACTED\]"?, sum = 0, item = \{qty: "2"\}$/,
  );
  expect(await app.valuesAt('server.cjs:11')).toEqual({ 'req.url': '/cart' });
  expect(app.output.stderr).toBe('');
});

it("reads paths without running the program's code", async () => {
  const app = await live(['till.mjs'], {
    'till.mjs': `const ran = () => console.log('RAN');
Object.defineProperty(globalThis, 'trap', { get: ran });
class Till {
  #cash = 5;
  open(order, proxy) {
    return order;
  }
}
const order = { items: [1, 2], get total() { ran(); }, toJSON: ran };
setInterval(() => new Till().open(order, new Proxy({}, { get: ran, getOwnPropertyDescriptor: ran })), 20);
console.log('ready');
`,
  });
  const show = 'order.items[-1], order.total.x, order.no.x, proxy.x, trap, nothing, this.#cash';
  expect(Object.values(await app.valuesAt('till.mjs:6', { show }))).toEqual([
    ...[2, '[Getter]', '[undefined]', '[Getter]', '[Getter]', '[not in scope]', 5],
  ]);
  expect(await app.valuesAt('till.mjs:6')).toMatchObject({ this: '[Till]', proxy: '[Proxy]' });
  expect(app.output.stdout).toBe('ready\n');
});

it('stops watching a line that runs too often, in a thread that spins', async () => {
  const app = await live(['spin.cjs'], {
    'spin.cjs': `require('fs').writeSync(1, 'ready');
const step = (n) => {
  return n + 1;
};
for (let n = 0; ; n = step(n));
`,
  });
  const input = { at: 'spin.cjs:3', timeout_seconds: 20 };
  expect(await app.text({ ...input, where: 'n<0' })).toContain('runs too often');
  expect((await app.json({ ...input, where: 'n>0' })).hits).toHaveLength(3);
});

it('catches a line that runs once, in a worker that starts later and in a process that then exits', async () => {
  const app = await live(['main.cjs'], {
    'main.cjs': `process.stdin.on('data', () => new (require('worker_threads').Worker)('./job.mjs', { workerData: 7 }));
console.log('ready');`,
    'job.mjs': `import { spawnSync } from 'node:child_process';
import { workerData } from 'node:worker_threads';
const job = workerData;
console.log('child:', spawnSync(process.execPath, ['short.cjs'], { encoding: 'utf8' }).stderr, 'done');`,
    'short.cjs': 'const code = 4;\nprocess.exit(code);',
  });
  expect(await app.text({ at: 'job.mjs:4', timeout_seconds: 0 })).toContain('no traced process has loaded');
  await app.text({ at: 'short.cjs:2', timeout_seconds: 0 });
  app.type('go');
  await app.printed('child:  done');
  expect(await app.valuesAt('job.mjs:4')).toEqual({ job: 7 });
  expect(await app.valuesAt('short.cjs:2')).toEqual({ code: 4 });
});

it('keeps a watch through a restart by node --watch', async () => {
  const program = (n) =>
    `const version = ${n};\nconsole.log('ready', version);\nsetInterval(() => {}, 1000);`;
  const app = await live(['--watch', 'app.cjs'], { 'app.cjs': program(1) });
  await app.text({ at: 'app.cjs:2', timeout_seconds: 0 });
  app.write('app.cjs', program(2));
  expect(await app.valuesAt('app.cjs:2')).toEqual({ version: 2 });
});

it('says that the lines may be those of older code, until the program has reloaded', async () => {
  const program = `console.log('ready');\nsetInterval(() => {\n  process.title;\n}, 20);`;
  const app = await live(['app.cjs'], { 'app.cjs': program });
  expect(await app.text({ at: 'app.cjs:3' })).not.toContain('old code');
  app.write('app.cjs', `// One line more.\n${program}`);
  expect(await app.text({ at: 'app.cjs:3' })).toContain('may be a line of its old code');
  await app.cli(['restart', 'app', 'ready']);
  expect(await app.text({ at: 'app.cjs:4' })).toMatch(/^(?!.*old code).*caught/);
});

it.each([
  ['tsx, as CommonJS', 'commonjs', [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), 'main.ts']],
  ['tsx, as a module', 'module', [join(ROOT, 'node_modules/tsx/dist/cli.mjs'), 'main.ts']],
  ["Vite's server", 'module', ['vite.js']],
])('goes by the lines and names of the source under %s', async (_loader, type, args) => {
  const app = await live(args, {
    'package.json': JSON.stringify({ type }),
    'cart.ts': CART,
    'main.ts': `import { total } from './cart';\nsetInterval(() => total([{ qty: 2 }]), 20);\nconsole.log('ready');`,
    'vite.js': `import { createServer } from '${pathToFileURL(join(ROOT, 'node_modules/vite/dist/node/index.js'))}';
const vite = await createServer({ server: { middlewareMode: true, ws: false } });
const tick = async () => (await vite.ssrLoadModule('/cart.ts')).total([{ qty: 2 }]);
await tick();
setInterval(tick, 50);
console.log('ready');`,
  });
  expect(await app.valuesAt('cart.ts:11')).toEqual({ items: [{ qty: 2 }], item: { qty: 2 }, sum: 20 });
  expect(await app.json({ at: 'cart.ts:9' })).toMatchObject({ state: 'no_code', nearest: 10 });
  for (const at of ['cart.ts:1', 'cart.ts:3']) expect((await app.json({ at })).state).toBe('no_code');
  if (args[0] !== 'vite.js') return;
  await app.text({ at: 'cart.ts:11', where: 'sum=60', timeout_seconds: 0 });
  app.write('cart.ts', CART.replace('* 10', '* 30'));
  expect(await app.valuesAt('cart.ts:11')).toMatchObject({ sum: 60 });
});

it.each([
  ['vitest', []],
  ['vitest', ['--pool=threads']],
  ['jest', []],
])('catches a line under %s %j', async (runner, options) => {
  const box = shop(runner);
  const args = JSON.stringify([...box.command, ...options]);
  const files = {
    'run.cjs': `process.stdin.on('data', () => require('child_process').spawn(process.execPath, ${args}, { stdio: ['ignore', 1, 2] }));
console.log('ready');`,
  };
  const app = await live(['run.cjs'], files, box);
  await app.text({ at: 'src/checkout.ts:13', where: 'order.id=1043', timeout_seconds: 0 });
  await app.text({ at: 'src/coupon.ts:3', show: 'code, RATES', where: 'code=SPRING', timeout_seconds: 0 });
  app.type('go');
  await app.printed(/2 failed.{2,3}4 passed/);
  expect(await app.valuesAt('src/checkout.ts:13')).toEqual({
    order: { id: 1043, coupon: 'SPRING', prices: [40, 1, 1] },
  });
  expect(await app.valuesAt('src/coupon.ts:3')).toEqual({ code: 'SPRING', RATES: { HALF: 0.5 } });
});

const TICKER = `function tick(n) {
  return n;
}
let count = 0;
setInterval(() => console.log('ready', process.pid, tick(count++)), 20);
`;

it('leaves the program running when the wrapper is killed during a watch', async () => {
  const writes = `setInterval(() => require('fs').writeFileSync('count', String(tick(count++))), 20);`;
  const app = await live(['app.cjs'], {
    'app.cjs': `${TICKER.replace('setInterval', 'setTimeout')}process.on('SIGHUP', () => {});${writes}`,
  });
  const [{ pid }] = (await app.json()).processes;
  onTestFinished(() => void spawnSync('kill', ['-9', `${pid}`]));
  expect((await app.json({ at: 'app.cjs:2', where: 'n<0', timeout_seconds: 1 })).unmatched).toBeGreaterThan(
    0,
  );
  app.child.kill('SIGKILL');
  const count = () => Number(readFileSync(join(app.cwd, 'count'), 'utf8'));
  const before = count();
  await vi.waitFor(() => expect(count()).toBeGreaterThan(before + 20), 10_000);
});

it("leaves a pause to the user's own debugger", async () => {
  const app = await live(['app.cjs'], {
    'app.cjs': `${TICKER}process.stdin.on('data', () => {
  debugger;
  console.log('went on');
});
new (require('worker_threads').Worker)('./debugger.cjs');`,
    // It is attached as one on a port would be. Each pause lasts until the test makes a file.
    'debugger.cjs': `const { existsSync, writeSync } = require('fs');
const session = new (require('inspector').Session)();
session.connectToMainThread();
session.on('Debugger.paused', ({ params }) => writeSync(1, 'paused at ' + params.callFrames[0].location.lineNumber));
session.post('Debugger.enable', () => writeSync(1, 'attached'));
setInterval(() => existsSync('resume') && session.post('Debugger.resume', () => {}), 20);`,
  });
  await app.printed('attached');
  expect(await app.valuesAt('app.cjs:2')).toHaveProperty('n');
  await app.text({ at: 'app.cjs:8', timeout_seconds: 0 });
  app.type('go');
  await app.printed('paused at 6');
  expect(await app.text({ at: 'app.cjs:8', timeout_seconds: 1 })).toContain('has not run yet');
  app.write('resume', '');
  expect(await app.valuesAt('app.cjs:8')).toEqual({});
  expect(app.output.stdout.match(/paused/g)).toHaveLength(1);
});

it('lets a program run out of memory during a watch', async () => {
  const app = await live(['--max-old-space-size=40', 'app.cjs'], {
    'app.cjs': `process.stdin.on('data', () => { for (const all = []; all.length < 500; ) all.push(Array(1e5).fill(0)); process.exit(); });
console.log('ready');`,
  });
  expect((await app.json({ at: 'app.cjs:2', timeout_seconds: 1 })).state).toBe('set');
  app.type('go');
  expect((await app.done).stderr).toContain('heap out of memory');
});

it('hides a secret that is shown without its name', async () => {
  const app = await live(['app.cjs'], {
    'app.cjs': `const header = ['x-api-key', 'plumbus' + 'grumbo'], pair = ['pin', '12' + '34'];
setInterval(() => {
  const dsn = 'db ' + 'horse' + 'battery', config = { ['pass' + 'word']: dsn.slice(3) };
  return [header, pair, config];
}, 20);
console.log('ready');`,
  });
  expect(await app.valuesAt('app.cjs:4', { show: 'header[1], pair[0], pair[1], dsn' })).toEqual({
    'pair[0]': 'pin',
    'pair[1]': '[REDACTED]',
    'header[1]': '[REDACTED]',
    dsn: 'db [REDACTED]',
  });
});

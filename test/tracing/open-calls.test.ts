import { expect, it, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { NODE, tracing } from './support.js';

const HANGS = {
  spins: 'while (true);',
  'spins in calls': 'for (;;) step(n);',
  'waits for ever': 'await new Promise(() => setInterval(() => {}, 1000));',
  blocks: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
};

/** The handler hangs at its last call. */
const program = (hang, calls) => `const step = (n) => n;
async function handle(n) { step(n); if (n === ${calls}) ${HANGS[hang]} }
async function serve() { for (let n = 1; n <= ${calls}; n++) await handle(n); }
serve();`;

async function start(source) {
  const box = tracing();
  box.write('main.cjs', source);
  box.start(LOGGER, ['--trace', 'app', NODE, 'main.cjs']);
  return { box, ...(await box.connect()) };
}

it.each([
  ['spins', 3],
  ['blocks', 3],
  ['spins', 2900],
  ['spins', 5000],
  ['spins in calls', 5000],
  ['waits for ever', 5000],
])('puts first a handler that %s at call %i', async (hang, calls) => {
  const { box, json, text } = await start(program(hang, calls));
  await vi.waitFor(async () => {
    const [first] = (await json('get_call_tree')).functions;
    expect(first).toMatchObject({ function: 'handle', calls, open: 1 });
  }, 30_000);
  expect(await text('get_call_tree')).toMatch(/\nhandle ×\d+ · self .* · 1 open · main.cjs:2/);
  expect(box.calls('handle').filter(({ open }) => open)).toMatchObject([{ params: [calls] }]);
});

it('shows a hot handler that blocks, in a program that has been quiet', async () => {
  const { box } = await start(`function handle(n) { if (n === 0) ${HANGS.blocks} }
for (let n = 1; n <= 5000; n++) handle(n);
setTimeout(handle, 200, 0);`);
  const open = () => box.calls('handle').filter((call) => call.open);
  await vi.waitFor(() => expect(open()).toMatchObject([{ params: [0] }]), 30_000);
});

it('stops counting for a process that has died, while the run goes on', async () => {
  const { box, json } = await start(`function die() { process.kill(process.pid, 'SIGKILL'); }
if (process.argv[2]) die();
require('child_process').fork(__filename, ['child']);
setInterval(() => {}, 1000);`);
  await vi.waitFor(() => expect(box.calls('die')[0].openUntil).toBeDefined(), 30_000);
  const [{ openUntil, timestamp }] = box.calls('die');
  expect((await json('get_call_tree')).functions[0]).toMatchObject({
    open: 1,
    total_ms: openUntil - timestamp,
  });
});

it('counts up to the end of a run that is over', async () => {
  const box = tracing();
  await box.trace('main.cjs', 'async function wait() { await new Promise(() => {}); }\nwait();');
  const { json } = await box.connect();
  const { functions } = await json('get_call_tree');
  expect(functions[0]).toMatchObject({ function: 'wait', open: 1 });
  expect(functions[0].total_ms).toBeGreaterThan(0);
  expect((await json('get_call_tree')).functions).toEqual(functions);
});

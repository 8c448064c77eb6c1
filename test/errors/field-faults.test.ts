import { expect, it } from 'vitest';
import { LOGGER, sandbox } from '../support/apps.js';

const PATIENCE = { timeout: 30_000, interval: 50 };

async function setUp() {
  const box = sandbox();
  const server = await box.connect();
  return {
    box,
    server,
    run: (script, ...options) => box.log([...options, 'app', process.execPath, '-e', script]),
    groups: async () => (await server.json('get_recent_errors', {})).errors,
    levels: async () =>
      (await server.json('tail_process_logs', { process: 'app' })).entries.map(({ level }) => level),
  };
}

it('does not take the stream for the level, unless the plain rule is asked for', async () => {
  const { run, groups, levels } = await setUp();
  const script = 'console.error("INFO ready, 0 errors\\nCloning into error-pages...")';
  await run(script);
  expect([await levels(), await groups()]).toEqual([['info', 'info'], []]);
  await run(script, '--levels', 'simple');
  expect(await levels()).toEqual(['error', 'error']);
  expect(await groups()).toHaveLength(2);
});

it('finds errors on stdout', async () => {
  const { run, groups, levels } = await setUp();
  await run('console.log(`panic: nil map\nFATAL out of memory\n{"level":50,"msg":"lost"}`)');
  expect(await levels()).toEqual(['error', 'error', 'error']);
  expect((await groups()).map(({ message }) => message).sort()).toEqual([
    'lost',
    'out of memory',
    'panic: nil map',
  ]);
});

it('makes one group of the last lines and the status of an unexplained failure', async () => {
  const { run, groups } = await setUp();
  await run('console.log("step 1\\nstep 2"); process.exitCode = 3');
  expect(await groups()).toMatchObject([{ count: 1, text: 'step 1\nstep 2\nExited with code 3' }]);
});

it('makes none for a stopped run', async () => {
  const { box, groups } = await setUp();
  const script = 'console.log("up"); setInterval(() => {}, 1000)';
  const { child, output, done } = box.start(LOGGER, ['app', process.execPath, '-e', script]);
  await expect.poll(() => output.stdout, PATIENCE).toContain('up');
  child.kill('SIGTERM');
  await done;
  expect(await groups()).toEqual([]);
});

it('counts one exception with 5,000 ids as one group', async () => {
  const { box, groups } = await setUp();
  box.write(
    'a.js',
    'for (let i = 0; i < 5000; i++) console.error(new Error(`order ${require("crypto").randomUUID()} of ${i} is lost`));',
  );
  await box.log(['app', process.execPath, 'a.js']);
  expect(await groups()).toMatchObject([{ count: 5000, file: 'a.js', line: 1 }]);
});

it('knows an error again after an edit above it, and in another folder', async () => {
  const { box, groups } = await setUp();
  const faulty = 'function total(cart) { return cart.items; }\ntotal();';
  box.write('one/a.js', faulty);
  box.write('two/a.js', `// A comment.\n\n${faulty}`);
  await box.log(['app', process.execPath, 'one/a.js']);
  await box.log(['app', process.execPath, 'two/a.js']);
  expect(await groups()).toMatchObject([{ status: 'recurring', count: 2, line: 3 }]);
});

it.each([
  ['a trace', 'new Error("lost")', 'Error: lost'],
  ['a failed request', '"GET /orders 503 4 ms"', 'HTTP 503 for GET /orders'],
])('publishes %s while the process lives and says no more', async (_, printed, message) => {
  const { box, groups } = await setUp();
  box.start(LOGGER, [
    'app',
    process.execPath,
    '-e',
    `console.error(${printed}); setInterval(() => {}, 1000)`,
  ]);
  await expect.poll(groups, PATIENCE).toMatchObject([{ message, count: 1 }]);
});

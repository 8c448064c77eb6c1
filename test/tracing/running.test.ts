import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { LOGGER, ROOT } from '../support/apps.js';
import { NODE, tracing } from './support.js';

const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');
const patiently = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

it('traces each process and worker that a launcher starts, but no library', async () => {
  const box = tracing({ NODE_OPTIONS: '--require "./my setup.cjs"', npm_config_update_notifier: 'false' });
  box.write('my setup.cjs', 'globalThis.ready = true;');
  box.write('package.json', '{"scripts": {"start": "node main.js"}}');
  box.write('node_modules/library/index.js', 'module.exports = function library(f) { return f(); };');
  box.write('job.mjs', 'function job() { return ready; }\njob();');
  box.write(
    'main.js',
    `require('library')(function main() {
      require('child_process').fork('job.mjs');
      new (require('worker_threads').Worker)('./job.mjs');
    });`,
  );
  // The recorder, too, may lie in a folder with a space.
  const installed = join(box.root, 'my tools');
  cpSync(dirname(LOGGER), join(installed, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
  const run = box.start(join(installed, 'dist/console-logger.js'), ['--trace', 'app', 'npm', 'start', '-s'], {
    input: '',
  });
  expect(await run.done).toMatchObject({ code: 0, stderr: '' });
  const calls = box.calls().map((call) => `${call.functionName} ${call.result}`);
  expect(calls.sort()).toEqual(['job true', 'job true', 'main [undefined]']);
});

it.each(['commonjs', 'module'])('gives the lines of TypeScript run through tsx as %s', async (type) => {
  const box = tracing();
  box.write('package.json', JSON.stringify({ type }));
  box.write(
    'src/math.ts',
    'export enum Unit { One }\ninterface Unused {}\n\nexport const half = (n: number): number => {\n  throw new Error(`odd ${n}`);\n};',
  );
  box.write('src/main.ts', "import { half } from './math.js';\n\nconst n: number = 3;\nhalf(n);");
  const { code, stderr } = await box.log(['--trace-all', 'app', NODE, TSX, 'src/main.ts']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/at half \(.*math\.ts:5:9\)/);
  expect(box.traces()).toMatchObject([
    { variableName: 'half', file: 'src/math.ts', line: 4 },
    { variableName: 'n', file: 'src/main.ts', line: 3 },
    { action: 'argumentFlow', callee: 'half', line: 4 },
    { functionName: 'half', params: [3], error: { message: 'odd 3' }, file: 'src/math.ts', line: 4 },
    { action: 'templateLiteral', line: 5 },
    { action: 'argumentFlow', functionName: 'Error', line: 5 },
  ]);
});

it('shows a call as open while it lasts, and replaces it when it ends', async () => {
  const box = tracing();
  box.write('main.mjs', 'async function wait() { for await (const _ of process.stdin); return 1; }\nwait();');
  const run = box.start(LOGGER, ['--trace', 'app', NODE, 'main.mjs']);
  await patiently(() => expect(box.calls()).toMatchObject([{ functionName: 'wait', open: true }]));
  run.child.stdin.end();
  await run.done;
  expect(box.calls()).toMatchObject([{ result: 1 }]);
  expect(box.calls()[0]).not.toHaveProperty('open');
});

it.each([
  ['process.exit(4)', { code: 4 }],
  ['process.kill(process.pid, "SIGTERM")', { signal: 'SIGTERM' }],
])('keeps every call, open ones too, at %s', async (ending, exit) => {
  const box = tracing();
  const source = `const step = () => {}, hop = () => {};\nfunction main() { for (let i = 0; i < 3000; i++) step(), hop(); ${ending}; for (;;); }\nmain();`;
  expect(await box.trace('main.cjs', source)).toMatchObject(exit);
  const calls = box.calls();
  expect(calls[0]).toMatchObject({ functionName: 'main', open: true });
  expect(calls.filter((call) => 'result' in call)).toHaveLength(6000);
});

it('lets SIGINT end a program that is blocked, and loses nothing', async () => {
  const box = tracing();
  box.write(
    'main.cjs',
    'function block() { require("fs").writeSync(1, "ready"); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }\nblock();',
  );
  const run = box.start(LOGGER, ['--trace', 'app', NODE, 'main.cjs'], { detached: true });
  await patiently(() => expect(run.output.stdout).toBe('ready'));
  run.child.kill('SIGINT');
  expect((await run.done).signal).toBe('SIGINT');
  expect(box.calls()).toMatchObject([{ functionName: 'block', open: true }]);
});

it('stops recording at the cap for the whole run, says so once, and leaves no spool', async () => {
  const box = tracing({ CONSOLE_TRACE_MAX_RECORDS: '50' });
  mkdirSync((box.env.TMPDIR = join(box.root, 'temporary')));
  box.write(
    'main.cjs',
    'const step = () => {};\nfunction main() { for (let i = 0; i < 80; i++) step(); console.log("done"); }\nmain();',
  );
  const { code, stdout, stderr } = await box.log([
    '--trace',
    'app',
    `"${NODE}" main.cjs && "${NODE}" main.cjs`,
  ]);
  expect([code, stdout]).toEqual([0, 'done\ndone\n']);
  expect(stderr).toMatch(/^console-logger: .*50 records.*CONSOLE_TRACE_MAX_RECORDS.*\n$/);
  expect(box.calls().filter((call) => 'result' in call)).toHaveLength(50);
  expect(readdirSync(box.env.TMPDIR)).toEqual([]);
});

it('refuses a bad cap', async () => {
  const { code, stdout, stderr } = await tracing({ CONSOLE_TRACE_MAX_RECORDS: 'lots' }).trace(
    'main.cjs',
    'console.log(1)',
  );
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('CONSOLE_TRACE_MAX_RECORDS is "lots"');
});

it('runs a file that it cannot parse untouched, with a notice', async () => {
  const box = tracing();
  box.write('odd.cjs', 'exports.odd = (f) => %IsSmi(f());');
  box.write('main.cjs', 'console.log(require("./odd.cjs").odd(function one() { return 1; }));');
  const { stdout, stderr } = await box.log(['--trace', 'app', NODE, '--allow-natives-syntax', 'main.cjs']);
  expect(stdout).toBe('true\n');
  expect(stderr).toMatch(/^console-logger: odd\.cjs runs untraced.*\n$/);
  expect(box.calls()).toMatchObject([{ functionName: 'one' }]);
});

it('says why a run recorded nothing', async () => {
  const { code, stdout, stderr } = await tracing().log(['--trace', 'app', NODE, '-p', '(() => 1)()']);
  expect([code, stdout]).toEqual([0, '1\n']);
  expect(stderr).toMatch(/^console-logger: nothing was traced.*node -e.*\n$/);
});

it('traces the tests of node --test', async () => {
  const box = tracing();
  box.write('a.test.cjs', 'require("node:test")("adds", function adds() {});');
  expect(await box.log(['--trace', 'app', NODE, '--test', 'a.test.cjs'])).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(box.calls('adds')).toHaveLength(1);
});

it('traces a cycle of imports, and what the loader hooks of the program make', async () => {
  const box = tracing();
  box.write(
    'hooks.mjs',
    `export async function load(url, context, next) {
    const loaded = await next(url, context);
    return url.endsWith('a.mjs') ? { ...loaded, source: String(loaded.source).replace('<answer>', '42') } : loaded;
  }`,
  );
  box.write('a.mjs', "import './b.mjs';\nexport function early() { return <answer>; }");
  box.write('b.mjs', "import { early } from './a.mjs';\nconsole.log(early());");
  const main =
    "import { register } from 'node:module';\nregister('./hooks.mjs', import.meta.url);\nawait import('./a.mjs');";
  expect(await box.trace('main.mjs', main)).toMatchObject({ code: 0, stdout: '42\n' });
  expect(box.calls('early')).toMatchObject([{ result: 42, file: 'a.mjs', line: 2 }]);
});

it("places an unexpected end of input in the program's file, not in the tracer's", async () => {
  const box = tracing();
  box.write('app.cjs', 'function open() {\n');
  await box.log(['--trace', 'app', NODE, 'app.cjs']);
  const { json } = await box.connect();
  expect((await json('get_recent_errors')).errors).toMatchObject([{ file: 'app.cjs', line: 2 }]);
});

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { live } from './node-support.js';

const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');

it('shows where a thread spins, at the lines of the source', async () => {
  const app = await live([TSX, 'pages.ts'], {
    'pages.ts': `interface Page {
  next: number;
}
class Pager {
  last(page: Page): void {
    while (page.next !== 0) page.next = (page.next + 2) % 10;
  }
}
function list(): void {
  new Pager().last({ next: 1 });
}
require('fs').writeSync(1, 'ready');
list();
`,
  });
  const reply = await app.text();
  expect(reply).toContain('thread main is busy');
  expect(reply).toContain('100% Pager.last (pages.ts:6) ← list (pages.ts:10) ← (anonymous) (pages.ts:13)\n');
  expect(await app.valuesAt('pages.ts:6', { show: 'page.next', where: 'page.next=7' })).toEqual({
    'page.next': 7,
  });
});

it('shows both sides of a deadlock', async () => {
  const app = await live(['locks.mjs'], {
    'locks.mjs': `import { writeSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
const locks = workerData ?? new Int32Array(new SharedArrayBuffer(8));
function take(lock) {
  while (Atomics.exchange(locks, lock, 1)) Atomics.wait(locks, lock, 1);
}
if (isMainThread) {
  take(0);
  new Worker(new URL(import.meta.url), { workerData: locks });
  while (!Atomics.load(locks, 1));
  writeSync(1, 'ready');
  take(1);
} else {
  take(1);
  take(0);
}
`,
  });
  const reply = await app.text();
  const stack = (line) =>
    `is blocked\\n +100% Atomics.wait ← take \\(locks.mjs:5\\) ← .*locks.mjs:${line}\\)`;
  expect(reply).toMatch(new RegExp(`thread main ${stack(12)}\\n +thread worker \\d+ ${stack(15)}`));
  expect((await app.json()).processes[0].threads).toHaveLength(2);
});

it('tells a thread that waits from one that a synchronous call holds', async () => {
  const app = await live(['build.cjs'], {
    'build.cjs': `function build() {
  require('fs').writeSync(1, 'building');
  require('child_process').execSync('sleep 20');
}
process.stdin.on('data', build);
console.log('ready');
`,
  });
  expect((await app.json()).processes[0].threads).toEqual([{ name: 'main', state: 'waiting', stacks: [] }]);
  app.type('go');
  await app.printed('building');
  const reply = await app.text();
  expect(reply).toMatch(/thread main is blocked\n +100% .*execSync/);
  expect(reply).toContain('build (build.cjs:');
  expect(await app.text({ at: 'build.cjs:2', timeout_seconds: 0 })).toContain('a process did not answer');
});

it.each([
  ['process.exit(3)', { code: 3 }],
  ["throw new Error('over')", { code: 1 }],
  ["process.kill(process.pid, 'SIGTERM')", { stderr: '' }],
])('lets a program end by %s in the middle of a sample, as it would', async (ending, expected) => {
  const app = await live(['end.cjs'], {
    'end.cjs': `// The agent is the first thread to start.
process.on('worker', ({ threadId }) => threadId === 1 && console.log('a worker'));
process.stdin.on('data', () => setTimeout(() => { ${ending}; }, 600));
console.log('ready');
`,
  });
  app.type('go');
  const asked = app.text().catch(() => {});
  const end = await app.done;
  await asked;
  expect(end).toMatchObject({ ...expected, stdout: 'ready\n' });
  expect(end.stderr).not.toMatch(/debugger/i);
});

import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ask, listen } from './wrapper-socket.js';

it('reaches a socket in a folder with a long name on macOS, which has no /proc', async () => {
  const root = mkdtempSync(join(tmpdir(), 'socket-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const dir = join(root, 'long'.repeat(40));
  const run = { pid: 1, startTime: 2 };
  const answer = (socket) => socket.end(`${JSON.stringify(socket.server.address())}\n`);
  const stop = listen(dir, run, 'restart', answer, 'darwin');
  const { answer: path } = await ask(dir, run, 'restart', '0', 30_000, 'darwin');
  expect(path).toMatch(/^\/tmp\/.{1,90}$/);
  expect(readdirSync(join(dir, 'restart'))).toEqual(['2-1']);
  stop();
  expect([readdirSync(join(dir, 'restart')), existsSync(dirname(dirname(path)))]).toEqual([[], false]);
});

import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { expectSoundStore } from '../support/store-checks.js';
import { eventually, NODE, wrapper } from './support.js';

const ONE_WARNING = expect.stringMatching(/^console-logger: [^\n]+\n$/);
const COMMAND = ['app', 'echo out; exit 3'];

function holdLock(box) {
  const database = new Database(join(box.logDir, 'console_logs.db'));
  database.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void database.close());
  return () => database.exec('COMMIT');
}

it('runs as usual with an unwritable folder or a bad limit', async () => {
  const box = wrapper();
  for (const env of [
    { CONSOLE_LOG_DIR: join(box.write('file', ''), 'logs') },
    { CONSOLE_LOG_MAX_MB: 'lots' },
  ]) {
    expect(await box.log(COMMAND, { env })).toMatchObject({ code: 3, stdout: 'out\n', stderr: ONE_WARNING });
  }
});

it.skipIf(process.getuid?.() === 0)('runs as usual with a read-only folder', async () => {
  const box = wrapper();
  await box.log(COMMAND);
  chmodSync(box.logDir, 0o500);
  const result = await box.log(COMMAND);
  chmodSync(box.logDir, 0o700);
  expect(result).toMatchObject({ code: 3, stdout: 'out\n', stderr: ONE_WARNING });
  await expectSoundStore(box.logDir, ['out']);
});

it('runs as usual with a corrupt database, and leaves the file', async () => {
  const box = wrapper();
  await box.log(COMMAND);
  const file = join(box.logDir, 'console_logs.db');
  const junk = 'not a database '.repeat(1000);
  for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  writeFileSync(file, junk);
  expect(await box.log(COMMAND)).toMatchObject({ code: 3, stdout: 'out\n', stderr: ONE_WARNING });
  expect(readFileSync(file, 'utf8')).toBe(junk);
});

it('runs as usual when the disk fills', async () => {
  const box = wrapper();
  const output = await box.sh('(ulimit -f 1000; cl app seq 2000000 2>warning) | tail -1; cat warning');
  expect(output).toMatch(/^2(000000|e\+06)\nconsole-logger: [^\n]+\n$/);
  await expectSoundStore(box.logDir, ['1234']);
});

it('runs as usual when the folder is deleted in mid-run', async () => {
  const box = wrapper();
  const { child, done } = box.wrap('app', 'echo one; read go; echo two');
  await eventually(async () => expect(await box.lines()).toEqual(['one']));
  rmSync(box.logDir, { recursive: true });
  child.stdin.end('\n');
  expect(await done).toMatchObject({ code: 0, stdout: 'one\ntwo\n', stderr: ONE_WARNING });
});

it('lets the child finish under a held lock, says so once, and loses nothing', async () => {
  const box = wrapper();
  await box.log(['first', 'true']);
  const release = holdLock(box);
  const { output, done } = box.wrap('app', 'seq', '600000');
  await eventually(() => expect([output.stdout.slice(-7), output.stderr]).toEqual(['600000\n', ONE_WARNING]));
  release();
  expect(await done).toMatchObject({ code: 0, stderr: ONE_WARNING });
  expect(await box.run()).toMatchObject({ lines: 600_000, status: 'completed' });
  await expectSoundStore(box.logDir, ['59999']);
});

it('gives up waiting for a lock when asked to', async () => {
  const box = wrapper();
  await box.log(['first', 'true']);
  holdLock(box);
  const { child, output, done } = box.wrap(...COMMAND);
  await eventually(() => expect(output.stderr).toMatch('locked'));
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 3, stderr: ONE_WARNING });
});

it('counts in the log the lines that overflow the queue', async () => {
  const box = wrapper();
  await box.log(['first', 'true']);
  const release = holdLock(box);
  box.write(
    'flood.js',
    `for (let n = 0; n < 8000; n++) require('fs').writeSync(1, n + ' .'.repeat(5000) + '\\n');
    console.error('printed'); process.stdin.resume().on('end', () => console.log('last'))`,
  );
  const stdio = ['pipe', 'ignore', 'pipe'];
  const { child, output, done } = box.start(LOGGER, ['app', NODE, 'flood.js'], { stdio });
  await eventually(() => expect(output.stderr).toMatch('printed'));
  release();
  await eventually(() => expect(output.stderr).toMatch('missing'));
  child.stdin.end();
  await done;
  const lines = await box.allLines();
  const dropped = lines.flatMap((line) => /^\[console-logger: (\d+) lines? dropped/.exec(line)?.[1] ?? []);
  const kept = lines.filter((line) => /^\d+( \.){5000}$|^printed$|^last$/.test(line));
  expect(dropped.length).toBeGreaterThan(0);
  expect(kept.length + dropped.reduce((sum, count) => sum + Number(count), 0)).toBe(8002);
  expect(lines.at(-1)).toBe('last');
  await expectSoundStore(box.logDir, ['dropped']);
});

import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { LOGGER, SERVER } from '../support/apps.js';
import { countInOrder, expectSoundStore } from '../support/store-checks.js';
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

it('reads a store that is read-only, and gives no false warning when it becomes so', async () => {
  const box = wrapper();
  // Root may write anywhere, unless it gives that right up.
  const asUser = process.getuid?.() === 0 ? 'setpriv --bounding-set -dac_override' : '';
  const command =
    'until [ "$(ls ../logs/live 2>/dev/null)" ]; do sleep 0.1; done; sleep 0.5; chmod -R a-w ../logs; echo kept';
  expect(await box.sh(`${asUser} "$LOGGER" app '${command}'`)).toBe('kept\n');
  await box.sh('chmod -R u+w ../logs');
  await box.cli(['ps']);
  const read = `${asUser} "$NODE" '${SERVER}' tail app`;
  expect(
    await box.sh(`chmod -R a-w ../logs; ${read}; ${read} --json >/dev/null; chmod -R u+w ../logs`),
  ).toMatch(/kept\n$/);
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
  const output = await box.sh('(ulimit -f 1000; cl app seq 500000 2>warning) | tail -1; cat warning');
  expect(output).toMatch(/^500000\nconsole-logger: [^\n]+\n$/);
  await expectSoundStore(box.logDir, ['1234']);
});

it('goes on in a new store when the folder is deleted in mid-run', async () => {
  const box = wrapper();
  const { child, done } = box.wrap('app', 'echo one; read go; echo two');
  await eventually(async () => expect(await box.lines()).toEqual(['one']));
  rmSync(box.logDir, { recursive: true });
  child.stdin.end('\n');
  expect(await done).toMatchObject({ code: 0, stdout: 'one\ntwo\n', stderr: ONE_WARNING });
  expect(await box.lines()).toEqual([
    '[console-logger: 1 line dropped here, as the log store was deleted]',
    'two',
  ]);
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

it('leaves a run that it gave up waiting with to the next writer, redacted and in its place', async () => {
  const box = wrapper();
  const { child, output, done } = box.wrap(
    'app',
    'echo one; read go; echo password=hunter2hunter2; echo "TypeError: late"; exit 3',
  );
  await eventually(async () => expect(await box.lines()).toEqual(['one']));
  const release = holdLock(box);
  child.stdin.end('\n');
  await eventually(async () => expect((await box.run()).unrecorded_since).toEqual(expect.any(String)));
  const unstarted = box.wrap('other', 'echo', 'whole');
  await eventually(() =>
    expect([output.stderr, unstarted.output.stderr]).toEqual([ONE_WARNING, ONE_WARNING]),
  );
  for (const it of [child, unstarted.child]) it.kill('SIGINT');
  expect(await done).toMatchObject({ code: 3, stderr: ONE_WARNING });
  await unstarted.done;
  release();
  await box.log(['other', 'echo', 'next']);
  expect(await box.allLines()).toEqual(['one', 'password=[REDACTED]', 'TypeError: late', 'whole', 'next']);
  expect((await box.store.listRuns()).runs.map(({ status }) => status)).toEqual([
    'completed',
    'completed',
    'failed',
  ]);
  const { errors } = JSON.parse((await box.cli(['errors', 'app', '--json'])).stdout);
  expect(errors).toMatchObject([{ message: 'TypeError: late', status: 'new' }]);
  expect(readdirSync(box.logDir).filter((name) => name.endsWith('.spill'))).toEqual([]);
});

/** Prints numbered lines of 10 kB while the store is locked, and gives what was stored. */
async function floodUnderLock(box, count, filler) {
  await box.log(['first', 'true']);
  const release = holdLock(box);
  box.write(
    'flood.js',
    `const print = (text) => require('fs').writeFileSync(1, text + '\\n');
    for (let n = 0; n < ${count}; n++) print(n + ' ' + ${filler});
    require('fs').writeFileSync('printed', ''); process.stdin.resume().on('end', () => print('last'))`,
  );
  const { child, output, done } = box.start(LOGGER, ['app', NODE, 'flood.js'], {
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  await eventually(() => box.read('printed'));
  return { output, release, finish: () => (child.stdin.end(), done) };
}

it('loses nothing of 80 MB that are printed under a held lock', async () => {
  const box = wrapper();
  const { release, finish } = await floodUnderLock(box, 8000, `' .'.repeat(5000)`);
  release();
  expect((await finish()).stderr).toBe('');
  const numbers = Array.from({ length: 8000 }, (_, n) => String(n));
  expect((await box.allLines()).map((line) => line.split(' ', 1)[0])).toEqual([...numbers, 'last']);
});

it('keeps what waits under the size cap, and counts the lines that fit nowhere', async () => {
  const box = wrapper();
  await box.cli(['config', '--max-mb', '20']);
  const { output, release, finish } = await floodUnderLock(
    box,
    6000,
    `require('crypto').randomBytes(5000).toString('hex')`,
  );
  await eventually(() => expect(output.stderr).toMatch('missing'));
  const sizes = readdirSync(box.logDir).map((name) => statSync(join(box.logDir, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(20 * 2 ** 20);
  release();
  await finish();
  expect(countInOrder((await box.allLines()).slice(0, -1))).toBe(6000);
});

it.runIf(process.platform === 'linux')(
  'reads as running while the disk is full, and then goes on',
  async () => {
    const box = wrapper();
    const { child, output, done } = box.wrap('app', 'cat');
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    child.stdin.write('before\n');
    await eventually(async () => expect(await box.lines()).toEqual(['before']));
    limitFiles(1);
    child.stdin.write('TypeError: meanwhile\n');
    await eventually(() => expect(output.stderr).toMatch('is not being recorded'));
    expect(await box.run()).toMatchObject({ status: 'running', unrecorded_since: expect.any(String) });
    const { text } = await box.connect();
    expect(await text('get_recent_errors', { process: 'app' })).toMatch(/running .*not recorded since \d\d:/);
    limitFiles('unlimited');
    await eventually(async () => expect((await box.run()).unrecorded_since).toBeNull());
    child.stdin.end('after\n');
    expect(await done).toMatchObject({ code: 0, stderr: ONE_WARNING });
    const entries = await box.entries();
    expect(entries.map(({ message }) => message)).toEqual([
      'before',
      expect.stringMatching(/^\[console-logger: .*the disk was full/),
      'TypeError: meanwhile',
      'after',
    ]);
    const { errors } = JSON.parse((await box.cli(['errors', '--json'])).stdout);
    expect(errors).toMatchObject([{ log_id: entries[2].id }]);
  },
);

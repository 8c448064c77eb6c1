import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { LOGGER, ROOT, sandbox } from '../support/apps.js';

const FIXTURE = join(ROOT, 'fixtures/format-1');
const released = JSON.parse(gunzipSync(readFileSync(join(FIXTURE, 'contents.json.gz'))).toString());

function restore(box) {
  rmSync(box.logDir, { recursive: true, force: true });
  mkdirSync(box.logDir);
  copyFileSync(join(FIXTURE, 'console_logs.db'), join(box.logDir, 'console_logs.db'));
  return join(box.logDir, 'console_logs.db');
}

const records = async (box, ...args) => (await box.cli(args)).stdout.trim().split('\n').map(JSON.parse);

it.each([[[]], [['--read-only']]])('reads all of a format 1 store back, with the flags %j', async (flags) => {
  const box = sandbox();
  const file = restore(box);
  const { json } = await box.connect(flags, { cwd: '/' });
  expect((await json('list_processes', { max_bytes: 1e6 })).processes).toMatchObject(released.runs);
  const { errors } = await json('get_recent_errors', { hours: 1e6, max_bytes: 1e6 });
  const byRun = (groups) => groups.toSorted((a, b) => a.process_id - b.process_id);
  // The run after the first had other arguments, which that release took for a fix.
  const [first, ...rest] = byRun(released.errors);
  expect(byRun(errors)).toMatchObject([{ ...first, status: 'new' }, ...rest]);
  expect((await json('search_logs', { query: 'POOL exhausted' })).entries).toHaveLength(4);
  expect(await records(box, 'export', '--json', ...flags)).toMatchObject(released.lines);
  expect(await records(box, 'export', '--traces', ...flags)).toMatchObject(released.traces);
  expect(await records(box, 'export', '--summaries', ...flags)).toMatchObject(released.summaries);
  if (flags.length > 0)
    expect(readFileSync(file).equals(readFileSync(join(FIXTURE, 'console_logs.db')))).toBe(true);
});

it('names the summary of a format 1 store when its error returns', async () => {
  const box = sandbox();
  restore(box);
  box.write('cart.js', readFileSync(join(FIXTURE, 'cart.js.txt')));
  await box.log(['cart', process.execPath, 'cart.js']);
  const { errors } = await (await box.connect()).json('get_recent_errors');
  expect(errors).toMatchObject([{ status: 'new', seen_before: [{ title: 'Guard a missing cart' }] }]);
});

it('is whole after a kill at any point of its migration', async () => {
  const box = sandbox();
  restore(box);
  const began = performance.now();
  await box.log(['first', 'true']);
  const span = performance.now() - began;
  for (const share of [0.45, 0.55, 0.65, 0.75, 0.85, 0.95]) {
    const file = restore(box);
    const { child, done } = box.start(LOGGER, ['first', 'true']);
    await sleep(span * share);
    child.kill('SIGKILL');
    await done;
    expect(await records(box, 'export', '--json')).toMatchObject(released.lines);
    const sqlite = new Database(file);
    expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
    sqlite.close();
  }
});

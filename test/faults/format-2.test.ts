import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ROOT, sandbox } from '../support/apps.js';

const FIXTURE = join(ROOT, 'fixtures/format-2');
const released = JSON.parse(gunzipSync(readFileSync(join(FIXTURE, 'contents.json.gz'))).toString());

function restore(box) {
  mkdirSync(box.logDir);
  copyFileSync(join(FIXTURE, 'console_logs.db'), join(box.logDir, 'console_logs.db'));
  return join(box.logDir, 'console_logs.db');
}

const records = async (box, ...args) => (await box.cli(args)).stdout.trim().split('\n').map(JSON.parse);
const inOrder = (errors) => errors.toSorted((a, b) => a.log_id - b.log_id);

it.each([[[]], [['--read-only']]])('reads all of a format 2 store back, with the flags %j', async (flags) => {
  const box = sandbox();
  const file = restore(box);
  const { json } = await box.connect(flags, { cwd: '/' });
  expect((await json('list_processes', { max_bytes: 1e6 })).processes).toMatchObject(released.runs);
  const { errors } = await json('get_recent_errors', { hours: 1e6, max_bytes: 1e6 });
  expect(inOrder(errors)).toMatchObject(inOrder(released.errors));
  expect((await json('search_logs', { query: 'WAREHOUSE is not' })).entries).toMatchObject([{ id: 1834 }]);
  expect(await records(box, 'export', '--json', ...flags)).toMatchObject(released.lines);
  expect(await records(box, 'export', '--traces', ...flags)).toMatchObject(released.traces);
  expect(await records(box, 'export', '--summaries', ...flags)).toMatchObject(released.summaries);
  if (flags.length > 0)
    expect(readFileSync(file).equals(readFileSync(join(FIXTURE, 'console_logs.db')))).toBe(true);
});

it('names the summary of a format 2 store when its error returns', async () => {
  const box = sandbox();
  restore(box);
  box.write('cart.js', readFileSync(join(FIXTURE, 'cart.js.txt')));
  await box.log(['cart', process.execPath, 'cart.js']);
  const { text } = await box.connect();
  expect(await text('get_recent_errors', { process: 'cart' })).toContain(
    'Seen before: summary 1, "Guard against missing carts"',
  );
});

import { expect, it } from 'vitest';
import { eventually, NODE } from '../capture/support.js';
import { project } from './support.js';

const files = {
  'price.js': 'exports.rate = 1;\n',
  'price.test.js': `require('node:test').test('has a rate', () => require('node:assert').equal(require('./price.js').rate, 2));`,
};

it('runs a test under --stay again, once that is confirmed', async () => {
  const box = await project(files);
  const { output } = box.wrap('--stay', 'test', NODE, '--test');
  await eventually(() => expect(output.stderr).toContain('Staying'));
  const { fingerprint: error } = await box.error('has a rate');
  expect(await box.reproduce({ error })).toMatch(/^nothing was sent.*confirm: true.*--test/);
  expect((await box.store.listRuns()).total).toBe(1);

  box.edit('price.js', '1', '3');
  expect(await box.reproduce({ error, confirm: true })).toMatch(/run 2, failed[^]*RECURRING/);
  box.edit('price.js', '3', '2');
  expect(await box.reproduce({ error, confirm: true })).toMatch(/run 3, completed[^]*\n {2}checked: /);
});

it('says what to do where it can repeat nothing', async () => {
  const box = await project({
    ...files,
    'timer.js': 'console.error(new Error("queue is full")); setInterval(() => {}, 1e3)',
  });
  await box.log(['test', NODE, '--test']);
  box.wrap('worker', NODE, 'timer.js');
  const ask = async (words) => box.reproduce({ error: (await box.error(words)).fingerprint, confirm: true });
  expect(await ask('has a rate')).toMatch(/^nothing was repeated: run this again yourself.*--test/);
  expect(await ask('queue is full')).toMatch(/^nothing was repeated: no request or click/);
  expect((await box.store.listRuns()).total).toBe(2);
});

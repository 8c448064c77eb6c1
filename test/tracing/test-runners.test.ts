import { expect, it } from 'vitest';
import { shop } from './shop.js';
import { NODE } from './support.js';

const withoutTimes = (text) => text.replace(/ ?\(?\d+ ?ms\)?|^.*(Start at|Duration|Time:).*/gm, '');

it.each([
  ['vitest', []],
  ['vitest', ['--pool=threads', '--environment=jsdom']],
  ['jest', []],
])('traces the source under %s %j, and changes nothing that it reports', async (runner, options) => {
  const box = shop(runner);
  const bare = box.bare(...box.command, ...options);
  const traced = await box.log(['--trace', 't', NODE, ...box.command, ...options]);
  expect(bare.stdout + bare.stderr).toMatch(/2 failed.{2,3}4 passed/);
  for (const stream of ['stdout', 'stderr'])
    expect(withoutTimes(traced[stream])).toBe(withoutTimes(bare[stream]));

  const failed = box.calls().filter(({ test }) => test === 'checkout > takes a coupon');
  expect(failed.map(({ functionName, file, line }) => `${functionName} ${file}:${line}`)).toEqual([
    '(anonymous) src/checkout.test.ts:8',
    'checkout src/checkout.ts:12',
    ...Array(3).fill('(anonymous) src/checkout.ts:13'),
    'discount src/coupon.ts:3',
    'rate src/checkout.test.ts:4',
    'round src/checkout.ts:10',
  ]);
  expect(box.calls('owner')).toMatchObject([
    { test: 'checkout > names the owner of 7', params: [{ id: 7 }], error: { name: 'TypeError' } },
  ]);
  expect(
    box
      .calls('checkout')
      .slice(2)
      .map(({ params, test }) => `${params[0].id} ${test}`)
      .sort(),
  ).toEqual(['2 checkout > is slow', '3 checkout > is quick']);
});

it('records an async function once where it is compiled to a generator', async () => {
  const box = shop('jest', 'es2016');
  await box.log(['--trace', 't', NODE, ...box.command, '-t', 'is quick']);
  const calls = box.calls().filter(({ test }) => test === 'checkout > is quick');
  expect(calls.map(({ functionName }) => functionName).slice(0, 2)).toEqual(['(anonymous)', 'checkout']);
});

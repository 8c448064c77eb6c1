import { expect, it, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { shop } from './shop.js';
import { NODE, tracing } from './support.js';

const withoutTimes = (text) => text.replace(/ · [\d.]+ ms/g, '');

it('shows the path to a failed assertion and to a throw, and the arguments in get_recent_errors', async () => {
  const box = shop('jest');
  await box.log(['--trace', 't', NODE, ...box.command]);
  const { text, json } = await box.connect();
  const tree = await text('get_call_tree', { test: 'checkout › takes a coupon' });
  expect(tree).toContain(`
  checkout({id: 1043, coupon: "SPRING", prices: [40, 1, 1]}) → NaN · src/checkout.ts:12
    (anonymous)(41, 1) → 42 · ×3 · src/checkout.ts:13:36
    discount("SPRING") → undefined · src/coupon.ts:3`);

  const { errors } = await json('get_recent_errors');
  const [assertion, thrown] = ['toBe', 'Cannot read'].map((words) =>
    errors.find(({ text }) => text.includes(words)),
  );
  expect(await text('get_call_tree', { error: assertion.fingerprint })).toContain('discount("SPRING")');
  expect(await text('get_call_tree', { error: thrown.fingerprint })).toMatch(
    /\(id: 7\) threw .*\n {2}owner\(order: \{id: 7\}\) threw TypeError/,
  );
  expect(await text('get_recent_errors')).toContain('  | thrown in owner(order: {id: 7})');
});

it("puts a function's odd calls first, folds repeats, and tells where the time went", async () => {
  const box = tracing();
  await box.trace(
    'main.mjs',
    `const sleep = (ms) => new Promise((end) => setTimeout(end, ms));
const rate = (code) => ({ HALF: 0.5 })[code];
const price = (code) => 10 * rate(code.toUpperCase());
async function handle(code) { await sleep(10); try { price(code); } catch {} }
for (const code of ['half', 'spring', null, ...Array(5).fill('half')]) await handle(code);`,
  );
  const { text, json, call } = await box.connect();
  expect(withoutTimes(await text('get_call_tree', { function: 'price' }))).toBe(
    `app · run 1 · 8 calls of price: 6 number, 1 threw, 1 NaN
handle(code: null) → undefined · main.mjs:4
  price(code: null) threw TypeError: Cannot read properties of null (reading 'toUpperCase') · main.mjs:3

handle(code: "spring") → undefined · main.mjs:4
  price(code: "spring") → NaN · main.mjs:3
    rate("SPRING") → undefined

handle(code: "half") → undefined · main.mjs:4
  price(code: "half") → 5 · ×6 · main.mjs:3
    rate("HALF") → 0.5`,
  );
  const { functions } = await json('get_call_tree');
  expect(functions[0]).toMatchObject({ function: 'sleep', calls: 8 });
  expect(functions[0].self_ms).toBeGreaterThan(70);
  expect(functions.find((one) => one.function === 'handle').total_ms).toBeGreaterThan(functions[0].self_ms);

  const { trees } = await json('get_call_tree', { function: 'main.mjs:2', limit: 1 });
  expect((await box.cli(['calls', '--id', trees[0].id, '--depth', '0'])).stdout).toMatch(
    /^app.*\nhandle\(code: "spring"\).* 2 more below/,
  );
  expect(
    Buffer.byteLength(await text('get_call_tree', { function: 'price', max_bytes: 400 })),
  ).toBeLessThanOrEqual(400);
  for (const input of [{ function: 'price', test: 'x' }, { id: 'none' }, { error: 'none' }])
    expect(await call('get_call_tree', input)).toMatchObject({ isError: true });
});

it('counts every call of a hot function, and says that it keeps only some', async () => {
  const box = tracing();
  await box.trace('main.cjs', 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(20);');
  const { text, json } = await box.connect();
  expect((await json('get_call_tree')).functions).toMatchObject([{ function: 'fib', calls: 21891 }]);
  const reply = await text('get_call_tree', { function: 'fib' });
  expect(reply).toContain('21891 calls of fib, which is hot');
  expect(await text('traces_mongodb_aggregate', { pipeline: [{ $count: 'calls' }] })).toContain(
    'hot functions (fib)',
  );
  expect(Buffer.byteLength(reply)).toBeLessThan(1500);
});

it('gives no call of the code as it was before a reload', async () => {
  const box = tracing();
  box.write('main.cjs', 'const total = () => NaN;\ntotal();');
  box.start(LOGGER, ['--trace', 'app', NODE, '--watch', 'main.cjs']);
  const { call } = await box.connect();
  const says = (words) =>
    vi.waitFor(
      async () => expect((await call('get_call_tree', { function: 'total' })).text).toMatch(words),
      30_000,
    );
  await says(/→ NaN/);
  box.write('main.cjs', 'const total = () => 42;');
  await says(/build 2 · no calls of total since the reload/);
  box.write('main.cjs', 'const total = () => 42;\ntotal();');
  await says(/build 3 · 1 call of total: 1 number\ntotal\(\) → 42/);
});

it('names the cause of an empty answer', async () => {
  const box = tracing();
  await box.log(['--trace', 'app', NODE, '-p', '1']);
  const { text, json } = await box.connect();
  for (const tool of ['get_call_tree', 'traces_mongodb_find'])
    expect(await text(tool)).toMatch(/Run 1 of app .* had --trace, but nothing was traced.*node -e/);

  await box.trace('main.cjs', '(function main() {})();');
  const { note } = await json('traces_mongodb_find', { query: { $or: [{ functionName: 'main' }] } });
  expect(note).toBe('No document has the field "functionName". Did you mean "rawTrace.functionName"?');
  expect(await text('traces_mongodb_aggregate', { pipeline: [{ $match: { 'rawTrace.nme': 1 } }] })).toContain(
    'They have:',
  );
  expect(
    await json('traces_mongodb_find', { query: { 'rawTrace.functionName': 'other' } }),
  ).not.toHaveProperty('note');
});

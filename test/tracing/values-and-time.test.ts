import { expect, it, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { NODE, tracing } from './support.js';

it('gives a plain function the duration and outcome of its promise, and leaves that promise alone', async () => {
  const box = tracing();
  box.write(
    'main.mjs',
    `const later = (value) => new Promise((end) => setTimeout(end, 50, value));
    let made;
    function query() { return (made = later([1])); }
    function forgotten() { return later('unheard'); }
    function cached() { return made; }
    function refuse() { return Promise.reject(new Error('no')); }
    async function inner() { await later(); return new Error().stack.match(/at async/g).length; }
    function nested() { return later().then(inner); }
    const promise = query();
    console.log(promise === made, promise);
    (await promise).push('changed by the caller');
    console.log(await (async () => { const value = await nested(); return value; })());
    forgotten();
    await cached();
    await refuse().catch(() => {});
    process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
    refuse();`,
  );
  expect(await box.log(['--trace', 'app', NODE, 'main.mjs'])).toEqual(box.bare('main.mjs'));
  const [query] = box.calls('query');
  expect(query.result).toEqual([1]);
  expect(query.duration).toBeGreaterThan(45);
  expect(box.calls('forgotten')).toMatchObject([{ result: 'unheard' }]);
  expect(box.calls('cached')).toMatchObject([{ result: [1, 'changed by the caller'] }]);
  expect(box.calls('refuse')).toMatchObject([{ error: { message: 'no' } }, { error: { message: 'no' } }]);
});

it("hides a value where it came from, if it goes straight into a secret's name", async () => {
  const box = tracing();
  await box.trace(
    'main.mjs',
    `const raw = (end) => 'hunter' + end + '\\n';
    const read = (end) => raw(end).trim();
    const fetched = async () => { await new Promise((end) => setTimeout(end, 20)); return 'abc'; };
    const digits = () => 471100471;
    const login = (user, password) => user;
    const password = read('one');
    const settings = { apiKey: await fetched() };
    settings.secret = digits();
    login('ann', read('two'));
    read('shown');`,
  );
  const text = JSON.stringify(box.calls().map(({ params, result }) => [params, result]));
  expect(text).not.toMatch(/hunterone|huntertwo|abc|471100471/);
  expect(box.calls('read').at(-1).result).toBe('huntershown');
});

it("keeps a hot function's totals, its latest calls, its odd ones and all that threw", async () => {
  const box = tracing({ CONSOLE_TRACE_MAX_RECORDS: '2000' });
  const { stderr } = await box.trace(
    'main.cjs',
    `const half = (n) => { if (n % 20000 === 19999) throw new Error('odd ' + n); return n === 30000 ? undefined : n / 2; };
    const step = (n) => half(n);
    const bug = () => null;
    for (let n = 0; n < 50000; n++) try { step(n); } catch {}
    bug();`,
  );
  expect(stderr).toBe('');
  expect(box.calls('bug')).toHaveLength(1);
  const late = box.calls('half').filter(({ params }) => params[0] >= 200);
  expect(late.map(({ params }) => params[0]).sort()).toEqual([
    19999, 30000, 39999, 49995, 49996, 49997, 49998, 49999,
  ]);
  for (const { params, parent } of late) expect(parent).toMatchObject({ functionName: 'step', params });
  expect(box.traces().filter(({ action }) => action === 'functionSummary')).toMatchObject(
    Array(2).fill({ calls: 50000, threw: 2, duration: expect.any(Number) }),
  );
});

it('numbers the builds of a watched program, and tells anonymous functions apart', async () => {
  const box = tracing();
  const source = (factor) => `[1].map((n) => n * ${factor}).map((n) => n);`;
  box.write('main.cjs', source(2));
  box.start(LOGGER, ['--trace', 'app', NODE, '--watch', 'main.cjs']);
  const shown = () =>
    box
      .calls()
      .map(({ build, result, column }) => `${build} ${result} ${column}`)
      .sort();
  await vi.waitFor(() => expect(shown()).toHaveLength(2), 30_000);
  box.write('main.cjs', source(3));
  await vi.waitFor(() => expect(shown()).toEqual(['1 2 27', '1 2 9', '2 3 27', '2 3 9']), 30_000);
});

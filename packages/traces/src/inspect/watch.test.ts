import { parseConditions } from '@console-mcp/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { AgentHub } from './hub.js';
import { parsePath, Watch } from './watch.js';

it.each([
  ['order.items[0].qty', ['order', 'items', '0', 'qty']],
  [`this.#cart["unit price"]['a.b'][-1]`, ['this', '#cart', 'unit price', 'a.b', '-1']],
  ['größe', ['größe']],
  ...['total()', 'a[b]', 'a + 1', 'a..b', '[0]', '1', 'a;b', 'a["\\"]', ''].map((text) => [text, undefined]),
])('reads the path %s', (text, steps) => expect(parsePath(text)).toEqual(steps));

it('keeps the hits that meet its conditions, up to its limit', () => {
  const where = parseConditions('total=NaN order.id>1');
  const watch = new Watch(1, { file: '/a.js', line: 1, show: ['qty'], where, limit: 1 });
  for (const values of [
    [1, 5, 2],
    [2, '[NaN]', 1],
    [3, '[NaN]', 2],
    [4, '[NaN]', 3],
  ])
    watch.take({ time: 0, function: 'f', values });
  expect(watch.result()).toMatchObject({ hits: [{ values: { qty: 3 } }], unmatched: 2, unknown: [] });
});

it.each(['[not in scope]', '[Getter]'])(
  'names a condition on %s, and prefers the process that has the line',
  (value) => {
    const watch = new Watch(1, {
      file: '/a.js',
      line: 1,
      show: [],
      where: parseConditions('totl>1'),
      limit: 1,
    });
    watch.states.set({}, { state: 'not_loaded' }).set({}, { state: 'set' });
    watch.take({ time: 0, function: 'f', locals: {}, values: [value] });
    expect(watch.result()).toMatchObject({ state: 'set', hits: [], unknown: ['totl'] });
  },
);

it('stays for the whole time after the latest call', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const result = vi.spyOn(Watch.prototype, 'result');
  const hub = new AgentHub((hit) => hit);
  for (let call = 0; call < 3; call++) {
    void hub.watch(
      { file: '/a.js', line: 1, show: [], where: [], limit: 1 },
      0,
      new AbortController().signal,
    );
    await vi.advanceTimersByTimeAsync(4 * 60_000);
  }
  expect(result.mock.contexts).toHaveLength(3);
  expect(new Set(result.mock.contexts).size).toBe(1);
});

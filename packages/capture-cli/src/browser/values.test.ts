import { expect, it, onTestFinished, vi } from 'vitest';
import { Values } from './values.js';

const row = (n) => ({
  type: 'object',
  objectId: `${n}`,
  preview: { properties: [{ name: 'id', type: 'number', value: `${n}` }] },
});

it('sends a page that is behind no command for each object, and releases them all later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let endLoop;
  const answer = new Promise((resolve) => (endLoop = () => resolve({ result: { value: 'in full' } })));
  const sent = [];
  const values = new Values({ send: (method) => (sent.push(method), answer) });

  const flood = Array.from({ length: 50_000 }, (_, n) => values.show(row(n)));
  expect(await flood.at(-1)).toBe('{id: 49999}');
  expect(sent.length).toBeLessThan(1000);

  const error = values.show({ type: 'object', subtype: 'error', objectId: 'e', description: 'Error' });
  endLoop();
  expect(await error).toBe('in full');
  await vi.runAllTimersAsync();
  expect(sent.at(-1)).toBe('Runtime.releaseObjectGroup');
  expect(await values.show(row(1))).toBe('in full');
});

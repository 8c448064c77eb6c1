import { expect, it } from 'vitest';
import { templateOf, wordingOf } from './errors/template.js';
import { OutputRecorder } from './recorder.js';
import { memoizeMask } from './memoize.js';

it('masks once for texts that differ only in their ids', () => {
  const given: string[] = [];
  const mask = memoizeMask((text) => (given.push(text), text.replace(/\d[\w-]*/g, '#')));
  const ids = ['5f3a1c2e-1111-4222-8333-123456789abc', 'af3a1c2e-9111-4222-8333-12345678aabc'];
  expect(ids.map((id, at) => mask(`job ${at} lost ${id}`))).toEqual(['job # lost #', 'job # lost #']);
  expect(given).toHaveLength(1);
});

it('still tells apart the digits that count', () => {
  expect(templateOf('upstream returned 502', false)).not.toBe(templateOf('upstream returned 404', false));
  expect(templateOf('user1 is not defined', true)).not.toBe(templateOf('user2 is not defined', true));
  expect(wordingOf('ECONNREFUSED db:5432')).not.toBe(wordingOf('ECONNREFUSED db:6379'));
});

it('gives each repeat of a trace its own message and text', () => {
  const ids = [
    ['1001', '20002'],
    ['1002', '20003'],
    ['10033', '2004'],
    ['7f3a9c', '20005'],
  ];
  const traces = ids.map(
    ([job, cart]) =>
      `Traceback (most recent call last):\n  File "a.py", line 3, in run\n    go()\nKeyError: job ${job} of cart ${cart}`,
  );
  const recorder = new OutputRecorder();
  recorder.write('stderr', Buffer.from(`${traces.join('\n')}\n`), 0);
  const { errors } = recorder.finish({ code: 0, signal: null, stopped: false }, 1);
  expect(errors.map(({ message, text, lineIndex }) => [message, text, lineIndex])).toEqual(
    traces.map((trace, at) => [trace.split('\n')[3], trace, 4 * at]),
  );
});

import { describe, expect, it } from 'vitest';
import { detect } from '../fixtures/detect.js';

const TRACES = [
  [
    'Traceback (most recent call last):\n  File "/app/a.py", line 5, in f\n    d[k]\nKeyError: 7',
    'KeyError: 7',
    'a.py',
  ],
  ['TypeError: no cart\n    at f (/app/a.js:5:2)\n    at g (/app/b.js:9:1)', 'TypeError: no cart', 'a.js'],
  ['java.io.IOException: gone\n\tat shop.Disk.read(Disk.java:5)', 'java.io.IOException: gone', 'Disk.java'],
];
const behind = (header, text) => text.replace(/^/gm, header);

describe.each([
  '[INFO] ',
  '10:00:01 ERROR ',
  '[2026-03-03, 10:00:01 UTC] {subprocess.py:93} INFO - ',
  '[2026-03-03 10:00:01,100: WARNING/Worker-1] ',
  '[Tue Mar 03 10:00:01.5 2026] [wsgi:error] [pid 7] ',
  '03-03 10:00:01.100  1702  1702 W System.err: ',
])('behind %j on each line', (header) => {
  it.each(TRACES)('finds %j, and the error after it', (trace, message, file) => {
    expect(detect(`${behind(header, trace)}\n10:00:02 ERROR pool is empty`)).toMatchObject([
      { message, file, line: 5 },
      { message: 'pool is empty' },
    ]);
  });
});

it.each(TRACES)('takes %j in debug records for no error', (trace) => {
  expect(detect(behind('10:00:01 DEBUG ', trace))).toEqual([]);
});

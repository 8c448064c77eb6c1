import { expect, it } from 'vitest';
import { parseTime } from './time.js';

const NOW = Date.UTC(2026, 0, 5, 12);

it.each([
  ['15m', NOW - 900_000],
  ['1.5 hours ago', NOW - 5_400_000],
  ['7d', NOW - 7 * 86_400_000],
  ['2026-01-05T09:30:00.120Z', Date.UTC(2026, 0, 5, 9, 30, 0, 120)],
  ['2026-01-05 09:30+0100', Date.UTC(2026, 0, 5, 8, 30)],
  ['2026-01-05T09:30:00-05', Date.UTC(2026, 0, 5, 14, 30)],
  ['2026-01-05', new Date(2026, 0, 5).getTime()],
  ['2026-02-30', undefined],
  ['2026-13-01', undefined],
  ['2026-01-05T25:00', undefined],
  ['5', undefined],
  ['yesterday', undefined],
])('reads %s', (text, time) => {
  expect(parseTime(text, 'start', NOW)).toBe(time);
});

it('takes a date as an end to include that day', () => {
  expect(parseTime('2026-01-05', 'end', NOW)).toBe(new Date(2026, 0, 6).getTime() - 1);
});

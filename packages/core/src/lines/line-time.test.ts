import { describe, expect, it } from 'vitest';
import { parseLineTime } from './line-time.js';
import { TIME_FORMATS } from './time-formats.js';

const NOW = Date.parse('2026-06-01T12:00:00Z');

describe.each(TIME_FORMATS)('$name', ({ pattern, samples }) => {
  it.each(Object.entries(samples))('%s', (line, time) => {
    expect(line).toMatch(new RegExp(pattern));
    expect(parseLineTime(line, NOW)).toBe(Date.parse(time));
  });
});

it.each([
  '    at handle (server.js:12:9)',
  'The certificate expires at 2030-01-01T00:00:00Z',
  '2026-02-30 10:00:00 no such day',
  '2026-13-01 10:00:00 no such month',
  '2026-03-14 25:00:00 no such hour',
  '{"time":12,"order":1773480413589}',
  '{"expires_time":"2030-01-01T00:00:00Z"}',
  `${'a=b '.repeat(50_000)}1:23:45`,
])('finds no time in line %#', (line) => expect(parseLineTime(line, NOW)).toBeUndefined());

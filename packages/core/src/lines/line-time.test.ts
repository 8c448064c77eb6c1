import { describe, expect, it } from 'vitest';
import { parseLineTime } from './line-time.js';
import { LogClock } from './log-clock.js';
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

it("gives each of a log's lines the time that it has by itself", () => {
  const lines = TIME_FORMATS.flatMap(({ samples }) => Object.keys(samples))
    .filter((line) => !/3\/4\/2026|04\.03\./.test(line))
    .flatMap((line) => [
      line,
      line.replace(/(?<=:\d\d:)\d\d/, '07'),
      line.replace('.589', '.001'),
      line.replace('.589', '.5'),
      line.replace(' PM', ' AM').replace(/\+0(?=\d)/, '-0'),
      line.replace(/(?<=:\d\d:)\d\d/, '99'),
    ]);
  const clock = new LogClock(() => NOW);
  expect(lines.map(clock.timeOf)).toEqual(lines.map((line) => parseLineTime(line, NOW)));
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/apps.js';
import { storedEntries } from '../support/store-checks.js';
import { shell } from './support.js';

const field = (name) => readFileSync(join(ROOT, 'fixtures/field', name), 'utf8');
const local = (time) => `${time}.000Z`;

/** Imports and pipes the same bytes, and expects the same of both. */
async function store(content) {
  const box = shell();
  const imported = await box.cli(['import', '--name', 'file', box.write('a.log', content)]);
  const piped = await box.log(['pipe', '-'], { input: Buffer.from(content) });
  const read = async (process) =>
    (await storedEntries(box.logDir, { process })).map(({ timestamp, level, message }) => [
      timestamp,
      level,
      message,
    ]);
  const lines = await read('file');
  expect(await read('pipe')).toEqual(lines);
  return { box, lines, notes: [imported.stderr, piped.stderr] };
}

it('reads the lines inside envelopes', async () => {
  const { box, lines } = await store(field('docker-json-file.log'));
  expect(lines.map(([, level]) => level)).toEqual(['info', 'error', 'error', 'error']);
  const { errors } = JSON.parse((await box.cli(['errors', 'file', '--json'])).stdout);
  expect(errors.map(({ message, line }) => [message, line]).sort()).toEqual([
    ['TypeError: cart.lines is not iterable', 8],
    ['price feed went away', null],
  ]);
});

it.each([
  ['only a summary', 'cc -c cart.c\nmake: *** [all] Error 1\n'],
  ['an echo', 'TypeError: the cart has no lines\n    at sum (cart.js:2:3)\nERROR the cart has no lines\n'],
])('counts the errors that it will list, in a log with %s', async (_, content) => {
  const box = shell();
  expect((await box.cli(['import', box.write('a.log', content)])).stdout).toContain('with 1 distinct error');
  expect(JSON.parse((await box.cli(['errors', '--json'])).stdout).total).toBe(1);
});

it('reads a twelve-hour clock, and lets a later date settle day and month', async () => {
  const { lines, notes } = await store(`01/02/2026 13:00:00 first\n${field('twelve-hour-times.log')}`);
  const times = ['2026-01-02T13:00:00', '2026-12-28T11:58:08', '2026-12-28T13:20:10'];
  expect(lines.map(([time]) => time)).toEqual(times.map(local));
  expect(notes.join()).not.toContain('assumed');
});

it('says which was assumed where no date settles day and month', async () => {
  const { lines, notes } = await store('03/04/2026, 1:20:10 PM started\n');
  expect(lines[0][0]).toBe(local('2026-03-04T13:20:10'));
  for (const note of notes) expect(note).toContain('the month was assumed to come first');
});

it('reads a JSON array as its records, with their escapes spelt out', async () => {
  const records = [
    { time: '2026-03-01T10:00:00.000Z', level: 'info', msg: 'a "[b]", {c} for Zoë', list: [1, { a: 2 }] },
    { time: '2026-03-01T10:00:05.000Z', level: '50', msg: 'lost \\u00eb' },
  ];
  const { lines } = await store(JSON.stringify(records, null, 2).replace('ë', '\\u00eb'));
  expect(lines).toEqual(records.map((one, at) => [one.time, ['info', 'error'][at], JSON.stringify(one)]));
});

it('reads no-break spaces as spaces, lines that end in CR, and a heading', async () => {
  const { lines } = await store('heading\r2026-03-01\u00a010:00:02\u00a0ERROR\u00a0pasted\r');
  expect(lines.map(([time, level]) => [time, level])).toEqual(
    ['info', 'error'].map((level) => [local('2026-03-01T10:00:02'), level]),
  );
});

it('reads the Latin letters of UTF-16 that has no mark, and says how to get the others', async () => {
  const { lines, notes } = await store(Buffer.from('2026-03-01T10:00:02Z ERROR café\r\n', 'utf16le'));
  expect(lines).toMatchObject([['2026-03-01T10:00:02.000Z', 'error', expect.stringMatching(/café$/)]]);
  for (const note of notes) expect(note).toContain('iconv -f UTF-16LE');
});

import { expect, it } from 'vitest';
import { shapeOfLine } from '../counting/line-test.js';
import { fitsPattern } from './fit.js';
import { mergeShapes } from './merge.js';

function patternsOf(lines) {
  const patterns = mergeShapes(new Set(lines.map((line) => shapeOfLine(line))));
  for (const [shape, own] of patterns)
    for (const pattern of patterns.values())
      expect(fitsPattern(shape, pattern), `${shape} as ${pattern}`).toBe(pattern === own);
  return [...new Set(patterns.values())].sort();
}

it.each([
  '',
  '2026-01-05T09:30:00.123Z WARN ',
  '2026-01-05 09:30:00,123 - app.jobs - ERROR - ',
  '2026-01-05T09:30:00Z  INFO 1234 --- [pool-1-thread-2] c.e.demo.Leases   : ',
  '2026-01-05T09:30:00Z INFO alpha api[77]: ',
  'Jan  5 09:30:00 alpha jobs(pool)[4121]: ',
  '[Mon Jan 05 09:30:00 2026] [notice] ',
  '01-05 09:30:00.123  1702  2395 D Leases: ',
  'I0105 09:30:00.123456    1 main.go:12] ',
  '[09:30:00.123] INFO (4121): ',
  'WARNING:root:',
])('leaves out the header %j', (header) => {
  expect(shapeOfLine(`${header}lease on job-17 renewed by 10.0.0.7:80 after 12 ms`)).toBe(
    'lease on <*> renewed by <*> after <*>',
  );
});

it('takes the message of a record, or else its keys', () => {
  const lines = [
    '{"level":30,"msg":"sent 3 mails","to":"ann"}',
    'ts=1 msg="sent 4 mails"',
    '{"a":1,"b":{"c":2}}',
  ];
  expect(patternsOf(lines)).toEqual(['sent <*> mails', '{a, b.c}']);
});

it('finds the words that vary, and keeps outcomes apart', () => {
  const names = ['ann', 'bob', 'cy', 'dee', 'eve', 'flo'];
  const lines = names.flatMap((name, at) => [
    `lease on ${name} renewed by ${names[(at + 1) % 6]} after ${at}ms`,
    `backup of ${name} has finished`,
  ]);
  expect(patternsOf([...lines, 'backup of ann has failed', 'cache is warm', 'cache is cold'])).toEqual([
    'backup of <*> has finished',
    'backup of ann has failed',
    'cache is cold',
    'cache is warm',
    'lease on <*> renewed by <*> after <*>',
  ]);
});

it('finds again the lines of each pattern, and no others', () => {
  const lines = [
    ...['12', 'ready', 'connection 7', 'connection refused', 'x'.repeat(700)],
    ...['skipping a=1 c=2 (has extras)', 'skipping a=1 b=3 c=2 (has extras)'],
    ...['ann', 'bob', 'cy', 'dee'].map((name) => `the record info: Activity{1f3 ${name}}, is here`),
  ];
  expect(patternsOf(lines)).toContain('the record info: Activity{<*>}, is here');
});

const OTHERS = ['No such file in the cache', 'listening on 4000', 'No such city in any list'];

it.each([
  ['No such city % in list 3', ['Rome', 'New York', 'Rio de Janeiro']],
  ['No such city % in list 3', ['Rome', 'Oslo', 'Bern', 'Riga', 'Stoke on Trent', 'Santa Cruz de la Sierra']],
  ['No such city % in list 3', ['New York', 'New Delhi', 'New Orleans', 'São Paulo', '75001']],
  ['Cannot ship to %, so it waits', ['United States', 'Peru', 'South Africa']],
  ['Nobody is called %', ['Ann Lee', 'Bob', 'Cy van Dam']],
  ['% has no address', ['Ann Lee', 'Bob', 'Cy van Dam']],
  ["No product '%' in stock", ['tea', 'apple pie', 'a cup of hot milk']],
  ['The shelf has no % any more', ['tea', 'apple pie', 'hot milk', 'bread']],
  ['Cannot reach % today', ['eu.db.example.org', 'us.db.example.org']],
  ['Cannot reach %.', ['eu.db.example.org', 'us.db.example.org']],
  ['Cannot reach % today', ['eu.db.shop.cloud', 'us.db.shop.cloud']],
])('makes one pattern of %j with %j, in any order', (message, values) => {
  const lines = [...OTHERS, ...values.map((value) => `ERROR ${message.replace('%', value)}`)];
  const expected = [...patternsOf(OTHERS), message.replace(/[%3]/g, '<*>')].sort();
  expect(patternsOf(lines)).toEqual(expected);
  expect(patternsOf(lines.toReversed())).toEqual(expected);
});

it.each([
  [['Could not open the door', 'Could not read it', 'Could not parse a date', 'Could not send mail']],
  [['Loading the list of users', 'Saving the list of users', 'Now sorting the list of users']],
  [['the reply was Not Found', 'the reply was Connection Closed', 'the reply was Accepted']],
])('keeps apart the messages %j', (lines) => {
  expect(patternsOf(lines)).toEqual(lines.toSorted());
});

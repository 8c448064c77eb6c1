import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withoutEscapes } from './json-escapes.js';

const raw = String.raw;

it.each([
  [raw`{"a":"Zo\u00eb \ud83d\ude00"}`, '{"a":"Zoë 😀"}'],
  [raw`api | {"a":"b\u003d\u0027c\u0027\u0026d\/e"}`, `api | {"a":"b='c'&d/e"}`],
  [raw`{"a":"\u0022\u005c\u000a\\\u0022"}`, raw`{"a":"\"\\\n\\\""}`],
  [raw`{"a":"\u001b[1;31mred\u001B(B\u001b[m\u000f\u001b[2K"}`, '{"a":"red"}'],
  [raw`{"a":"\u001b]8;;https://a.test\u001b\\docs\u001b]8;;\u0007\n"}`, raw`{"a":"docs\n"}`],
  [raw`{"a":"{\"b\":\"\\u001b[31mc\\u003d\\u0022\"}"}`, raw`{"a":"{\"b\":\"c=\\\"\"}"}`],
  [raw`{"a":"\u001b]0;title","b":"\u001b"}`, raw`{"a":"","b":"\u001b"}`],
  [raw`    "url": "a\u0026b",`, '    "url": "a&b",'],
  ['{"MESSAGE":[27,91,49,109,195,171,34],"n":[1]}', raw`{"MESSAGE":"ë\"","n":[1]}`],
  ['{ "MESSAGE" : [ 97, 98', '{ "MESSAGE" : "ab'],
])('reads %s as %s', (line, read) => expect(withoutEscapes(line)).toBe(read));

it.each([
  '{"MESSAGE":[404,500]}',
  raw`expected "\u001b[31m" at \u00eb`,
  raw`{"a":"bad escape \\u003d in C:\\/x"}`,
  raw`{"a":"\u0000 \u200b \ud83d \u2028"}`,
])('leaves %s', (line) => expect(withoutEscapes(line)).toBe(line));

it('keeps JSON valid', () => {
  const piece = fc.constantFrom(
    ...'\x1b \\ \\ " {" / [ ] 1m ( \x07 \x0f u001b u0022 u005c ud83d 😀 a'.split(' '),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  const value = fc.oneof(
    text,
    text.map((inner) => JSON.stringify({ inner })),
  );
  const property = fc.property(value, value, (a, b) => {
    expect(Object.keys(JSON.parse(withoutEscapes(JSON.stringify({ a, b }))))).toEqual(['a', 'b']);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});

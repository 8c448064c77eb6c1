import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LogFileDecoder } from './log-file-decoder.js';

const TEXT = 'INFO café started\r\n数据库 😀 ready\n';
const PROSE = `café\n${'The server has started and is waiting for the connection to the database\n'.repeat(20)}`;
const utf16le = (text) => Buffer.from(text, 'utf16le');

function decode(bytes, step) {
  const decoder = new LogFileDecoder();
  const parts = [];
  for (let at = 0; at < bytes.length; at += step) parts.push(decoder.write(bytes.subarray(at, at + step)));
  return Buffer.concat([...parts, decoder.end()]).toString();
}

it.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-16 LE with a mark', utf16le(`\ufeff${TEXT}`), TEXT],
  ['UTF-16 BE with a mark', utf16le(`\ufeff${TEXT}`).swap16(), TEXT],
  ['English prose with one accent', Buffer.from(PROSE), PROSE],
  ['Latin-1', Buffer.from('déjà vu: größe é', 'latin1'), 'déjà vu: größe é'],
  ['Windows-1252', Buffer.from('\x93costs\x94 5 \x80\n', 'latin1'), '“costs” 5 €\n'],
  ['a stray zero', Buffer.from('one line\0 and then more\n'), 'one line\0 and then more\n'],
  ['nothing', Buffer.alloc(0), ''],
])('reads %s, however it is cut', (_, bytes, text) => {
  for (const step of [1, 2, 3, 7, 1000]) expect(decode(bytes, step)).toBe(text);
});

it.each(['up\n', 'first\nhalf'])("does not hold back a live stream's short first line in %j", (text) => {
  expect(Buffer.from(new LogFileDecoder().write(Buffer.from(text))).toString()).toBe(text);
});

it('never misreads UTF-8', () => {
  const text = fc.string({ unit: 'binary' }).map((any) => any.replaceAll('\ufeff', ''));
  const property = fc.property(text, fc.integer({ min: 1, max: 9 }), (any, step) => {
    expect(decode(Buffer.from(any), step)).toBe(any);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

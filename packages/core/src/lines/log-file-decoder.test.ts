import { expect, it } from 'vitest';
import { LogFileDecoder } from './log-file-decoder.js';

const TEXT = 'INFO café started\r\n数据库 😀 ready\n';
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
  ['UTF-16 LE', utf16le(TEXT), TEXT],
  ['UTF-16 LE with a mark', utf16le(`\ufeff${TEXT}`), TEXT],
  ['UTF-16 BE', utf16le(TEXT).swap16(), TEXT],
  ['UTF-16 BE with a mark', utf16le(`\ufeff${TEXT}`).swap16(), TEXT],
  ['UTF-16 with no ASCII but newlines', utf16le('数据库\n连接失败\n'), '数据库\n连接失败\n'],
  ['Latin-1', Buffer.from('déjà vu: größe é', 'latin1'), 'déjà vu: größe é'],
  ['Windows-1252', Buffer.from('\x93costs\x94 5 \x80\n', 'latin1'), '“costs” 5 €\n'],
  ['both mixed', Buffer.concat([Buffer.from(TEXT), Buffer.from('é\n', 'latin1')]), `${TEXT}é\n`],
  ['a stray zero', Buffer.from('one line\0 and then more\n'), 'one line\0 and then more\n'],
  ['nothing', Buffer.alloc(0), ''],
])('reads %s, however it is cut', (_, bytes, text) => {
  for (const step of [1, 2, 3, 7, 1000]) expect(decode(bytes, step)).toBe(text);
});

it.each(['up\n', 'first\nhalf'])("does not hold back a live stream's short first line in %j", (text) => {
  expect(Buffer.from(new LogFileDecoder().write(Buffer.from(text))).toString()).toBe(text);
});

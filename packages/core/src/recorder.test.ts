import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseLineTime } from './lines/line-time.js';
import { OutputRecorder } from './recorder.js';
import { KnownSecrets } from './redact/known-secrets.js';
import { LineRedactor, RULES } from './redact/redact.js';

const OK = { code: 0, signal: null, stopped: false };
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

function record(writes, options) {
  const recorder = new OutputRecorder(options);
  for (const [source, text] of writes) recorder.write(source, Buffer.from(text), 1000);
  return recorder;
}
const texts = (lines) => lines.map(({ text }) => text);

it('keeps the order of two streams, and their unfinished lines apart', () => {
  const writes = [
    ['stdout', 'one\nthr'],
    ['stderr', 'two\n'],
    ['stdout', 'ee\n'],
    ['stderr', 'four\n'],
  ];
  const { lines } = record(writes).finish(OK, 2000);
  expect(lines.map(({ source, text }) => `${source} ${text}`)).toEqual([
    'stdout one',
    'stderr two',
    'stdout three',
    'stderr four',
  ]);
});

it('redacts a token that is split over writes, also while its line is unfinished', () => {
  const recorder = record([['stdout', `using ${TOKEN.slice(0, 20)}`]]);
  const { partialLines } = recorder.drain(2000);
  expect(texts(partialLines)).toEqual([expect.stringMatching(/^using/)]);
  expect(partialLines[0].text).not.toContain('a1B2');
  recorder.write('stdout', Buffer.from(`${TOKEN.slice(20)}\n`), 2000);
  expect(texts(recorder.drain(3000).lines)).toEqual(['using [REDACTED]']);
  expect(texts(record([['stdout', TOKEN]], { redact: false }).finish(OK, 2000).lines)).toEqual([TOKEN]);
});

it('leaves no half of a token at the end of a line that is cut', () => {
  const [{ text }] = record([['stdout', `${'. '.repeat(32_758)}${TOKEN}\n`]]).finish(OK, 2000).lines;
  expect(text.slice(-80)).toMatch(/\[line cut: 20 more characters\]$/);
  expect(text.slice(-80)).not.toContain('a1B2');
});

it('redacts a private key on a screen that is still being drawn', () => {
  const body = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
  const recorder = record([['pty', `\x1b[?1049h-----BEGIN PRIVATE KEY-----\r\n${body}\r\n${body}\r\n:`]]);
  const { partialLines } = recorder.drain(2000);
  expect(partialLines.length).toBeGreaterThan(2);
  expect(texts(partialLines).join()).not.toContain('MIIEv');
});

it('takes stderr for an error only under the simple rule', () => {
  const level = (levels) => record([['stderr', 'ready\n']], { levels }).finish(OK, 2000).lines[0].level;
  expect([level('auto'), level('simple')]).toEqual(['info', 'error']);
});

it("gives a line its own time, or else the previous line's", () => {
  const output = 'banner\n2026-03-14T09:26:53Z first\n  more\n';
  const { lines } = record([['stdout', output]], { timeOf: (text) => parseLineTime(text, 0) }).finish(
    OK,
    2000,
  );
  const own = Date.parse('2026-03-14T09:26:53Z');
  expect(lines.map(({ time }) => time)).toEqual([1000, own, own]);
});

it.each([
  ['ordinary lines', '\x1b[2J\x1b[Hready\r\n', false],
  ['an empty alternate screen', '\x1b[?1049h\x1b[H  \r\n\x1b[?1049lready\r\n', false],
  ['a pane', '\x1b[?1049h\x1b[3;20HError: x\x1b[?1049l', true],
  ['whole lines', '\x1b[?1049h\r\nError: x\r\n', true],
])('tells whether a full-screen program drew text, after %s', (_, output, expected) => {
  expect(record([['pty', output]]).wasFullScreen).toBe(expected);
});

it('redacts a flood as it would each line, wherever the bytes are cut', () => {
  const secrets = new KnownSecrets();
  secrets.addVariable('DB_PASSWORD', 'öl-8char');
  const samples = RULES.flatMap((rule) => [...rule.samples, ...rule.counterSamples])
    .map((sample) => sample.replace(/[«»]/g, ''))
    .filter((sample) => !sample.includes('\\/'));
  const line = fc.oneof(
    fc.constantFrom(...samples),
    fc.constantFrom('', '✓ 数 😀', 'password:', '  hunter2', '--token', 'ready\n'.repeat(250) + 'ready'),
    fc.nat(6).map((length) => `${'x'.repeat(length)}öl-8char`),
  );
  const property = fc.property(fc.array(line, { minLength: 1 }), fc.nat(300), (lines, size) => {
    const printed = lines.join('\n').split('\n');
    const bytes = Buffer.from(printed.map((text) => `\x1b[2m${text}\x1b[0m\r\n`).join(''));
    const recorder = new OutputRecorder({ secrets });
    for (let at = 0; at < bytes.length; at += size + 1)
      recorder.write('pty', bytes.subarray(at, at + size + 1), 0);
    const stored = texts(recorder.finish(OK, 1).lines);
    const alone = new LineRedactor(secrets);
    expect(stored).toEqual(printed.map((text) => alone.line(text)));
    expect(stored.join()).not.toContain('8char');
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

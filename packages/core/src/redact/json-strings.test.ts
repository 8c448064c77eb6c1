import { describe, expect, it } from 'vitest';
import { OutputRecorder } from '../recorder.js';
import { KnownSecrets } from './known-secrets.js';
import { RULES } from './redact.js';

const KEY = ['BEGIN', 'END'].map((edge) => `-----${edge} PRIVATE KEY-----`);
const SAMPLES = [
  ...RULES.flatMap((rule) => rule.samples).filter((sample) => !sample.includes('\\/')),
  'login failed \x1b[31mpassword\x1b[0m=«hunter2hunter2»',
  'password\t= «hunter2»',
  'db:\n  password: |\n    «two words»\n  host: db',
  'password:\n  «hunter2»\nuser: ann',
  'deploy\n--api-key\n«abc123»\nnow',
  '- name: DB_PASSWORD\n  value: «two words»\n- name: DB_HOST\n  value: db',
  'using «a"known&value»',
];

function store(output) {
  const secrets = new KnownSecrets();
  secrets.addVariable('DB_PASSWORD', 'a"known&value');
  const recorder = new OutputRecorder({ secrets });
  recorder.write('stdout', Buffer.from(output), 0);
  const { lines, partialLines } = recorder.drain(1000);
  const texts = (some) => some.map(({ text }) => text);
  return { partial: texts(partialLines), lines: texts(lines) };
}
const stored = (records) => store(records.map((record) => `${record}\n`).join('')).lines;
const json = JSON.stringify;
/** As Gson and Go write it. */
const htmlSafe = (value) =>
  json(value).replace(/[=&'<>]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
const docker = (text) => json({ log: `${text}\r\n`, stream: 'stdout' });

describe.each([
  ['Docker', docker, ({ log }) => log.slice(0, -2)],
  [
    'go test',
    (text) => htmlSafe({ Action: 'output', Output: `${text}\n` }),
    ({ Output }) => Output.slice(0, -1),
  ],
  ['the journal', (text) => json({ _PID: '7', MESSAGE: [...Buffer.from(text)] }), ({ MESSAGE }) => MESSAGE],
  ['a logger in Docker', (text) => docker(htmlSafe({ msg: text })), ({ log }) => JSON.parse(log).msg],
])('in a record of %s', (_, wrap, open) => {
  const through = (texts) => stored(texts.map(wrap)).map((line) => open(JSON.parse(line)));
  const printed = SAMPLES.map((sample) => sample.replace(/[«»]/g, ''));
  const right = SAMPLES.map((sample) => sample.replace(/«.*?»/g, '[REDACTED]').replace(/\x1b\[\d+m/g, ''));

  it('a text is redacted as it is when bare', () => {
    expect(printed.flatMap((text) => through([text]))).toEqual(right);
  });

  it('so is a text with a record for each line', () => {
    expect(printed.map((text) => through(text.split('\n')).join('\n'))).toEqual(right);
  });

  it('so is a private key', () => {
    const body = Array(12).fill('MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj');
    expect(through([KEY[0], ...body, KEY[1]])).toEqual([KEY[0], ...body.fill('[REDACTED]'), KEY[1]]);
  });

  it('a harmless line stays', () => {
    // The record as a whole is redacted too, and there a line's indentation does not show it to be code.
    const harmless = RULES.flatMap((rule) => rule.counterSamples).filter((text) => !text.startsWith(' '));
    expect(harmless.flatMap((text) => through([text]))).toEqual(harmless);
  });
});

it('reads the lines of any string', () => {
  expect(stored([json({ config: 'password:\n  hunter2\nuser: ann' })])).toEqual([
    json({ config: 'password:\n  [REDACTED]\nuser: ann' }),
  ]);
});

it("passes over another stream's record between a name and its value", () => {
  const other = json({ log: 'ready\n', stream: 'stderr' });
  expect(stored([docker('--token'), other, docker('abc123')]).slice(1)).toEqual([
    other,
    docker('[REDACTED]'),
  ]);
});

it('joins a line that two records share', () => {
  const records = (...parts) => parts.map((Output) => json({ Output }));
  expect(stored(records('password=', 'hunter2\n', 'ok\n'))).toEqual(
    records('password=', '[REDACTED]\n', 'ok\n'),
  );
  expect(stored(records('token=abc123', 'ready'))).toEqual(records('token=[REDACTED]', 'ready'));
});

it('redacts a record that is unfinished, or cut', () => {
  const coloured = docker('\x1b[31mpassword\x1b[0m=hunter2');
  expect(store(coloured.slice(0, coloured.indexOf('ter2'))).partial).toEqual(['{"log":"password=[REDACTED]']);
  expect(store(`${docker('password:')}\n{"stream":"stdout","log":"  hun`).partial).toEqual([
    '{"stream":"stdout","log":"  [REDACTED]',
  ]);
  const [cut] = stored([docker(`\x1b[31mpassword\x1b[0m=hunter2, ${'. '.repeat(40_000)}`)]);
  expect(cut).toMatch(/^\{"log":"password=\[REDACTED\], .*more characters\]$/);
});

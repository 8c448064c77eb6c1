import { describe, expect, it } from 'vitest';
import { LineRedactor, redact } from './redact.js';

const SAMPLES = [
  'db:\n  password: |\n    «two words»\n\n    «more: here»\n  host: db',
  '- api_key: >-\n    «abc123»\n  name: shop',
  'password:\n  «hunter2»\nuser: ann',
  '{\n  "apiKeys": [\n    "«one1»",\n    "«two2»"\n  ],\n  "id": "7"\n}',
  "[\n  'deploy',\n  '--password',\n  '«two words»',\n  '--verbose'\n]",
  "[\n  'deploy', '--token',\n  '«abc123»', 'now'\n]",
  "['deploy',\n '--password',\n '«hunter2»']",
  'args:\n- --password\n- «two words»\n- --verbose',
  'deploy\n--api-key\n«abc123»\nnow',
  'argv[9]=--password\nargv[10]=«hunter2»\nargv[11]=now',
  '  --password \\\n  «hunter2» \\\n  now',
  'env:\n- name: DB_PASSWORD\n  value: «two words»\n- name: DB_HOST\n  value: db',
  '  - name: API_TOKEN\n    value: |\n      «abc»\n  - name: PORT\n    value: "80"',
  '{\n  "Name": "/shop/db/password",\n  "Type": "SecureString",\n  "Value": "«a\\"b»"\n}',
  "  {\n    name: 'STRIPE_KEY',\n    value: '«9f8e7d6c5b4a39281706»'\n  }",
];
const COUNTER_SAMPLES = [
  'description: |\n  the password is asked for',
  'Error: invalid token:\n    parse.js',
  'credentials:\n  user: ann\n  file: a',
  'error: unknown option --password\nusage',
  '  --password\n          Ask for one\n  --token\n  --verbose',
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: x\n- name: HOST\n  value: db',
  '{\n  "name": "password",\n  "value": null\n}',
  '{\n  "password": [\n    "is too short"\n  ]\n}',
];

describe.each([
  ['bare', () => ''],
  ['behind a runner', () => 'api-1  | '],
  ['behind times', (line) => `2026-01-02T03:04:05.${95 + line}Z `],
])('%s', (_, prefix) => {
  const behind = (text) =>
    text
      .split('\n')
      .map((line, index) => prefix(index) + line)
      .join('\n');

  it.each(SAMPLES)('redacts %j', (sample) => {
    const expected = behind(sample.replace(/«.*?»/g, '[REDACTED]'));
    expect(redact(behind(sample.replace(/[«»]/g, '')))).toBe(expected);
    expect(redact(expected)).toBe(expected);
  });

  it.each(COUNTER_SAMPLES)('leaves %j', (sample) => {
    expect(redact(behind(sample))).toBe(behind(sample));
  });
});

it("passes over another program's lines, and hides a value that is unfinished", () => {
  const redactor = new LineRedactor();
  const lines = ['[api] password: |', '[web]   ready'];
  expect(lines.map((line) => redactor.line(line))).toEqual(lines);
  expect(redactor.partial('[api]   hun')).toBe('[api]   [REDACTED]');
});

it('stops waiting for a value after eight lines of other programs', () => {
  const after = (count) => {
    const redactor = new LineRedactor();
    redactor.lines(['[api] password: |', ...Array(count).fill('[web]   ready')]);
    return redactor.line('[api]   hunter2');
  };
  expect(after(7)).toBe('[api]   [REDACTED]');
  expect(after(8)).toBe('[api]   hunter2');
});

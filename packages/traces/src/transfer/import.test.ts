import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '@console-mcp/storage';
import { expect, it, onTestFinished } from 'vitest';
import { exportTraces } from './export.js';
import { importTraces } from './import.js';

function open(options = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'trace-import-'));
  const store = openStore({ dir, ...options });
  onTestFinished(() => {
    store.close();
    rmSync(dir, { recursive: true });
  });
  return store.traces;
}

const line = (rawId, fields = {}) =>
  `${JSON.stringify({ rawId, parentId: null, children: [], rawTrace: { id: rawId, action: 'functionCall', timestamp: 1, ...fields } })}\n`;
const many = (count) => Array.from({ length: count }, (_, index) => line(`n${index}`));
const textOf = (traces, selection) =>
  [...exportTraces(traces, selection)].map((each) => JSON.stringify(each));

const ODD_LINES = [
  '{"_id":{"$oid":"65a1b2c3d4e5f60718293a4b"},"rawTrace":{"value":"é😀","action":"new","id":"other"},"children":["z","gone"],"rawId":"a"}',
  '{"rawId":"b","parentId":"a","process_name":"api","process_id":7,"rawTrace":{"action":"x","timestamp":1.5,"functionName":null,"__proto__":1}}',
  '{"rawId":"c","process_id":"seven","rawTrace":{"action":"x","timestamp":"today","variableName":"","children":3},"action":0}',
];

it('keeps each document exactly as it came, however the input is cut', async () => {
  const traces = open();
  const bytes = Buffer.from(`\ufeff${ODD_LINES.join('\r\n\r\n')}`);
  expect(
    await importTraces(
      traces,
      [...bytes].map((byte) => Uint8Array.of(byte)),
    ),
  ).toEqual({ added: 3, skipped: 0 });
  expect(textOf(traces)).toEqual(ODD_LINES);
  expect(textOf(traces, { process: 'api', runId: 7, since: 1, until: 2 })).toEqual([ODD_LINES[1]]);
  expect(await importTraces(traces, [bytes])).toEqual({ added: 0, skipped: 3 });
});

it('redacts by form and by name, unless told not to', async () => {
  const lines = [
    line('a', { params: [{ password: 'hunter2', hasPassword: true }, 'postgres://ann:hunter2@db/shop'] }),
    line('b', { variableName: 'apiKey', value: 'hunter2' }),
    line('c', { source: 'req.body.password', value: 'hunter2' }),
    line('d', { variableName: 'max_tokens', value: 512 }),
    line('e', { result: { name: 'DB_PASSWORD', value: 'hunter2' } }),
  ];
  const [redacted, plain] = [open(), open()];
  await importTraces(redacted, lines);
  await importTraces(plain, lines, { redact: false });
  expect(textOf(redacted).join()).not.toContain('hunter2');
  expect(textOf(redacted).join()).toMatch(/"hasPassword":true.*"apiKey".*"value":512/);
  expect(textOf(plain)).toEqual(lines.map((each) => each.trim()));
});

it('hides the arguments and results that recording would have hidden', async () => {
  const traces = open();
  await importTraces(traces, [
    line('a', { paramNames: ['password', 'user'], params: ['hunter2', 'ann'] }),
    line('b', { paramNames: ['name', 'value'], params: ['Authorization', 'hunter2'] }),
    line('c', { paramNames: ['id', '...password'], params: [7, 'hunter2', 'hunter2'] }),
    line('d', { functionName: 'getToken', result: 'hunter2' }),
    line('e', { functionName: 'checkPassword', result: true, params: [['--password', 'hunter2', '-v']] }),
  ]);
  const hidden = '[REDACTED]';
  expect([...exportTraces(traces)].map(({ rawTrace }) => rawTrace)).toMatchObject([
    { paramNames: ['password', 'user'], params: [hidden, 'ann'] },
    { params: ['Authorization', hidden] },
    { params: [7, hidden, hidden] },
    { result: hidden },
    { result: true, params: [['--password', hidden, '-v']] },
  ]);
});

it.each([
  ['{"rawId":', 'not valid JSON'],
  ['[]', 'expected object'],
  ['{"rawId":5,"rawTrace":{"action":"x"}}', 'rawId'],
  [line('x', { functionName: ['a'] }), 'rawTrace.functionName'],
  [line('x', { value: JSON.parse('['.repeat(200) + ']'.repeat(200)) }), '100 levels'],
  ['x'.repeat(16_000_001), 'longer than'],
])('names a bad line and stores nothing (%#)', async (bad, reason) => {
  const traces = open();
  await importTraces(traces, [line('n0')]);
  await expect(importTraces(traces, [...many(5500), '\n', bad])).rejects.toThrow(
    new RegExp(`^Line 5502 .*${reason}`),
  );
  expect(textOf(traces)).toHaveLength(1);
  expect(await importTraces(traces, many(3))).toEqual({ added: 2, skipped: 1 });
});

it('hides an import until it ends, and refuses a second one meanwhile', async () => {
  const traces = open();
  async function* input() {
    yield* many(5001);
    expect(textOf(traces)).toEqual([]);
    await expect(importTraces(traces, many(1))).rejects.toThrow('Another import');
  }
  await importTraces(traces, input());
  expect(textOf(traces)).toHaveLength(5001);
});

it('refuses what does not fit under the size cap, and keeps what was there', async () => {
  const traces = open({ maxMb: 1 });
  await importTraces(traces, [line('kept')]);
  await expect(importTraces(traces, many(30_000))).rejects.toThrow('CONSOLE_LOG_MAX_MB');
  expect(textOf(traces)).toEqual([line('kept').trim()]);
});

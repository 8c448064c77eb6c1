import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyBatch } from '@console-mcp/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openStore } from '../store.js';
import { openWriter } from '../write/writer.js';

const HOUR = 3600_000;
const NO_OUTPUT = emptyBatch();

function open(limits = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'trace-store-'));
  const writer = openWriter({ dir, ...limits });
  const store = openStore({ dir });
  onTestFinished(() => {
    vi.useRealTimers();
    writer.close();
    store.close();
    rmSync(dir, { recursive: true });
  });
  const run = writer.startRun({ name: 'api', command: 'node api.js' });
  const all = () => [...store.traces.scan({})].map((trace) => trace.read('all'));
  return { dir, writer, store, run, all };
}

function call(rawId, parentId = null, fields = {}) {
  return { rawId, parentId, rawTrace: { id: rawId, action: 'functionCall', timestamp: 5, ...fields } };
}

it('lists children in the order of the calls, however they arrive', () => {
  const { run, all } = open();
  run.appendTraces([call('a-10', 'a-1'), call('a-2', 'a-1', { timestamp: 6 })]);
  run.appendTraces([call('a-9', 'a-1'), call('a-1', null, { functionName: 'main', params: [1] })]);
  expect(all().at(-1)).toEqual({
    ...call('a-1', null, { functionName: 'main', params: [1] }),
    children: ['a-9', 'a-10', 'a-2'],
    process_name: 'api',
    process_id: run.id,
  });
});

it('replaces an open call when it ends', () => {
  const { run, all } = open();
  run.appendTraces([call('a', null, { open: true })]);
  run.appendTraces([call('a', null, { result: null })]);
  expect(all().map(({ rawTrace }) => rawTrace)).toEqual([call('a', null, { result: null }).rawTrace]);
});

it('prunes by when traces were stored, and keeps a run while it has any', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { writer, store, run, all } = open({ maxAgeHours: 3 });
  const after = async (hours) => {
    vi.setSystemTime(Date.now() + hours * HOUR);
    while (writer.maintain(100));
    return [all().map(({ rawId }) => rawId), await store.listNames('process')];
  };
  run.appendTraces([call('old', null, { open: true })]);
  run.appendTraces([call('old')]);
  expect(await after(2)).toEqual([['old'], ['api']]);
  run.appendTraces([call('new')]);
  run.finish(NO_OUTPUT, { code: 0, signal: null, stopped: false }, Date.now());
  expect(await after(2)).toEqual([['new'], ['api']]);
  expect(await after(2)).toEqual([[], []]);
});

it('keeps an endless run under the size cap by dropping its oldest traces', () => {
  const { dir, run, all } = open({ maxMb: 2 });
  const count = 30_000;
  for (let start = 0; start < count; start += 500) {
    run.appendTraces(
      Array.from({ length: 500 }, (_, n) => call(`n${start + n}`, null, { result: 'x'.repeat(100) })),
    );
  }
  const ids = all().map(({ rawId }) => rawId);
  expect(ids.length).toBeGreaterThan(3000);
  expect([ids[0], ids.at(-1)]).toEqual([`n${count - ids.length}`, `n${count - 1}`]);
  expect(statSync(join(dir, 'console_logs.db')).size).toBeLessThan(2 * 2 ** 20);
});

it('discards the traces with their run', () => {
  const { run, all } = open();
  run.appendTraces([call('a')]);
  run.discard();
  expect(all()).toEqual([]);
});

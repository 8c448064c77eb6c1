import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { batch, errorAt, scratchStore, SUCCESS } from '../../../storage/test/scratch.js';
import { openStore, openWriter } from '@console-mcp/storage';
import { runTool } from '../index.js';

const FAILURE = { code: 1, signal: null, stopped: false };
const wait = (store, { signal, ...input } = {}) =>
  runTool(
    'wait_for_log',
    { process: 'app', timeout_seconds: 20, ...input },
    { store, signal, cwd: '/', env: {} },
  );

describe('wait', () => {
  it('without a cursor, finds the pattern in the latest build but not an error from before the call', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['boom', 'ready'], { errors: [errorAt(0, 'e')] }));
    expect(await wait(store, { pattern: 'READY' })).toMatchObject({
      outcome: 'matched',
      entries: [{ message: 'ready' }],
    });
    run.append(
      batch(['restarting'], {
        rebuilds: [{ lineIndex: 2, time: Date.now(), end: { time: Date.now(), outcome: 'unknown' } }],
      }),
    );
    expect((await wait(store, { pattern: 'ready', timeout_seconds: 0.05 })).outcome).toBe('timeout');
  });

  it('gives events in their order, each once', async () => {
    const { store, start } = scratchStore();
    const run = start();
    let cursor = await store.cursorNow({});
    run.append(batch(['ready 1', 'boom', 'ready 2'], { errors: [errorAt(1, 'e')] }));
    run.finish(batch(), SUCCESS, Date.now());
    const outcomes = [];
    for (let call = 0; call < 5; call++) {
      const result = await wait(store, { pattern: 'ready', cursor, timeout_seconds: 0 });
      outcomes.push(result.outcome);
      cursor = result.cursor;
    }
    expect(outcomes).toEqual(['matched', 'error', 'matched', 'exited', 'timeout']);
  });

  it('reports a run that has ended, with its matches and errors', async () => {
    const { store, record } = scratchStore();
    record('app', ['done', 'boom'], { errors: [errorAt(1, 'e')] });
    expect(await wait(store, { pattern: 'done' })).toMatchObject({
      outcome: 'exited',
      entries: [{ message: 'done' }],
      errors: [{ fingerprint: 'e' }],
    });
  });

  it('waits for a first run, and for the next one after a cursor', async () => {
    const { store, record } = scratchStore();
    const first = wait(store, { pattern: 'one' });
    await sleep(20);
    record('app', ['one']);
    expect((await first).outcome).toBe('matched');
    const second = wait(store, { cursor: await store.cursorNow({}) });
    record('other', ['x']);
    const { id } = record('app', ['two']);
    expect(await second).toMatchObject({ outcome: 'exited', run: { id } });
  });

  it('calls a failure with no recognised error an exit', async () => {
    const { store, start } = scratchStore();
    const run = start();
    const waiting = wait(store);
    run.finish(batch(['bye'], { errors: [errorAt(0, 'last', { fromExit: true })] }), FAILURE, Date.now());
    expect(await waiting).toMatchObject({ outcome: 'exited', errors: [{ fingerprint: 'last' }] });
  });

  it.each(
    [
      ['a tail', (store) => store.tail({ process: 'app' })],
      ['the errors', (store) => store.errorFacts({ since: 0 })],
      ['a wait', (store) => wait(store)],
      ['a wait after a cursor', (store) => wait(store, { cursor: 'c2' })],
    ].flatMap(([name, read]) => [
      [name, false, read],
      [`${name}, read-only,`, true, read],
    ]),
  )('waits for the next run after the cursor of %s that showed a run as lost', async (_, readOnly, read) => {
    const { dir, record, index } = scratchStore();
    const store = openStore({ dir, readOnly });
    onTestFinished(() => store.close());
    const doomed = openWriter({ dir });
    doomed.startRun({ name: 'app', command: 'app' }).append(batch(['up']));
    doomed.close();
    const waiting = wait(store, { cursor: (await read(store)).cursor, pattern: 'again' });
    await sleep(50);
    // This records the loss, at a position after the cursor.
    index();
    record('app', ['again']);
    expect((await waiting).outcome).toBe('matched');
  });

  it('gives the error that begins on the matching line', async () => {
    const { store, start } = scratchStore();
    const run = start();
    const waiting = wait(store, { pattern: 'boom' });
    await sleep(20);
    run.append(batch(['boom'], { errors: [errorAt(0, 'e')] }));
    expect(await waiting).toMatchObject({ outcome: 'matched', errors: [{ fingerprint: 'e' }] });
  });

  it('lets other work run, and can be cancelled, while it reads what is stored', async () => {
    const { store, start } = scratchStore();
    start().append(batch([...Array.from({ length: 2000 }, () => 'hay'), 'needle']));
    let now = 0;
    const slowClock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
    onTestFinished(() => slowClock.mockRestore());
    const controller = new AbortController();
    setImmediate(() => controller.abort());
    await expect(wait(store, { pattern: 'needle', signal: controller.signal })).rejects.toThrow(/abort/);
    expect((await wait(store, { pattern: 'needle' })).outcome).toBe('matched');
  });

  it('matches a prompt that has no newline', async () => {
    const { store, start } = scratchStore();
    const run = start();
    const waiting = wait(store, { pattern: 'continue?' });
    run.append(batch([], { partialLines: ['Continue? '] }));
    expect(await waiting).toMatchObject({ outcome: 'matched', entries: [{ id: null, partial: true }] });
  });
});

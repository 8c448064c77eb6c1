import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { batch, errorAt, scratchStore, SUCCESS } from '../../test/scratch.js';
import { openSqlite } from '../database/sqlite.js';
import { openWriter } from '../index.js';

const MB = 2 ** 20;
const noise = (count, label = 'line') =>
  Array.from({ length: count }, () => `${label} ${randomBytes(60).toString('hex')}`);
const messages = async (store, query = {}) =>
  (await store.tail({ lines: 1000, ...query })).entries.map(({ message }) => message);

describe('retention', () => {
  it('prunes by age, as the dry run said, and gives the space back', async () => {
    const { store, record, index } = scratchStore();
    record('old', noise(40_000), { errors: [errorAt(0, 'e')] });
    index();
    const before = store.statistics().bytes_on_disk;
    await sleep(5);
    const dry = await store.prune({ maxAgeHours: 1e-9, dryRun: true });
    expect(dry).toEqual({ lines: 40_000, runs: 1, traces: 0, complete: true });
    expect(store.statistics().lines).toBe(40_000);
    expect(await store.prune({ maxAgeHours: 1e-9 })).toEqual(dry);
    expect(store.statistics()).toMatchObject({ lines: 0, runs: 0 });
    expect(store.statistics().bytes_on_disk).toBeLessThan(before / 10);
    expect(await store.countErrors({})).toBe(0);
  });

  it('counts the traces that it prunes', async () => {
    const { store, start } = scratchStore();
    const call = (id) => ({
      rawId: id,
      parentId: null,
      rawTrace: { id, action: 'functionCall', timestamp: 5 },
    });
    start().appendTraces([call('a'), call('b')]);
    await sleep(5);
    expect((await store.prune({ maxAgeHours: 1e-9, dryRun: true })).traces).toBe(2);
    expect((await store.prune({ maxAgeHours: 1e-9 })).traces).toBe(2);
  });

  it('tries again when it finds the write lock held', async () => {
    const { dir, store, record } = scratchStore();
    record('app', ['old']);
    await sleep(5);
    const holder = openSqlite(join(dir, 'console_logs.db')).exec('BEGIN IMMEDIATE');
    setImmediate(() => holder.close());
    expect((await store.prune({ maxAgeHours: 1e-9 })).lines).toBe(1);
  });

  it('goes on past a damaged chunk, which only its readers meet', async () => {
    const { dir, store, record, index } = scratchStore();
    record('damaged', ['needle one']);
    openSqlite(join(dir, 'console_logs.db')).exec("UPDATE chunk_data SET text = x'ffff'").close();
    record('sound', ['needle two']);
    index();
    expect(store.statistics().unindexed_chunks).toBe(0);
    expect((await store.search({ query: 'needle' })).entries).toMatchObject([{ message: 'needle two' }]);
    await expect(store.tail({ process: 'damaged' })).rejects.toThrow(/is damaged/);
  });

  it('keeps empty runs while a first-generation file has lines to give them', async () => {
    const { dir, store, record } = scratchStore();
    record('app', []);
    expect(store.statistics().runs).toBe(1);
    const other = openSqlite(join(dir, 'console_logs.db'));
    const copy = (lines) => {
      const ids = { runs: 1, summaries: 0 };
      const state = { backup: 'old.db', last: { ...ids, lines: 9 }, copied: { ...ids, lines } };
      other.prepare("INSERT OR REPLACE INTO settings VALUES ('upgrade', ?)").run(JSON.stringify(state));
    };
    await sleep(5);
    copy(0);
    expect((await store.prune({ maxAgeHours: 1e-9 })).runs).toBe(0);
    copy(9);
    expect((await store.prune({ maxAgeHours: 1e-9 })).runs).toBe(1);
    other.close();
  });

  it('leaves no large WAL behind once the index is built', () => {
    const { dir, record, index } = scratchStore();
    record('app', noise(40_000));
    const walBytes = () => statSync(join(dir, 'console_logs.db-wal')).size;
    expect(walBytes()).toBeGreaterThan(MB);
    index();
    expect(walBytes()).toBeLessThanOrEqual(MB / 2);
  });

  it('goes by when a line was stored, not by its own time', async () => {
    const { store, record } = scratchStore();
    record('import', [{ text: 'from 1970', time: 1000 }]);
    expect((await store.prune({ maxAgeHours: 1 })).lines).toBe(0);
  });

  it('lets a live run go on when its open chunk is pruned, and never reuses an id', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['first']));
    const { cursor } = await store.tail();
    await sleep(5);
    expect(await store.prune({ maxAgeHours: 1e-9 })).toMatchObject({ lines: 1, runs: 0 });
    run.append(batch(['second']));
    expect(await messages(store)).toEqual(['second']);
    expect(await messages(store, { after: cursor })).toEqual(['second']);
    expect((await store.listRuns()).runs).toMatchObject([{ status: 'running', lines: 1 }]);
  });

  it('holds the size cap during one endless run, keeping the newest lines', async () => {
    const { store, start, writer } = scratchStore({ maxMb: 3 });
    const run = start();
    for (let round = 0; round < 150; round++) {
      run.append(batch(noise(1000, `round${round}x`), { errors: [errorAt(round * 1000, 'e')] }));
      writer.maintain(5);
      expect(store.statistics().bytes_on_disk).toBeLessThan(3.3 * MB);
    }
    expect(store.statistics().lines).toBeGreaterThan(10_000);
    expect((await store.search({ query: 'round149x', limit: 2000 })).entries).toHaveLength(1000);
    expect((await store.search({ query: 'round5x' })).entries).toEqual([]);
    expect((await store.search({ query: 'round0x' })).entries).not.toEqual([]);
  });

  it('saves a limit only when it is configured', async () => {
    const { dir, store, record } = scratchStore();
    record('app', ['x']);
    openWriter({ dir, maxAgeHours: 1e-7 }).close();
    await sleep(5);
    while (store.maintain(100));
    expect(store.configure({ maxAgeHours: 1e-7 }).too_old).toEqual({ lines: 1, runs: 1, traces: 0 });
    while (store.maintain(100));
    expect(store.statistics()).toMatchObject({ lines: 0, max_age_hours: 1e-7, max_mb: 1024 });
  });

  it('makes many short runs of one process give way before a smaller one', async () => {
    const { store, record } = scratchStore({ maxMb: 2 });
    record('quiet', noise(2500));
    for (let round = 0; round < 100; round++) record('loop', noise(400));
    expect((await store.listRuns({ process: 'quiet' })).runs).toMatchObject([{ lines: 2500 }]);
    expect((await store.listRuns({ process: 'loop' })).total).toBeLessThan(60);
  });

  it('refuses a run that may not evict, and leaves the older logs', async () => {
    const { store, start, record } = scratchStore({ maxMb: 2 });
    record('kept', ['precious']);
    const run = start('import', { evict: false });
    expect(() => {
      for (let round = 0; round < 100; round++) run.append(batch(noise(1000)));
      run.finish(batch(), SUCCESS, 0);
    }).toThrow(/does not fit under the size cap of 2 MB/);
    run.discard();
    expect(await messages(store)).toEqual(['precious']);
  });
});

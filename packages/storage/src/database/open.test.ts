import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { batch, scratchStore } from '../../test/scratch.js';
import { openStore, openWriter, storeOptionsFromEnv } from '../index.js';
import migrations from './migrations.json' with { type: 'json' };

describe('the database', () => {
  it('embeds the migrations as drizzle-kit wrote them', () => {
    const folder = new URL('../../drizzle/', import.meta.url);
    const files = readdirSync(folder).filter((name) => name.endsWith('.sql'));
    expect(migrations).toEqual(
      files.map((name) => ({ name: name.slice(0, -4), sql: readFileSync(new URL(name, folder), 'utf8') })),
    );
  });

  it.runIf(process.platform !== 'win32')('is for its owner only', () => {
    const dir = join(scratchStore().dir, 'inner');
    const writer = openWriter({ dir });
    writer.startRun({ name: 'app', command: 'app' }).append(batch(['x']));
    const names = ['.', ...readdirSync(dir, { recursive: true })];
    expect(names.length).toBeGreaterThan(4);
    expect(names.filter((name) => statSync(join(dir, name)).mode & 0o077)).toEqual([]);
    writer.close();
  });

  it.each([
    ['PRAGMA user_version = 99', /format 99, which is newer/],
    ['PRAGMA user_version = 0', /not a Console MCP database/],
  ])('is refused and left as it is after %s', async (statement, message) => {
    const dir = join(scratchStore().dir, 'inner');
    const file = join(dir, 'console_logs.db');
    openWriter({ dir }).close();
    new Sqlite(file).exec(statement).close();
    const before = readFileSync(file);
    expect(() => openWriter({ dir, maxMb: 5 })).toThrow(message);
    await expect(openStore({ dir, readOnly: true }).listRuns()).rejects.toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('is not created by a read-only store, which notices when it appears or is replaced', async () => {
    const { dir: parent } = scratchStore();
    const dir = join(parent, 'inner');
    const store = openStore({ dir, readOnly: true });
    expect((await store.listRuns()).total).toBe(0);
    expect(readdirSync(parent)).not.toContain('inner');
    for (const name of ['first', 'second']) {
      rmSync(dir, { recursive: true, force: true });
      const writer = openWriter({ dir });
      writer.startRun({ name, command: name });
      expect((await store.listRuns()).runs).toMatchObject([{ name, status: 'running' }]);
      writer.close();
      expect((await store.listRuns()).runs).toMatchObject([{ name, status: 'lost' }]);
    }
    store.close();
  });

  it("packs a quiet run's lines into one chunk that keeps its id", () => {
    const { store, start } = scratchStore();
    const run = start();
    const page = () => store.pageChunks({ limit: 5, offset: 0, order: 'asc' }).chunks;
    run.append(batch(['0']));
    const [{ id }] = page();
    for (let line = 1; line < 502; line++) run.append(batch([String(line)]));
    expect(page().map((chunk) => [chunk.id, chunk.text.split('\n').length])).toEqual([
      [id, 500],
      [id + 1, 2],
    ]);
  });

  it('names a bad limit', () => {
    expect(() => storeOptionsFromEnv({ CONSOLE_LOG_MAX_MB: 'lots' })).toThrow(
      'CONSOLE_LOG_MAX_MB is "lots". It takes a number above 0.',
    );
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '@console-mcp/storage';
import { brotliDecompressSync, inflateRawSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';

/** Every stored line, read without the index. */
export async function storedEntries(logDir, filter = {}) {
  const store = openStore({ dir: logDir, readOnly: true });
  const entries = [];
  for await (const batch of store.streamLines(filter)) entries.push(...batch);
  store.close();
  return entries;
}

export async function storedLines(logDir, filter = {}) {
  return (await storedEntries(logDir, filter)).map(({ message }) => message);
}

/** The database is whole and, once fully indexed, a search for each query gives what a scan gives. */
export async function expectSoundStore(logDir, queries) {
  const store = openStore({ dir: logDir });
  while (store.maintain(1000));
  const lines = await storedLines(logDir);
  expect(store.statistics()).toMatchObject({ lines: lines.length, unindexed_chunks: 0 });
  store.close();
  for (const query of queries) {
    const expected = lines.filter((line) => line.toLowerCase().includes(query.toLowerCase()));
    expect(await storedLines(logDir, { query: `"${query}"`, mode: 'literal' }), query).toEqual(expected);
  }
  const sqlite = new Sqlite(join(logDir, 'console_logs.db'));
  expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(sqlite.pragma('foreign_key_check')).toEqual([]);
  sqlite.close();
}

/** Checks that lines which begin with their numbers from 0 are in order, with each gap marked. Gives how many there were. */
export function countInOrder(lines) {
  let next = 0;
  for (const line of lines) {
    if (line.startsWith('[console-logger: ')) next += Number(/(\d+) lines? dropped/.exec(line)?.[1] ?? 0);
    else expect(parseInt(line)).toBe(next++);
  }
  return next;
}

/** The bytes of every file, the WAL among them, and every value of every table, with blobs inflated. */
export function decodeStore(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const parts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
  const database = new Sqlite(join(dir, 'console_logs.db'), { readonly: true });
  try {
    const tables = database
      .prepare(`SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0`)
      .pluck()
      .all();
    for (const table of tables) {
      const values = database.prepare(`SELECT * FROM "${table}"`).raw().all().flat();
      parts.push(...values.map((value) => (Buffer.isBuffer(value) ? inflated(value) : String(value))));
    }
  } finally {
    database.close();
  }
  return parts.join('\n').toLowerCase();
}

function inflated(blob) {
  try {
    return ((blob[0] & 7) === 7 ? brotliDecompressSync : inflateRawSync)(blob).toString('latin1');
  } catch {
    return blob.toString('latin1');
  }
}

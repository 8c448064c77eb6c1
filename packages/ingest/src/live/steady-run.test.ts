import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSqlite } from '../../../storage/src/database/sqlite.js';
import { batch, scratchStore, SUCCESS } from '../../../storage/test/scratch.js';
import { SteadyRun } from './steady-run.js';

const numbered = (from, count) =>
  Array.from(
    { length: count },
    (_, at) => `GET /cart/${((from + at) * 2654435761) % 1e9} took ${from + at} ms`,
  );

async function textsOf(store) {
  const { entries } = await store.search({ order: 'oldest', limit: 100_000 });
  return entries.map(({ message }) => message);
}

describe('prepared lines', () => {
  it.each([
    ['nothing', () => {}],
    ['the loss of the open chunk', (other) => other.exec("UPDATE chunks SET state = 'sealed'")],
    ['a lock', (other) => other.exec('BEGIN IMMEDIATE')],
  ])('are stored whole after %s', async (_, disturb) => {
    const { dir, store } = scratchStore();
    const run = new SteadyRun({ dir }, { name: 'app', command: 'app' });
    const other = openSqlite(join(dir, 'console_logs.db'));
    run.append(batch(numbered(0, 30)), Date.now());
    for (const from of [30, 1230]) expect(run.prepare(batch(numbered(from, 1200)).lines)).toBe(true);
    disturb(other);
    run.append(batch(numbered(2430, 5)), Date.now());
    other.close();
    run.append(batch(numbered(2435, 5)), Date.now(), SUCCESS);
    expect(run.catchUp()).toBe(true);
    run.close();
    expect(await textsOf(store)).toEqual(numbered(0, 2440));
    expect(store.statistics()).toMatchObject({ lines: 2440 });
  });

  it('are due sooner under a small size cap', () => {
    const run = new SteadyRun({ dir: scratchStore().dir, maxMb: 2 }, { name: 'app', command: 'app' });
    expect(run.prepare(batch(numbered(0, 2000)).lines)).toBe(false);
    run.close();
  });
});

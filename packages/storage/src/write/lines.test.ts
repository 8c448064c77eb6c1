import { statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { batch, scratchStore, SUCCESS } from '../../test/scratch.js';

const numbered = (from, count) =>
  Array.from(
    { length: count },
    (_, at) => `GET /cart/${((from + at) * 2654435761) % 1e9} took ${from + at} ms`,
  );

async function readAll(store, query = {}) {
  const { entries } = await store.search({ ...query, order: 'oldest', limit: 100_000 });
  return entries;
}
const textsOf = async (store, query = {}) => (await readAll(store, query)).map(({ message }) => message);

describe('a chunk that grows', () => {
  it('reads as if it had been written at once, before and after it is indexed', async () => {
    const line = fc.record({
      text: fc.string({ unit: fc.constantFrom(...'ab1 "\\\n\0é数', '\ud800'), maxLength: 300, size: 'max' }),
      level: fc.constantFrom('info', 'error'),
      source: fc.constantFrom('stdout', 'stderr'),
      time: fc.double({ min: 0, max: 2e12, noNaN: true }),
    });
    const described = async (store, process) =>
      (await readAll(store, { process })).map((it) => [it.message, it.level, it.source, it.timestamp]);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(line, { maxLength: 4 }), { minLength: 25 }), async (commits) => {
        const { store, start, record, index, close } = scratchStore();
        record('whole', commits.flat());
        const expected = await described(store, 'whole');
        expect(expected).toHaveLength(commits.flat().length);
        const run = start('grown');
        for (const lines of commits) run.append(batch(lines));
        expect(await described(store, 'grown')).toEqual(expected);
        run.finish(batch(), SUCCESS, Date.now());
        index();
        expect(await described(store, 'grown')).toEqual(expected);
        close();
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it('has its newest line found, indexed and forgotten', async () => {
    const { store, start, index } = scratchStore();
    const [kept, scrubbed] = [start('kept'), start('scrubbed')];
    for (const text of ['one', 'two', 'a giraffe']) kept.append(batch([text]));
    for (const text of ['one', 'two', 'key hunter2hunter2']) scrubbed.append(batch([text]));
    expect(await textsOf(store, { query: 'giraffe' })).toEqual(['a giraffe']);
    kept.finish(batch(), SUCCESS, Date.now());
    index();
    expect(await textsOf(store, { query: 'giraffe' })).toEqual(['a giraffe']);
    await store.forget('hunter2hunter2');
    scrubbed.append(batch(['four']));
    expect(await textsOf(store, { process: 'scrubbed' })).toEqual(['one', 'two', 'key [REDACTED]', 'four']);
  });

  it('writes under 8 kB for each line', () => {
    const { dir, start } = scratchStore();
    const walBytes = () => statSync(join(dir, 'console_logs.db-wal')).size;
    const run = start();
    run.append(batch(numbered(0, 200)));
    const before = walBytes();
    for (const text of numbered(200, 100)) run.append(batch([text]));
    expect((walBytes() - before) / 100).toBeLessThan(8000);
  });
});

import { describe, expect, it } from 'vitest';
import { batch, errorAt, scratchStore, SUCCESS } from '../../test/scratch.js';

const HOUR = 3600_000;

function statuses(store, query = {}) {
  const { errors } = store.recentErrors({ since: Date.now() - HOUR, ...query });
  return errors.map(({ fingerprint, status, count }) => `${fingerprint} ${status} ×${count}`);
}

describe('error groups', () => {
  it('compares the latest run with the earlier ones, and lists what still occurs first', () => {
    const { store, record } = scratchStore();
    record('app', ['a', 'b'], { errors: [errorAt(0, 'gone'), errorAt(1, 'stays')] });
    record('app', ['b', 'c'], { errors: [errorAt(0, 'stays'), errorAt(1, 'fresh')] });
    expect(statuses(store)).toEqual(['stays recurring ×2', 'fresh new ×1', 'gone not_seen ×1']);
  });

  it('compares runs within one name and project', () => {
    const { store, start } = scratchStore();
    start('app', { project: 'shop' }).finish(batch(['a'], { errors: [errorAt(0, 'e')] }), SUCCESS, 0);
    start('app', { project: 'blog' }).finish(batch(['fine']), SUCCESS, 0);
    expect(statuses(store)).toEqual(['e new ×1']);
    expect(statuses(store, { project: 'blog' })).toEqual([]);
  });

  it('takes the latest rebuild as the boundary, and a cursor before that', () => {
    const { store, start } = scratchStore();
    const run = start();
    const boundary = store.tail().position;
    run.append(
      batch(['broken', 'reloading'], {
        errors: [errorAt(0, 'e')],
        rebuilds: [{ lineIndex: 1, time: Date.now(), end: { time: Date.now(), outcome: 'unknown' } }],
      }),
    );
    expect(statuses(store)).toEqual(['e not_seen ×1']);
    expect(statuses(store, { boundary })).toEqual(['e new ×1']);
  });

  it('counts the period asked for, yet lists what a live build broke on long ago', () => {
    const { store, start } = scratchStore();
    const run = start();
    const time = Date.now() - 5 * HOUR;
    run.append(
      batch(
        [
          { text: 'a', time },
          { text: 'b', time },
        ],
        { errors: [errorAt(0, 'old', { time }), errorAt(1, 'both', { time })] },
      ),
    );
    run.append(batch(['b'], { errors: [errorAt(2, 'both')] }));
    expect(statuses(store)).toEqual(['both new ×1', 'old new ×1']);
    run.finish(batch(), SUCCESS, Date.now());
    expect(statuses(store)).toEqual(['both new ×1']);
  });

  it('shows an open error at once, and counts it once when it closes under another fingerprint', () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['Traceback'], { openErrors: [errorAt(0, 'draft')] }));
    expect(statuses(store)).toEqual(['draft new ×1']);
    const boundary = store.tail().position;
    run.append(batch(['KeyError'], { errors: [errorAt(0, 'final')] }));
    expect(statuses(store, { boundary })).toEqual(['final not_seen ×1']);
  });

  it('counts an open occurrence before the cursor of a wait', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['a'], { openErrors: [errorAt(0, 'e')] }));
    const after = store.tail().position;
    run.append(batch(['a'], { openErrors: [errorAt(0, 'e'), errorAt(1, 'e')] }));
    const { errors } = await store.wait({ process: 'app', after, timeoutMs: 0 });
    expect(errors).toMatchObject([{ status: 'recurring', count: 1 }]);
  });

  it('puts an error that is recognised late after any cursor that has not seen it', () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['src/a.js']));
    const { position, entries } = store.tail();
    run.append(batch(['  1:1 error'], { errors: [errorAt(0, 'late')] }));
    expect(store.recentErrors({ since: 0, boundary: position }).errors).toMatchObject([
      { status: 'new', log_id: entries[0].id },
    ]);
  });

  it('gives each process its own most frequent errors, across its projects', () => {
    const { store, start, record } = scratchStore();
    const errorsOf = (text) => ({ errors: [...text].map((letter, index) => errorAt(index, letter)) });
    record('api', [...'abbcccdddd'], errorsOf('abbcccdddd'));
    start('api', { project: 'shop' }).finish(batch([...'eeeee'], errorsOf('eeeee')), SUCCESS, Date.now());
    record('web', ['a'], errorsOf('a'));
    record('web', ['fine']);
    record('quiet', ['fine']);
    const tops = store.activity({ since: 0 }).map(({ name, error_groups, top_errors }) => {
      return [name, error_groups, ...top_errors.map(({ fingerprint, status }) => `${fingerprint} ${status}`)];
    });
    expect(tops).toEqual([
      ['quiet', 0],
      ['web', 1, 'a not_seen'],
      ['api', 5, 'e new', 'd new', 'c new'],
    ]);
  });

  it('counts the distinct errors past the limit in one group', () => {
    const { store, record } = scratchStore();
    const lines = Array.from({ length: 2500 }, (_, index) => `e${index}`);
    record('app', lines, { errors: lines.map((text, index) => errorAt(index, text)) });
    const [{ error_groups: total, top_errors: errors }] = store.activity({ since: 0 });
    expect(total).toBe(2001);
    expect(errors[0]).toMatchObject({
      count: 500,
      message: expect.stringContaining('More than 2,000 distinct errors'),
    });
  });
});

import { describe, expect, it } from 'vitest';
import { batch, errorAt, scratchStore, SUCCESS } from '../../../storage/test/scratch.js';
import { runTool } from '../index.js';

const HOUR = 3600_000;

const ask = (store, input = {}, tool = 'get_recent_errors') =>
  runTool(tool, input, { store, cwd: '/', env: {} });

async function statuses(store, input) {
  const { errors } = await ask(store, input);
  return errors.map(({ fingerprint, status, count }) => `${fingerprint} ${status} ×${count}`);
}

describe('error groups', () => {
  it('compares the latest run with the earlier ones, and lists what still occurs first', async () => {
    const { store, record } = scratchStore();
    record('app', ['a', 'b'], { errors: [errorAt(0, 'gone'), errorAt(1, 'stays')] });
    record('app', ['b', 'c'], { errors: [errorAt(0, 'stays'), errorAt(1, 'fresh')] });
    expect(await statuses(store)).toEqual(['fresh new ×1', 'stays recurring ×2', 'gone not_seen ×1']);
  });

  it('compares runs within one name and project', async () => {
    const { store, start } = scratchStore();
    start('app', { project: 'shop' }).finish(batch(['a'], { errors: [errorAt(0, 'e')] }), SUCCESS, 0);
    start('app', { project: 'blog' }).finish(batch(['fine']), SUCCESS, 0);
    expect(await statuses(store)).toEqual(['e new ×1']);
    expect(await statuses(store, { project: 'blog' })).toEqual([]);
  });

  it('does not call an error fixed because an earlier release headed it differently', async () => {
    const { store, record } = scratchStore();
    const at = (line: number, message: string) => ({ file: 'worker.rb', line, message });
    const traits = { format: 'Ruby', from: 0, to: 0, step: 0 };
    record('app', ['a', 'b', 'c'], {
      errors: [
        errorAt(0, 'reworded', at(2, 'KeyError: email')),
        errorAt(1, 'numbered', at(5, 'no cart [place 2 in this file]')),
        errorAt(2, 'gone', at(9, 'no order')),
      ],
    });
    record('app', ['a', 'b'], {
      errors: [
        errorAt(0, 'key', { ...at(2, 'key not found: :email'), traits }),
        errorAt(1, 'cart', { ...at(6, 'no cart'), traits }),
      ],
    });
    expect(await statuses(store)).toEqual(['key recurring ×2', 'cart recurring ×2', 'gone not_seen ×1']);
  });

  it('takes the latest rebuild as the boundary, and a cursor before that', async () => {
    const { store, start } = scratchStore();
    const run = start();
    const cursor = await store.cursorNow({});
    run.append(
      batch(['broken', 'reloading'], {
        errors: [errorAt(0, 'e')],
        rebuilds: [{ lineIndex: 1, time: Date.now(), end: { time: Date.now(), outcome: 'unknown' } }],
      }),
    );
    expect(await statuses(store)).toEqual(['e not_seen ×1']);
    expect(await statuses(store, { cursor })).toEqual(['e new ×1']);
  });

  it('counts the period asked for, yet lists what a live build broke on long ago', async () => {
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
    expect(await statuses(store, { hours: 1 })).toEqual(['both new ×1', 'old new ×1']);
    run.finish(batch(), SUCCESS, Date.now());
    expect(await statuses(store, { hours: 1 })).toEqual(['both new ×1']);
    expect((await ask(store, { hours: 1 })).outside).toBe(1);
    expect(await statuses(store)).toContain('old new ×1');
  });

  it('counts a failure before the period that only summaries told of', async () => {
    const { store, record } = scratchStore();
    const time = Date.now() - 5 * HOUR;
    const hints = ['make', 'npm'].map((name, at) =>
      errorAt(at, name, { time, traits: { role: 'summary', format: name, from: at, to: at, step: 0 } }),
    );
    record('app', ['a', 'b'], { hints });
    expect(await ask(store, { hours: 1 })).toMatchObject({ total: 0, outside: 1 });
  });

  it('shows an open error at once, and counts it once when it closes under another fingerprint', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['Traceback'], { openErrors: [errorAt(0, 'draft')] }));
    expect(await statuses(store)).toEqual(['draft new ×1']);
    const cursor = await store.cursorNow({});
    run.append(batch(['KeyError'], { errors: [errorAt(0, 'final')] }));
    expect(await statuses(store, { cursor })).toEqual(['final not_seen ×1']);
  });

  it('counts an open occurrence before the cursor of a wait', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['a'], { openErrors: [errorAt(0, 'e')] }));
    const cursor = await store.cursorNow({});
    run.append(batch(['a'], { openErrors: [errorAt(0, 'e'), errorAt(1, 'e')] }));
    const { errors } = await ask(store, { process: 'app', cursor, timeout_seconds: 0 }, 'wait_for_log');
    expect(errors).toMatchObject([{ status: 'recurring', count: 1 }]);
  });

  it('puts an error that is recognised late after any cursor that has not seen it', async () => {
    const { store, start } = scratchStore();
    const run = start();
    run.append(batch(['src/a.js']));
    const { cursor, entries } = await store.tail();
    run.append(batch(['  1:1 error'], { errors: [errorAt(0, 'late')] }));
    expect((await ask(store, { cursor })).errors).toMatchObject([{ status: 'new', log_id: entries[0].id }]);
  });

  it('gives each process its own errors, across its projects', async () => {
    const { store, start, record } = scratchStore();
    const errorsOf = (text) => ({ errors: [...text].map((letter, index) => errorAt(index, letter)) });
    start('api', { project: 'blog' }).finish(batch([...'abb'], errorsOf('abb')), SUCCESS, Date.now());
    start('api', { project: 'shop' }).finish(batch([...'eeeee'], errorsOf('eeeee')), SUCCESS, Date.now());
    record('web', ['a'], errorsOf('a'));
    record('web', ['fine']);
    record('quiet', ['fine']);
    const tops = (await ask(store, {}, 'get_log_summary')).processes.map(
      ({ name, error_groups, top_errors }) => {
        return [
          name,
          error_groups,
          ...top_errors.map(({ fingerprint, status }) => `${fingerprint} ${status}`),
        ];
      },
    );
    expect(tops).toEqual([
      ['quiet', 0],
      ['web', 1, 'a not_seen'],
      ['api', 3, 'e new', 'a new', 'b new'],
    ]);
  });

  it('keeps the first and the newest distinct errors past the limit, and says so', async () => {
    const { store, record } = scratchStore();
    const lines = Array.from({ length: 2500 }, (_, index) => `e${index}`);
    record('app', lines, { errors: lines.map((text, index) => errorAt(index, text)) });
    const { total, dropped, errors } = await ask(store);
    expect([total, dropped]).toEqual([2000, 500]);
    expect(errors.map(({ fingerprint }) => fingerprint)).toContain('e2499');
  });
});

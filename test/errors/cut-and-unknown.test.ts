import { describe, expect, it } from 'vitest';
import { FIXED, PRICES, project } from './unwrapped.js';

const HIDDEN = { showsExit: false };
const STANDS = [
  { status: 'new', checked: false, note: expect.stringMatching(/was cut; run it without the pipe/) },
];

describe('a run whose exit is unknown', () => {
  it('reads as neither passed nor failed, and reports nothing if it is clean', async () => {
    const box = project({
      'job.js': 'console.log("could not find a cache, building one"); console.log("done")',
    });
    await box.run('node job.js', HIDDEN);
    await box.run('node job.js', HIDDEN);
    expect(await box.text('get_recent_errors')).toMatch(
      /^No errors recognised .*run 2, ended \(exit unknown\)/,
    );
    expect((await box.json('list_processes')).processes[0]).toMatchObject({
      status: 'ended',
      exit_code: null,
    });
    expect(await box.text('compare_runs')).toMatch(/run 2 \(exit unknown, .*the same output/);
    expect((await box.json('get_log_summary')).processes).toMatchObject([
      { failed_runs: 0, error_groups: 0 },
    ]);
  });

  it('has the errors of a failed run, and proves a test by its totals', async () => {
    const [box, known] = [project(PRICES), project(PRICES)];
    await box.run('npm test', HIDDEN);
    await known.run('npm test');
    const messages = async (of) => (await of.errors()).map(({ message }) => message);
    expect(await messages(box)).toEqual(await messages(known));
    box.write('price.js', FIXED);
    await box.run('npm test', HIDDEN);
    expect(await box.errors()).toMatchObject([{ status: 'not_seen', checked: true }]);
  });

  it('does not show that a program ran to its end, and is not the last passing run', async () => {
    const box = project({ 'job.js': 'null.id' });
    await box.run('node job.js', HIDDEN);
    await box.run('node job.js');
    expect((await box.errors()).map(({ in_passing_run }) => in_passing_run)).toEqual([undefined]);
    box.write('job.js', 'process.exit(3)');
    await box.run('node job.js', HIDDEN);
    expect(await box.errors()).toMatchObject([
      { checked: false, note: expect.stringContaining('the exit of run 3 is unknown') },
    ]);
  });

  it('points to findings that only a failed exit would have made errors', async () => {
    const box = project({ 'lint.js': `console.log("a.py:1:1: 'os' imported but unused"); process.exit(1)` });
    await box.run('node lint.js', HIDDEN);
    expect(await box.text('get_recent_errors')).toContain('but 1 line looks like a failure');
  });

  it('reports nothing that passing tests logged', async () => {
    const logs = `require('node:test').test('logs', () => console.error('ERROR payment declined'));`;
    const box = project({ ...PRICES, 'price.test.js': logs });
    await box.run('npm test', HIDDEN);
    expect(await box.errors()).toEqual([]);
  });
});

describe('a cut run', () => {
  it.each([
    ['head -3', STANDS],
    ['grep rounds', STANDS],
    ['grep doubles', [{ status: 'not_seen', checked: true }]],
    ['tail -8', [{ status: 'not_seen', checked: true }]],
  ])('behind %s proves only what it holds', async (pipe, verdict) => {
    const box = project(PRICES);
    await box.run('npm test');
    box.write('price.js', FIXED);
    await box.run('npm test', { pipe });
    expect(await box.errors()).toMatchObject(verdict);
  });

  it('leaves a test standing whose failure it lacks, and does not call it flaky', async () => {
    const box = project(PRICES);
    await box.run('npm test');
    await box.run('npm test', { pipe: 'grep ℹ' });
    const failures = (await box.errors()).filter(({ process_id }) => process_id === 1);
    expect(failures).toMatchObject(STANDS);
    expect(failures[0].note).not.toContain('flaky');
  });

  it.each([
    ['null.id', [{ status: 'not_seen', checked: true }]],
    ['console.log("ERROR payment declined")', STANDS],
  ])('with exit 0 rules out a crash, but no logged error: %s', async (program, verdict) => {
    const box = project({ 'job.js': program });
    await box.run('node job.js');
    box.write('job.js', 'console.log("done")');
    await box.run('node job.js', { pipe: 'tail -1', showsExit: true });
    expect(await box.errors()).toMatchObject(verdict);
  });

  it('is said to be cut wherever a reply tells what is absent', async () => {
    const box = project({ 'job.js': 'console.log("seeded\\ndone")' });
    await box.run('node job.js');
    await box.run('node job.js', { pipe: 'tail -1' });
    expect(await box.text('get_recent_errors')).toMatch(
      /^No errors recognised in the output that was not cut.*output cut/,
    );
    expect(await box.text('search_logs', { query: 'absent' })).toContain('some output of job (run 2)');
    expect(await box.text('query_logs', { query: 'absent' })).toContain('some output of job (run 2)');
    const comparison = await box.json('compare_runs');
    expect(comparison).toMatchObject({ same: false, complete: false, removed: [], run: { cut: true } });
  });
});

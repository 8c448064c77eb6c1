import { describe, expect, it } from 'vitest';
import type { ToolData } from '../../packages/tools/src/index.js';
import { sandbox } from '../support/apps.js';

type Reply = ToolData<'get_recent_errors'>;

/** `run` records a command that prints the lines and exits with the code. */
async function project() {
  const box = sandbox();
  const { text, json } = await box.connect();
  return {
    cli: box.cli,
    async run(name: string, lines: string[], code: number) {
      box.write('output.txt', `${lines.join('\n')}\n`);
      box.write('code', String(code));
      await box.log([name, 'sh', '-c', 'cat output.txt; exit $(cat code)', name]);
    },
    text: (input = {}): Promise<string> => text('get_recent_errors', input),
    json: (input = {}): Promise<Reply> => json('get_recent_errors', input),
  };
}

describe('what the last passing run printed too', () => {
  const CAUSE = 'ERROR could not write the manifest: disk quota exceeded';
  const USUAL = ['Error: connect ECONNREFUSED 127.0.0.1:8125', '    at sendMetrics (src/metrics.js:12:9)'];
  const FAILURE = [CAUSE, 'uploading metrics', ...USUAL];
  const MARK = 'the last passing run printed this too';

  it('goes last, and is marked', async () => {
    const { run, text, json, cli } = await project();
    await run('build', ['uploading metrics', ...USUAL], 0);
    await run('build', FAILURE, 1);

    const { errors } = await json();
    expect(errors.map(({ message, in_passing_run }) => [message, in_passing_run])).toEqual([
      [expect.stringContaining('disk quota exceeded'), undefined],
      [USUAL[0], true],
    ]);
    for (const reply of [await text(), (await cli(['errors'])).stdout])
      expect(reply).toMatch(new RegExp(`disk quota exceeded.*ECONNREFUSED.*${MARK}`, 's'));
  });

  it('is not learnt from a failed run, or from another process', async () => {
    const { run, text, json } = await project();
    await run('other', USUAL, 0);
    await run('build', USUAL, 1);
    await run('build', FAILURE, 1);

    expect((await json({ process: 'build' })).errors[0]!.message).toBe(USUAL[0]);
    expect(await text()).not.toContain(MARK);
  });

  it('is still reported when a failed run printed nothing else', async () => {
    const { run, text } = await project();
    await run('build', USUAL, 0);
    await run('build', USUAL, 1);

    const reply = await text();
    expect(reply).toContain('failed (exit 1)');
    expect(reply).toMatch(new RegExp(`ECONNREFUSED.*${MARK}`, 's'));
  });
});

describe('what a reply leaves out', () => {
  it('is counted, and set_aside gives it', async () => {
    const { run, text, json, cli } = await project();
    const output = [
      'could not reach the cache, building from scratch',
      'cc -c src/cart.c',
      "src/cart.c:4:10: error: 'total' undeclared (first use in this function)",
      'make: *** [Makefile:3: cart.o] Error 1',
    ];
    await run('build', output, 2);

    const brief = await json();
    expect(brief).toMatchObject({ total: 1, set_aside: 2, errors: [{ file: 'src/cart.c', line: 4 }] });
    expect(await text()).toContain('set aside: 2 minor (set_aside lists them)');
    expect((await cli(['errors'])).stderr).toContain('set aside: 2 minor (--set-aside lists them)');

    const { errors, set_aside } = await json({ set_aside: true });
    expect(set_aside).toBeUndefined();
    expect(errors[0]).toEqual(brief.errors[0]);
    expect(errors.slice(1).every((group) => group.set_aside)).toBe(true);
    for (const reply of [await text({ set_aside: true }), (await cli(['errors', '--set-aside'])).stdout]) {
      expect(reply).toMatch(/could not reach the cache.*set aside: it may be harmless/s);
      expect(reply).toMatch(/make: \*\*\* .*set aside: an error explains it/s);
    }
  });

  it('includes what a passing test logged', async () => {
    const { run, text, json } = await project();
    const output = [
      ' RUN  v3.2.4 /work',
      '',
      'Error: the cart is empty',
      '    at checkOut (src/cart.ts:8:11)',
      '',
      ' ✓ src/cart.test.ts (1 test) 4ms',
      '',
      ' Test Files  1 passed (1)',
      '      Tests  1 passed (1)',
    ];
    await run('test', output, 0);

    expect(await text()).toMatch(/^No errors .* set aside: 1 error logged by tests that passed/);
    expect((await json({ set_aside: true })).errors).toMatchObject([
      { message: 'Error: the cart is empty', file: 'src/cart.ts', set_aside: 'tests' },
    ]);
  });
});

describe('a failed run with only weak evidence', () => {
  const steps = (count: number) => Array.from({ length: count }, (_, n) => `copying assets/photo-${n}.png`);

  it('says so, and shows where the output stopped', async () => {
    const { run, text, json, cli } = await project();
    await run(
      'deploy',
      ['could not read the optional settings', ...steps(40), 'the bucket is in eu-west'],
      3,
    );

    expect((await json()).errors).toMatchObject([{ status: 'new', weak: true }]);
    for (const reply of [await text(), (await cli(['errors'])).stdout]) {
      expect(reply).toContain('Exited with code 3');
      expect(reply).toContain('a guess, as no error was recognised there');
      expect(reply).toContain('could not read the optional settings');
      expect(reply).toMatch(/photo-39\.png\n.*the bucket is in eu-west/);
    }
  });

  it('is not said of one whose cause is plain', async () => {
    const { run, text } = await project();
    await run('build', [...steps(40), "src/cart.c:4:10: error: 'total' undeclared"], 1);

    expect(await text()).not.toMatch(/a guess|not sure|where it stopped/);
  });
});

describe('a run that completed with many complaints', () => {
  const NAMES = 'fonts icons maps themes sounds locales plugins templates samples manuals'.split(' ');

  it('says briefly that it completed, and gives them all when asked', async () => {
    const { run, text } = await project();
    const output = NAMES.flatMap((name) => [
      `Error: no ${name} were found`,
      `    at load (src/${name}.js:3:9)`,
      '    at main (src/main.js:20:3)',
      'going on',
    ]);
    await run('build', output, 0);

    const reply = await text();
    expect(reply).toContain('10 new');
    expect(reply).toContain('It completed with exit 0');
    expect(reply).not.toContain('at load');
    expect(Buffer.byteLength(reply)).toBeLessThan(800);
    const full = await text({ status: 'new' });
    for (const name of NAMES) expect(full).toContain(`at load (src/${name}.js:3:9)`);
  });

  it('reports no error where the lines only read like failures', async () => {
    const { run, text } = await project();
    const output = NAMES.map((name) => `could not find the ${name}`);
    await run('build', output, 0);

    expect(await text()).toMatch(/^No errors .*completed[^\n]*$/);
    const all = await text({ set_aside: true });
    for (const line of output) expect(all).toContain(line);
  });
});

it('still counts every run of a long history, and keeps its weak lines for set_aside', async () => {
  const { run, json } = await project();
  await run('build', ['the mirror is missing', 'a.c:3:1: error: no such member'], 1);
  for (let again = 0; again < 4; again++) await run('build', ['a.c:3:1: error: no such member'], 1);
  expect((await json()).errors).toMatchObject([{ message: 'no such member', status: 'recurring', count: 5 }]);
  expect((await json({ set_aside: true })).errors.map(({ message }) => message)).toContain(
    'the mirror is missing',
  );
});

it.each([
  ['gzip: stdin: not in gzip format', 1, 'gzip: stdin: not in gzip format'],
  ['10:00:00 ERROR could not save order 7', 0, '10:00:00 WARN could not save order 8'],
])('does not call %j checked while its words are still printed', async (line, code, again) => {
  const { run, json } = await project();
  await run('build', [line], code);
  await run('build', [again], 0);
  expect((await json()).errors).toMatchObject([
    { checked: false, note: 'it is still printed, but not as a failure' },
  ]);
  await run('build', ['done'], 0);
  expect((await json()).errors).toMatchObject([{ status: 'not_seen', checked: true }]);
});

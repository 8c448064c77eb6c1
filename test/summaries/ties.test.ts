import { expect, it, vi } from 'vitest';
import { LOGGER } from '../support/apps.js';
import { PASSES, shop, throws } from './shop.js';

const NOTE = { title: 'Round totals to cents', description: 'They had fractions.' };

async function work() {
  const box = shop();
  const { json } = await box.connect();
  const run = (name, source, env) => {
    if (source !== undefined) box.write(`${name}.js`, source);
    return box.log([name, process.execPath, `${name}.js`], { env });
  };
  const fix = async (name, message) => {
    await run(name, throws(message));
    await run(name, PASSES);
  };
  const tied = async (input) =>
    Object.values((await json('create_session_summary', { ...NOTE, ...input })).error_messages);
  return { box, run, fix, tied };
}

it('leaves out an error that went away by itself, though it is the only one', async () => {
  const { box, run, tied } = await work();
  await run('worker', "if (process.env.DOWN) throw new Error('The queue is away')", { DOWN: 'yes' });
  box.write('price.js', PASSES);
  await run('worker');
  expect(await tied()).toEqual([]);
});

it.each(['price.js', 'worker.js'])('leaves out an error that was gone before %s was edited', async (file) => {
  const { box, fix, tied } = await work();
  await fix('worker', 'The queue is away');
  box.write(file, '// rounded');
  expect(await tied()).toEqual([]);
});

it('takes the last of two fixes', async () => {
  const { fix, tied } = await work();
  await fix('worker', 'The queue is away');
  await fix('price', 'Not a number');
  expect(await tied()).toEqual(['TypeError: Not a number']);
});

it.each([{ title: 'Let the worker wait for its queue' }, { files_changed: ['worker.js'] }])(
  'takes the earlier of two fixes for %j',
  async (input) => {
    const { fix, tied } = await work();
    await fix('worker', 'The queue is away');
    await fix('price', 'Not a number');
    expect(await tied(input)).toEqual(['TypeError: The queue is away']);
  },
);

it('takes none while the error of the fix has not run again', async () => {
  const { box, run, fix, tied } = await work();
  await fix('worker', 'The queue is away');
  await run('price', throws('Not a number'));
  box.write('price.js', PASSES);
  expect(await tied()).toEqual([]);
});

it('takes the edited one of two errors with the quoted words', async () => {
  const { box, run, fix } = await work();
  await fix('price', 'The cart is missing');
  await run('worker', "if (process.env.DOWN) throw new TypeError('The cart is missing')", { DOWN: 'yes' });
  await run('worker');
  const { json } = await box.connect();
  const saved = await json('create_session_summary', { ...NOTE, description: 'Ends "The cart is missing".' });
  expect([saved.summary.errors.length, saved.candidates]).toMatchObject([1, [{ file: 'worker.js' }]]);
});

it("follows a fix in the error's caller, under a watcher, past a note in the README", async () => {
  const { box, tied } = await work();
  box.write('lib.js', 'exports.half = (n) => n.valueOf() / 2;');
  box.write('api.js', "require('./lib.js').half();");
  const { output } = box.start(LOGGER, ['api', process.execPath, '--watch', 'api.js']);
  await vi.waitFor(() => expect(output.stdout).toContain('Failed running'), 20_000);
  await new Promise((next) => setTimeout(next, 500));
  box.write('api.js', "require('./lib.js').half(2);");
  const { json } = await box.connect();
  await vi.waitFor(async () => expect((await json('get_recent_errors')).counts.not_seen).toBe(1), 20_000);
  box.write('README.md', 'Halves.');
  expect(await tied()).toEqual([expect.stringContaining('valueOf')]);
});

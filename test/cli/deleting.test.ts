import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decodeStore, expectSoundStore } from '../support/store-checks.js';
import { eventually, shell } from './support.js';

const SECRET = 'Zebra"Quux9lemonade';

it('forgets a text everywhere, while a command and a server have the store open', async () => {
  const box = shell();
  const { json } = await box.connect();
  box.write('app.cjs', `function fail(word) { throw new Error('no ' + word) }\nfail(process.argv[2])`);
  await box.log(['--trace', 'app', process.execPath, 'app.cjs', SECRET]);
  const [{ fingerprint }] = (await json('get_recent_errors')).errors;
  await json('create_session_summary', {
    title: `On ${SECRET}`,
    description: 'kept words',
    tags: [SECRET],
    errors: [fingerprint],
  });
  const live = box.live('live');
  live.say(`${JSON.stringify({ said: SECRET })}\n`);
  await eventually(async () => expect(await box.run('tail', 'live')).toContain('Quux9'));
  expect(decodeStore(box.logDir)).toContain('quux9lemonad');

  const { stdout } = await box.cli(['forget', '--json'], { input: `\ufeff${SECRET}\r\n` });
  // The error, the failed exit with its last lines, and the summary's copy of the error.
  expect(JSON.parse(stdout)).toMatchObject({ lines: 2, errors: 3, summaries: 1, runs: 1 });
  expect(decodeStore(box.logDir)).not.toMatch(/zebra|quux|lemonad/);
  live.say('later\n');
  await live.end();
  expect(decodeStore(box.logDir)).not.toMatch(/zebra|quux|lemonad/);
  expect(await box.run('tail', 'live')).toMatch(/\{"said":"\[REDACTED\]"\}\n.*later/);
  expect((await json('search_session_summaries', { query: 'kept' })).summaries).toMatchObject([
    { title: 'On [REDACTED]' },
  ]);
  await expectSoundStore(box.logDir, ['REDACTED', 'later']);
  expect(await box.cli(['forget'], { input: 'a\n' })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching('too short'),
  });
});

it("deletes whole runs, but neither a live one nor another workspace's", async () => {
  const box = shell();
  const elsewhere = { cwd: join(box.write('../other/package.json', '{"name":"other"}'), '..') };
  box.write('package.json', '{"name":"here"}');
  for (const name of ['app', 'app', 'job']) await box.record(name, ['one']);
  for (const name of ['app', 'far']) await box.log([name, 'echo', 'two'], elsewhere);
  const live = box.live('app');
  await eventually(async () => expect((await box.json('ps', '--project', '*', '--all')).total).toBe(6));
  expect(await box.json('prune', '--process', 'app', '--dry-run')).toMatchObject({ deleted_processes: 2 });
  expect(await box.cli(['prune', '--process', 'app'])).toMatchObject({
    stdout: 'Deleted 2 lines and 2 runs.\n',
    stderr: expect.stringMatching('Run 6 is still being recorded'),
  });
  expect((await box.cli(['prune', '--process', 'far'])).code).toBe(2);
  await box.run('prune', '--run-id', '3');
  expect((await box.json('ps', '--project', '*', '--all')).processes.map(({ id }) => id)).toEqual([6, 5, 4]);
  await live.end();
});

it('shows and sets the limits, and says what a lower one will delete', async () => {
  const box = shell();
  await box.record('app', ['one']);
  expect(await box.run('config', '--max-age-hours', '1ms', '--dry-run')).toMatch(
    'would delete 1 line and 1 run',
  );
  await box.run('config', 'set', 'max-mb', '50');
  expect(await box.json('config')).toMatchObject({ max_age_hours: 336, max_mb: 50 });
  expect((await box.cli(['config', '--max-mb', 'lots'])).code).toBe(2);
});

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readRecordings, replay } from '../../bench/score/replay.js';
import { LOGGER, ROOT, sandbox } from '../support/apps.js';

const PATIENCE = { timeout: 40_000, interval: 100 };

it.each([
  {
    name: 'tsc --watch',
    command: [join(ROOT, 'node_modules/typescript/bin/tsc'), '--watch', '--noEmit', '--lib', 'es5', 'a.ts'],
    file: 'a.ts',
    broken: 'const a: string = 1;',
    idle: 'Watching for file changes',
  },
  {
    name: 'node --watch',
    command: ['--watch', 'a.js'],
    file: 'a.js',
    broken: 'nope();',
    idle: 'Failed running',
  },
])('takes an error of $name from new to not_seen', async ({ command, file, broken, idle }) => {
  const box = sandbox();
  box.write(file, broken);
  const { output } = box.start(LOGGER, ['watch', process.execPath, ...command]);
  const server = await box.connect();
  await expect.poll(() => output.stdout, PATIENCE).toContain(idle);
  const groups = () => server.json('get_recent_errors', {}).then(({ errors }) => errors);
  await expect.poll(groups, PATIENCE).toMatchObject([{ status: 'new', file, line: 1 }]);

  // A watcher may miss a change made just as it starts watching, so the repair is saved until it shows.
  const repaired = () => (box.write(file, 'const a = 1;'), groups());
  await expect.poll(repaired, { ...PATIENCE, interval: 1500 }).toMatchObject([{ status: 'not_seen', file }]);
});

const recorded = readRecordings(join(ROOT, 'fixtures/tool-output/more')).filter(
  ({ name, errors }) => errors.length > 0 && /-watch$|-reload$|^vite-dev/.test(name),
);

it.each(recorded)('sees that $name was repaired', async (recording) => {
  expect((await replay(recording)).groups).toMatchObject([{ status: 'not_seen' }]);
});

it.each(recorded)('sees that $name is broken until then', async (recording) => {
  const [{ contains }] = recording.errors;
  const last = recording.writes.findLastIndex(([, text]) => text.includes(contains));
  const [stream, text] = recording.writes[last];
  const cut = text.slice(0, text.indexOf('\n', text.lastIndexOf(contains)) + 1);
  const { groups } = await replay({
    ...recording,
    writes: [...recording.writes.slice(0, last), [stream, cut]],
  });
  expect(groups.map(({ status }) => status)).toContain('new');
});

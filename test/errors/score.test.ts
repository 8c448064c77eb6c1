import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { judge } from '../../bench/score/judge.js';
import { readRecordings, replay } from '../../bench/score/replay.js';
import { ROOT, sandbox } from '../support/apps.js';

const FIXTURES = join(ROOT, 'fixtures/tool-output');

async function score(recordings) {
  const results = [];
  for (const recording of recordings) {
    results.push({ recording, answer: await replay(recording) });
    // A replay never waits for I/O, and Vitest gives up on a worker that is silent for a minute.
    await nextTurn();
  }
  return judge(results);
}

it('finds, counts and locates the recorded errors, and raises no alarm on a healthy run', async () => {
  const folders = ['.', 'more', 'unfamiliar', 'written'];
  const result = await score(folders.flatMap((folder) => readRecordings(join(FIXTURES, folder))));
  expect(result.found / result.errors).toBeGreaterThanOrEqual(0.98);
  expect(result.located / result.placed).toBeGreaterThanOrEqual(0.97);
  expect(result.groupsOnHealthyRuns).toBe(0);
  expect(result.casesAboveMaxGroups / result.cases).toBeLessThanOrEqual(0.03);
  expect(result.medianReplyBytes).toBeLessThanOrEqual(600);
}, 600_000);

it('makes no mistake on the commonest tools', async () => {
  expect((await score(readRecordings(FIXTURES))).faults).toEqual([]);
}, 240_000);

it('counts each kind of fault against the score', async () => {
  const base = { name: 'case', mode: 'pipe', exit_code: 0, writes: [['stderr', 'a.c:3:1: error: no\n']] };
  const label = { contains: 'no', file: 'a.c', line: 3, count: 1 };
  const result = await score([
    { ...base, errors: [], max_groups: 0 },
    { ...base, errors: [{ ...label, count: 2 }], max_groups: 1 },
    { ...base, errors: [{ ...label, line: 4 }, label], max_groups: 2 },
  ]);
  expect(result).toMatchObject({
    errors: 3,
    found: 1,
    located: 1,
    groupsOnHealthyRuns: 1,
    casesAboveMaxGroups: 1,
  });
});

it('gives the same groups through the built apps as in the scoring', async () => {
  const box = sandbox();
  const server = await box.connect();
  const names = ['flask-500', 'make-gcc-errors', 'pino-json'];
  for (const recording of readRecordings(FIXTURES).filter(({ name }) => names.includes(name))) {
    const script = `for (const [stream, text] of ${JSON.stringify(recording.writes)}) process[stream].write(text);`;
    await box.log([recording.name, process.execPath, box.write(`${recording.name}.js`, script)]);
    const { errors } = await server.json('get_recent_errors', { process: recording.name });
    const counts = (groups) =>
      groups.map(({ fingerprint, count, line }) => [fingerprint, count, line]).sort();
    expect(counts(errors)).toEqual(counts((await replay(recording)).groups));
  }
  expect.assertions(names.length);
});

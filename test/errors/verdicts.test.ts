import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readSubjects, replay } from '../../bench/verdicts/replay.js';
import { ROOT } from '../support/apps.js';

const subjects = readSubjects(join(ROOT, 'fixtures/verdicts'));
const cases = subjects.flatMap((subject) => subject.cases);
/** No log shows that a POST had the same body, or that a crash after the start needed no request. */
const UNPROVABLE = /, POST: fix$|after listening: fix$/;

it.each(subjects)(
  'checks the real fixes under $subject, and nothing else',
  { timeout: 180_000 },
  async (subject) => {
    for (const one of subject.cases) {
      const { planted } = await replay(one);
      const verdicts = [...new Set(planted.map(({ checked }) => checked))];
      expect.soft(verdicts, one.name).toEqual([one.fixed && !UNPROVABLE.test(one.name)]);
    }
  },
);

it('leaves at most one real fix in ten unprovable', () => {
  const fixes = cases.filter(({ fixed }) => fixed);
  expect(fixes.filter(({ name }) => UNPROVABLE.test(name)).length).toBeLessThan(fixes.length / 10);
});

it.each([
  ['vitest run: flaky', 'not checked: flaky: it failed in 1 of 2 runs with no change in the checkout'],
  ['vitest watch: flaky', 'not checked: flaky: it failed in 1 of 2 runs'],
  ['pytest: skip', 'not checked: the test was skipped'],
  ['jest: xfail', 'not checked: the test was skipped, or is expected to fail'],
  ['pytest: deletion', 'not checked: the test did not run'],
  ['uvicorn, GET: import error', 'the program is DOWN'],
  ['uvicorn, POST: fix', 'its body may differ'],
])('says why of %s', async (name, words) => {
  expect((await replay(cases.find((one) => one.name === name))).reply).toContain(words);
});

it('claims nothing from the checkout outside git', async () => {
  const flaky = cases.find(({ name }) => name === 'pytest: flaky');
  expect((await replay(flaky, { inGit: false })).reply).not.toMatch(/flaky|changed since/);
});

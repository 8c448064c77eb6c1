import { expect, it } from 'vitest';
import { replay } from '../../bench/verdicts/replay.js';

const FILES = {
  'm.py': 'def f(): return 0\n',
  'test_m.py': 'def test_small(): pass\n\ndef test_big(): assert f()\n',
  'test_n.py': 'def test_big(): pass\n',
};
const FAILS =
  '___ test_big ___\n\nE   assert 0\n\ntest_m.py:3: AssertionError\n=== short test summary info ===\n1 failed, 2 passed in 0.01s\n';
const FIX = { 'm.py': 'def f(): return 1\n' };
const IGNORE = { 'conftest.py': 'collect_ignore = ["test_m.py"]\n' };

/** Each step is files to write, or a command with its output and exit code. */
async function verdictsOf(error, ...steps) {
  const events = steps.flatMap((step) =>
    Array.isArray(step)
      ? [{ start: step[0] }, { out: 'stdout', text: step[1] }, { exit: step[2] ?? 0 }]
      : { write: step },
  );
  const { planted } = await replay({
    error,
    mode: 'pipe',
    steps: events.map((event, at) => ({ at: 500 * at, ...event })),
  });
  return planted.map(({ status, checked }) => (checked ? 'checked' : status));
}

it.each([
  ['checked', 'it is fixed', FIX, ['pytest', '3 passed in 0.01s\n']],
  ['checked', 'it is run by its name', FIX, ['pytest test_m.py::test_big', '1 passed in 0.01s\n']],
  [
    'new',
    'it is deselected',
    FIX,
    ['pytest --deselect test_m.py::test_big', '2 passed, 1 deselected in 0.01s\n'],
  ],
  ['new', 'a shorter name is run', FIX, ['pytest test_m.py::test_b', '1 passed in 0.01s\n']],
  ['not_seen', 'settings leave its file out', IGNORE, ['pytest', 'test_n.py ...\n3 passed in 0.01s\n']],
  ['not_seen', 'the fix is undone', FIX, ['pytest', '3 passed in 0.01s\n'], { 'm.py': FILES['m.py'] }],
])('gives %s for a test when %s', async (verdict, _, ...steps) => {
  expect(await verdictsOf('assert 0', FILES, ['pytest', FAILS, 1], ...steps)).toEqual([verdict]);
});

it('takes no other test of the same name for it', async () => {
  const twin = 'test_n.py::test_big PASSED [100%]\n';
  const steps = [FILES, ['pytest -v', twin + FAILS, 1], IGNORE, ['pytest -v', `${twin}1 passed in 0.01s\n`]];
  expect(await verdictsOf('assert 0', ...steps)).toEqual(['not_seen']);
});

it("takes no other package's tests for a rerun", async () => {
  const suite = (result) => `Tests:       1 ${result}, 1 total\nRan all test suites.\n`;
  const output = `FAIL ./index.test.js\n  ● adds\n\n    TypeError: no cart\n      at f (index.js:1:1)\n\n${suite('failed')}PASS ./index.test.js\n${suite('passed')}`;
  expect(await verdictsOf('no cart', FILES, ['npm test --workspaces', output, 1])).toEqual(['new']);
});

it.each([
  [
    'checked',
    'node a.js',
    'Error: Cannot find module "dep"\n    at f (a.js:1:1)\n',
    { 'node_modules/dep.js': '' },
  ],
  [
    'not_seen',
    "sh -c 'node a.js 2>&1 | tail'",
    'TypeError: no cart\n    at f (a.js:1:1)\n',
    { 'a.js': 'process.exit(3)' },
  ],
  [
    'not_seen',
    'tsc',
    "lib/a.ts(1,1): error TS2304: Cannot find name 'a'.\n",
    { 'tsconfig.json': '{"exclude": ["lib"]}' },
  ],
  [
    'checked',
    'tsc',
    "lib/a.ts(1,1): error TS2304: Cannot find name 'a'.\n",
    { 'tsconfig.json': '{"types": ["a"]}' },
  ],
])('gives %s when %s ends well after %j and %j', async (verdict, command, output, edit) => {
  const files = { '.gitignore': 'node_modules', 'a.js': '', 'lib/a.ts': 'a' };
  expect(await verdictsOf('', files, [command, output, 1], edit, [command, 'done\n'])).toEqual([verdict]);
});

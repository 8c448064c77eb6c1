import { expect, it } from 'vitest';
import { addTotals, TOTALS } from './totals.js';

it.each([
  ['      Tests  1 failed | 3 passed | 1 expected fail | 1 skipped | 1 todo (7)', 3, 1, 3],
  ['Tests:       1 failed, 2 skipped, 3 passed, 6 total', 3, 1, 2],
  ['# pass 3\n# fail 1\n# cancelled 1\n# skipped 1\n# todo 1', 3, 2, 2],
  ['ℹ pass 3\nℹ fail 0', 3, 0, 0],
  ['===== 1 failed, 3 passed, 1 xfailed, 1 xpassed, 2 warnings, 1 error in 0.12s =====', 3, 2, 2],
  ['2 passed, 3 deselected in 0.01s', 2, 0, 3],
  ['  3 passing (5ms)\n  1 pending\n  2 failing', 3, 2, 1],
  ['  1 failed\n  1 flaky\n  3 passed (1.2s)', 3, 1, 1],
  ['  3 tests passed\n  1 test skipped', 3, 0, 1],
  ['test result: ok. 3 passed; 0 failed; 1 ignored; 0 measured; 2 filtered out; finished in 0.00s', 3, 0, 1],
  ['ok | 3 passed | 0 failed | 1 ignored (9ms)', 3, 0, 1],
  ['5 examples, 1 failure, 1 pending', 3, 1, 1],
  ['5 runs, 9 assertions, 1 failures, 1 errors, 1 skips', 2, 2, 1],
  ['Ran 5 tests in 0.001s\nFAILED (failures=1, skipped=1, expected failures=1)', 2, 1, 2],
  ['Ran 5 tests in 0.001s\nOK (skipped=1)', 4, 0, 1],
  ['[ERROR] Tests run: 5, Failures: 1, Errors: 0, Skipped: 1', 3, 1, 1],
  ['OK (5 tests, 9 assertions)', 5, 0, 0],
  ['Tests: 5, Assertions: 9, Failures: 1, Skipped: 1.', 3, 1, 1],
  ['Passed!  - Failed:     0, Passed:     4, Skipped:     1, Total:     5, Duration: 9 ms', 4, 0, 1],
])('counts %j', (output, passed, failed, skipped) => {
  const lines = output.split('\n');
  expect(lines.filter((line) => !TOTALS.test(line))).toEqual([]);
  expect(lines.reduce(addTotals, undefined)).toEqual({ passed, failed, skipped });
});

it.each([
  ' Test Files  1 failed (1)',
  '3 passed the review',
  'Tests run: 5, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1 s',
])('does not count %j', (line) => expect(TOTALS.test(line)).toBe(false));

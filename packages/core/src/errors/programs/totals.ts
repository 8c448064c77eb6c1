import { pattern } from '../../pattern.js';
import type { TestTotals } from '../../types.js';

/** A line of a test runner's totals. Some runners print a line for each count. */
export const TOTALS = pattern`^(?:
  (?: +Tests  |Tests: +)\d|[ℹ#] (?:pass|fail|cancelled|skipped|todo) +\d+$
  |(?:={1,200} )?\d+ (?:passed|failed|skipped|x(?:fail|pass)ed|deselected|errors?)(?:, \d+ \w+)* in \d[\d.]*(?:s| seconds)
  | {1,2}\d+ (?:tests? )?(?:pass(?:ed|ing)?|fail(?:ed|ing)?|pending|skip(?:ped)?|todo|flaky)(?: \(\d[\w.]*\))?$
  |test result: |(?:ok|FAILED) \| \d+ passed|(?:Passed|Failed)! +- Failed: 
  |\d+ (?:runs|tests?|examples?|specs?), \d+ (?:assertions?|failures?)|Ran \d+ tests? in |OK \((?:\w[\w ]*=)?\d|FAILED \(\w[\w ]*=\d
  |(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$
)`;

/** A test that is expected to fail, or that passed only on a retry, proves no more than one that was skipped. */
const KINDS: [keyof TestTotals | 'total', RegExp][] = [
  ['skipped', /^(?:skip|pending|todo|ignored|x(?:fail|pass)|(?:un)?expected|deselected|incomplete|flaky)/i],
  ['failed', /^(?:fail|error|cancelled)/i],
  ['passed', /^pass/i],
  ['total', /^(?:total|test|run|example|spec)/i],
];
const NAME_FIRST = /([a-z]+(?: (?:failures|successes))?)(?:: +|=|(?<=^[ℹ#] \w+) +)(\d+)(?=[,.)]|$)/gi;
const COUNT_FIRST = /(\d+) (?:tests? (?=pass|fail|skip|todo))?([a-z]+)/gi;

/** Adds a line that matches `TOTALS` to the counts so far. */
export function addTotals(before: TestTotals | undefined, line: string): TestTotals {
  const named = Array.from(line.matchAll(NAME_FIRST), ([, word, count]) => [word!, count!]);
  const pairs =
    named.length > 0 ? named : Array.from(line.matchAll(COUNT_FIRST), ([, count, word]) => [word!, count!]);
  const counts = { passed: 0, failed: 0, skipped: 0, total: 0 };
  for (const [word, count] of pairs) {
    const kind = KINDS.find(([, words]) => words.test(word!))?.[0];
    if (kind) counts[kind] += Number(count);
  }
  // unittest says `Ran 5 tests`, and on a later line how many of those did not pass.
  const givesRest = counts.total > 0 || /^(?:OK|FAILED) \(/.test(line);
  const passed = givesRest ? counts.total - counts.failed - counts.skipped : counts.passed;
  return {
    passed: passed + (before?.passed ?? 0),
    failed: counts.failed + (before?.failed ?? 0),
    skipped: counts.skipped + (before?.skipped ?? 0),
  };
}

import { pattern } from '../../pattern.js';

/** The runners that say when their tests begin, and pass on what the tests print as it is: go, cargo, pytest, unittest, minitest, Maven, vitest. */
export const TESTS_BEGIN = pattern`^(?:
  === RUN {3}\S|running [1-9]\d* tests?$|={3,200} test session starts =|test\w* \([\w.]+\)(?: \.\.\. |$)
  | (?:RUN|DEV) {2}v\d| RERUN |# Running:$|Running [\w.$]{1,200}(?:Tests?|IT)$
)`;
export const TESTS_END = pattern`^(?:
  PASS$|FAIL(?:$|\t)|test result: |={1,200} (?:\d+ \w+|no tests).{0,200} in \d|(?:\[ERROR\] )?Tests run: \d+, Failures: 
  |⎯{3,200} [A-Z]| Test Files {2}\d
)`;
/** Totals that count no failure. Those of mocha say nothing of failures, whose reports are known by their form. */
export const TESTS_PASS = pattern`^(?:
  ok {2}\t|OK(?:$| \((?:skipped|expected failures)=)| {2}\d+ passing \(|[ℹ#] fail +0$|\d+ passed(?:, \d+ (?!err|fail)\w+)* in \d
  |\d+ (?:(?:runs|tests), \d+ assertions, 0 failures, 0 errors|(?:examples?|specs?), 0 failures(?!, \d+ err))
  |Tests: +(?:\d+ (?:skipped|todo), )*\d+ passed|Tests run: \d+, Failures: 0, Errors: 0
  |OK \(\d+ tests?|All tests successful\.|100% tests passed
)`;
/** How long the tests took, where that stands in a line of its own above or below the totals. */
export const TESTS_TOOK = /^(?:Ran \d+ tests? in |Time: +(?:00:)?|Finished in |[ℹ#] duration_ms )([\d.]+)/;

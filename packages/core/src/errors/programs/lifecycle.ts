import { anyOf, pattern } from '../../pattern.js';
import { EXITS } from './exits.js';
import { TOTALS } from './totals.js';
import { WATCHERS } from './watchers.js';

/** After one of these, a tool prints again the errors that it has reported. */
export const RECAP = /^(?:Summary of all failing tests|✖ failing tests:|Build FAILED\.|BUILD FAILURE)/;
/** A package manager starts another script, of the package in the first group. */
export const NEXT_SCRIPT = /^> (\S+)@\S* \S/;
/** The same, in a package that has no version. */
export const BARE_SCRIPT = /^> (?:test|build|lint|check|typecheck)[\w:-]*$/;
/** A script, a CI system or `docker build` shows the next command. */
export const NEXT_STEP = /^(?:\$ \S|> \S+@\S* \S|Step \d+\/\d+ : |##\[group\]Run )/;
/** make, Ninja and pnpm say in which folder the next command runs. */
export const NEXT_FOLDER =
  /^(?:(?:g?make(?:\[\d+\])?|ninja): (?:Entering directory [`'](.+)'$|Leaving directory )|> \S+@\S* \S+ (\/.+))/;
/** A runner that writes its labels in brackets, as loggers write their tags. */
export const BRACKETING_RUNNER = /(?:^|[\s/])(?:concurrently|conc|run-[ps]|npm-run-all2?)(?:\.\w+)?\s/;

/** The runners that say when their tests begin, and pass on what the tests print as it is: go, cargo, pytest, unittest, minitest, Maven, vitest. */
export const TESTS_BEGIN = pattern`^(?:
  === RUN {3}\S|running [1-9]\d* tests?$|={3,200} test session starts =|test\w* \([\w.]+\)(?: \.\.\. |$)
  | (?:RUN|DEV) {2}v\d| RERUN |# Running:$|Running [\w.$]{1,200}(?:Tests?|IT)$
)`;

/** Totals that count no failure. Those of mocha say nothing of failures, whose reports are known by their form. */
export const TESTS_PASS = pattern`^(?:
  PASS$|ok {2}\t|OK(?:$| \((?:(?:skipped|expected failures)=|\d+ tests?))| {2}\d+ passing \(|[ℹ#] fail +0$|test result: ok
  |(?:=+ )?\d+ passed(?:, \d+ (?!err|fail)\w+)* in \d| Test Files {2}\d+ passed
  |\d+ (?:(?:runs|tests), \d+ assertions, 0 failures, 0 errors|(?:examples?|specs?), 0 failures(?!, \d+ err))
  |Tests: +(?:\d+ (?:skipped|todo), )*\d+ passed|Tests run: \d+, Failures: 0, Errors: 0|All tests successful\.|100% tests passed
)`;

/** Any other totals, or the heading of the failures' reports. */
export const TESTS_END = pattern`^(?:
  FAIL(?:$|\t|ED \()|test result: |={1,200} (?:\d+ \w+|no tests).{0,200} in \d|(?:\[ERROR\] )?Tests run: \d+, Failures: 
  |⎯{3,200} [A-Z]| Test Files {2}\d|\d+ (?:runs|tests|examples?|specs?), \d+ (?:assertions|failures?)|Ran \d+ tests? in 
)`;

/** mocha, `node --test` and cargo name a test after its output. */
export const TEST_PASSED =
  /^(?: {4,20}✔ \S| {0,20}✔ .{1,500} \([\d.]+ms\)$|test (?<test>\S+) - should panic \.\.\. ok$)/;
/** Others print a dot. pytest adds a percentage only while it keeps the tests' output to itself. */
export const PROGRESS = anyOf([TEST_PASSED, /^(?:\.[.sxS]*(?:$|[A-Z\d[{])| ?PASS(?:$| ))/]);

let anyLifecycle: RegExp | undefined;

/** Whether a line may be a lifecycle line: a tool's report that a build, script, test run or program begins or ends. */
export function isLifecycle(said: string): boolean {
  if (said[0] === '{' || said.length > 1000) return false;
  anyLifecycle ??= anyOf([
    ...[RECAP, NEXT_SCRIPT, BARE_SCRIPT, NEXT_FOLDER, TESTS_BEGIN, TESTS_END, TESTS_PASS, TOTALS],
    ...EXITS.map((exit) => exit.pattern),
    ...WATCHERS.flatMap(({ start, opens, end, failed, crashed, ran, filters, watches }) =>
      [start, opens, end, failed, crashed, ran, filters, watches].filter((one) => one !== undefined),
    ),
  ]);
  return anyLifecycle.test(said) || (said.startsWith('> ') && BRACKETING_RUNNER.test(said));
}

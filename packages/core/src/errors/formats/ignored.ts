import { pattern } from '../../pattern.js';
import { FILE, PLACE } from '../places/place.js';
import { type Format } from './format.js';

/** Output that looks like an error and makes no event. */
export const IGNORED: Format[] = [
  {
    name: 'failure in a list, before its details',
    kind: 'diagnostic',
    role: 'ignored',
    start: pattern`^(?:
      test .{1,300} \.\.\. FAILED|test\w* \([\w.]+\) \.\.\. (?:FAIL|ERROR)$
      | ?FAIL {1,2}\S+(?: \([\d.]+ m?s\))?$| {3,12}[×✕] | {2}✕ | {2}✘ +(?:\d|\[fail\])|\(fail\) |FAILED: \S|> Task \S+ FAILED
      |failed to load config from |[✗x] Build failed in|Failed to compile\.?$|COMPILATION ERROR|Tests run: .{1,100} <<< (?:FAILURE|ERROR)!
    )`,
    samples: [['test tests::four ... FAILED'], ['   × replaces every space 12ms']],
  },
  {
    name: 'failure in the list of pytest',
    kind: 'diagnostic',
    role: 'ignored',
    start: pattern`^${FILE}(?<=\.\w+)::.{1,300} (?:FAILED|ERROR)\b`,
    samples: [['test_a.py::test_sum FAILED  [ 33%]']],
  },
  {
    name: 'what pytest skipped, and why',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^(?:SKIPPED \[\d+\]|XFAIL|XPASS|PASSED) \S+\.py:/,
    samples: [['SKIPPED [1] test_a.py:5: Error: connection refused']],
  },
  {
    name: 'the subject of a new commit',
    kind: 'log',
    role: 'ignored',
    level: 'info',
    start: /^\[\S+ (?:\(root-commit\) |HEAD )?[\da-f]{7,12}\] /,
    samples: [['[main 3f2a1c9] Upload failed: handle timeouts']],
  },
  {
    name: 'a hunk of a diff',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@/,
    body: /^[-+ \\]/,
    samples: [['@@ -1,2 +1,2 @@\n ERROR: int = 1\n-a\n+b\n     at f (/app/a.js:1:2)']],
  },
  {
    name: 'a commit in a log',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^commit [\da-f]{40}\b/,
    body: /^(?:Author|Date|Merge): |^ {4}/,
    samples: [[`commit ${'3f'.repeat(20)}\nAuthor: Dev\n\n    Error: no cart\n        at f (/app/a.js:1:2)`]],
  },
  {
    name: 'maven advice',
    kind: 'diagnostic',
    role: 'ignored',
    start:
      /^\[ERROR\](?: *$| (?:-> \[Help|\[Help \d|To see the full stack|Re-run Maven|For more information about the errors|Please refer to|See (?:\/|dump files)|After correcting|Failures: *$|Errors: *$| {2}\w+[.>]\w| {2}mvn ))/,
    samples: [['[ERROR] Re-run Maven using the -X switch to enable full debug logging.']],
  },
  {
    name: 'console output of a jest test',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^ {2}(?:console\.(?:log|info|warn|error|debug)$|● Console$)/,
    samples: [['  console.error\n    Error: expected\n        at f (/app/a.test.js:1:2)']],
  },
  {
    name: 'console output of a vitest test',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^std(?:out|err) \| \S/,
    // Nothing marks its end but vitest's next line, or the first of another program.
    until: /^ *[✓×❯↓⎯]|^ +(?:Test Files|FAIL) |^(?:npm |make|> |node:|file:|\S+[:(]\d+\b)/,
    samples: [['stderr | a.test.js > retries\nError: expected\n    at /app/a.test.js:1:2']],
  },
  {
    name: 'a test that is known to fail',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^ *(?:[✖⚠] .{1,500}\) # |not ok \d.{1,500} # (?:TODO|SKIP|todo|skip))/,
    samples: [['✖ later (0.4ms) # TODO\n  Error: not yet\n      at f (/app/a.test.js:3:40)']],
  },
  {
    name: 'a test that minitest skipped',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^ {2}\d+\) Skipped:$/,
    until: /^$/,
    samples: [['  1) Skipped:\nCartTest#test_sum [a_test.rb:4]:\nError: later']],
  },
  {
    name: 'output that docker build repeats',
    kind: 'test',
    role: 'ignored',
    start: /^ > \[[\w -]*\d+\/\d+\] RUN .*:$/,
    until: /^-{6}$/,
    samples: [[' > [4/5] RUN npm run build:\n2.101 Error: again\n------']],
  },
  {
    name: 'captured output of pytest',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^-{3,200} Captured \w+ \w+ -/,
    until: /^={3,} |^_{3,} |^\d+ (?:passed|failed)/,
    samples: [['----- Captured log call -----\nERROR    root:test_a.py:8 expected']],
  },
  {
    name: 'what pytest and cargo tell of tests that did not fail',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^(?:={3,200} (?:warnings summary|PASSES|XFAILURES|XPASSES) =|successes:$)/,
    until: /^={3,} |^\d+ (?:passed|failed)|^failures:$|^test result: /,
    samples: [
      ['===== XFAILURES =====\n_____ test_a _____\nE   ValueError: known'],
      ["successes:\n\n---- a stdout ----\nthread 'a' panicked at src/lib.rs:4:5:\nboom"],
    ],
  },
  {
    name: 'the rows of a table',
    kind: 'test',
    role: 'ignored',
    level: 'info',
    start: /^-{2,200}[+|]-[-+|]*$/,
    body: (text, first) => text[first.search(/[+|]/)] === '|',
    samples: [[' level | message\n-------+---------\n ERROR | disk full\n(1 row)']],
  },
  {
    name: 'warning at a place',
    kind: 'diagnostic',
    role: 'ignored',
    level: 'warn',
    start: pattern`^${PLACE}(?:: (?:\w{0,40}[wW]arning\b|[WCR]\d{3,4}: )| - warning)`,
    samples: [
      ['error.c:2:9: warning: unused variable ‘failed’\n    2 |     int failed;'],
      ['a.py:9: DeprecationWarning: old'],
    ],
  },
  {
    name: 'warning under a name',
    kind: 'log',
    role: 'ignored',
    level: 'warn',
    start: /^(?:\w+Warning: |[^\s(]+\(\d+,\d+\): warning |[\w./+-]+: (?:[Ww]arning|WARN(?:ING)?): )/,
    samples: [
      ['UserWarning: old'],
      ['A.cs(1,5): warning CS0219: unused'],
      ['configure: WARNING: cannot find doxygen'],
    ],
  },
  {
    name: 'warning',
    kind: 'log',
    role: 'ignored',
    level: 'warn',
    start: pattern`^(?:
      \(node:\d+\) (?:\[\w+\] )?\w{0,60}Warning|(?:PHP )?(?:Warning|Deprecated|Notice): |DEPRECAT(?:ED|ION)\b
      | +\d+:\d+ +(?:warning|⚠) |CMake (?:\w+ )?Warning|warning\[| ?⚠|\(!\) 
      |WARNING(?:\[\w+\])? in |w: 
    )`,
    unless: /UnhandledPromiseRejection/,
    samples: [
      ['(node:7) DeprecationWarning: old\n    at f (/app/a.js:1:2)'],
      ['  2:9  warning  Unexpected error  no-console'],
    ],
  },
];

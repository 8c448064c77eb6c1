import { pattern } from '../../pattern.js';
import { PLACE, type Format } from './format.js';

/** Output that looks like an error and makes no event. */
export const ASIDES: Format[] = [
  {
    name: 'failure in a list, before its details',
    kind: 'diagnostic',
    role: 'aside',
    start: pattern`^(?:
      test .{1,300} \.\.\. FAILED|\w+ \([\w.]+\) \.\.\. (?:FAIL|ERROR)$|[\w./-]{1,200}\.py::.{1,300} (?:FAILED|ERROR)\b
      | ?FAIL {1,2}\S+(?: \([\d.]+ m?s\))?$| {2,12}[×✕] | {2}✘ +(?:\d|\[fail\])|\(fail\) |FAILED: \S|> Task \S+ FAILED
      |[✗x] Build failed in|Failed to compile\.?$|COMPILATION ERROR|Tests run: .{1,100} <<< (?:FAILURE|ERROR)!
    )`,
    samples: [['test tests::four ... FAILED'], ['   × replaces every space 12ms']],
  },
  {
    name: 'maven advice',
    kind: 'diagnostic',
    role: 'aside',
    start:
      /^\[ERROR\](?: *$| (?:-> \[Help|\[Help \d|To see the full stack|Re-run Maven|For more information about the errors|Please refer to|See (?:\/|dump files)|After correcting|Failures: *$|Errors: *$| {2}\w+[.>]\w| {2}mvn ))/,
    samples: [['[ERROR] Re-run Maven using the -X switch to enable full debug logging.']],
  },
  {
    name: 'console output of a jest test',
    kind: 'test',
    role: 'aside',
    level: 'info',
    start: /^ {2}(?:console\.(?:log|info|warn|error|debug)$|● Console$)/,
    samples: [['  console.error\n    Error: expected\n        at f (/app/a.test.js:1:2)']],
  },
  {
    name: 'console output of a vitest test',
    kind: 'test',
    role: 'aside',
    level: 'info',
    start: /^std(?:out|err) \| \S/,
    until: /^$/,
    samples: [['stderr | a.test.js > retries\nError: expected\n    at /app/a.test.js:1:2']],
  },
  {
    name: 'captured output of pytest',
    kind: 'test',
    role: 'aside',
    level: 'info',
    start: /^(?:-{3,200} Captured \w+ \w+ -|={3,200} (?:warnings summary|PASSES|XFAILURES) =)/,
    until: /^={3,} |^_{3,} |^\d+ (?:passed|failed)/,
    samples: [['----- Captured log call -----\nERROR    root:test_a.py:8 expected']],
  },
  {
    name: 'warning at a place',
    kind: 'diagnostic',
    role: 'aside',
    level: 'warn',
    start: pattern`^${PLACE}(?:: (?:\w{0,40}[wW]arning\b|[WCR]\d{3,4}: )| - warning)`,
    samples: [
      ['error.c:2:9: warning: unused variable ‘failed’\n    2 |     int failed;'],
      ['a.py:9: DeprecationWarning: old'],
    ],
  },
  {
    name: 'warning',
    kind: 'log',
    role: 'aside',
    level: 'warn',
    start: pattern`^(?:
      \(node:\d+\) (?:\[\w+\] )?\w{0,60}Warning|(?:PHP )?(?:Warning|Deprecated|Notice): |\w{1,60}Warning: |DEPRECAT(?:ED|ION)\b
      | +\d+:\d+ +(?:warning|⚠) |[^\s(]{1,300}\(\d+,\d+\): warning |[\w./+-]{1,100}: [Ww]arning: |CMake (?:\w+ )?Warning|warning\[| ?⚠|\(!\) 
      |WARNING(?:\[\w+\])? in |w: 
    )`,
    unless: /UnhandledPromiseRejection/,
    samples: [
      ['(node:7) DeprecationWarning: old\n    at f (/app/a.js:1:2)'],
      ['  2:9  warning  Unexpected error  no-console'],
    ],
  },
];

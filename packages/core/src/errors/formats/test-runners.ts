import { pattern } from '../../pattern.js';
import { PLACE } from '../places/place.js';
import { trailing, type EarlierLine, type Fields, type Format } from './format.js';

/** The test runners of JavaScript, Python and Ruby. */
export const TEST_RUNNERS: Format[] = [
  {
    name: 'vitest',
    kind: 'test',
    start: /^ FAIL {2}(?:\|?[\w@/-]+\|? +)?(?<test>\S+) (?:> (?<title>.+)|\[ .+ \]$)/,
    // Tests that failed in the same way share one report.
    until: /^⎯{3}|^ +Test Files /,
    samples: [
      [
        ' FAIL  a.test.js > adds\nAssertionError: expected 1 to be 2\n\n- 2\n+ 1\n\n ❯ a.test.js:2:27\n\n⎯⎯⎯⎯[1/1]⎯',
        'AssertionError: expected 1 to be 2 [test: adds]',
        'a.test.js:2',
      ],
    ],
  },
  {
    name: 'jest',
    kind: 'test',
    start: /^ {2}● (?!Console$)(?<title>.+)/,
    needs:
      /^ +(?:at \S|> +\d+ \||\w*Error\b|expect\(|thrown: |Your test suite|Cannot find|Jest encountered)|error TS\d/,
    details: [pattern`^ +${PLACE} - error (?<code>TS\d+): (?<message>.+)`],
    samples: [
      [
        '  ● cart › adds\n\n    expect(received).toBe(expected)\n\n    Expected: 2\n    Received: 1\n\n      at Object.toBe (a.test.js:2:27)',
        'expect(received).toBe(expected): Expected: 2, Received: 1 [test: cart › adds]',
        'a.test.js:2',
      ],
    ],
    counterSamples: ['  ● Loaded: error pages'],
  },
  {
    name: 'node --test',
    kind: 'test',
    start: /^ *✖ (?<title>.{1,500}) \([\d.]+ms\)$/,
    needs: /^ +(?!'(?:\d+ subtests? failed|test failed)')[^\s✖]/,
    samples: [
      ['✖ adds (2.1ms)\n  Error: no cart\n      at add (/app/cart.js:4:2)', 'Error: no cart', 'cart.js:4'],
    ],
  },
  {
    name: 'TAP',
    kind: 'test',
    start: /^ *not ok \d+ (?:- )?(?<title>.*)/,
    unless: /# (?:TODO|SKIP)/i,
    lead: crashBeforeTapResult,
    // A suite of `node --test` fails because its tests did, and cancels those that are left.
    roleOf: (lines: string[]): Format['role'] => {
      const type = lines.find((line) => line.includes(' failureType: ')) ?? '';
      return type.includes('subtestsFailed')
        ? 'ignored'
        : type.includes('cancelledByParent')
          ? 'summary'
          : undefined;
    },
    body: /^# (?:\(in test| {2})/,
    details: [/^ +error: (?![|>]-?$|'test failed')['"]?(?<message>.*[^'"])/],
    samples: [
      [
        "not ok 1 - adds\n  ---\n  error: 'no cart'\n  stack: |-\n    add (/app/cart.js:4:2)\n  ...",
        'no cart',
        'cart.js:4',
      ],
    ],
    counterSamples: ['not ok 2 - rounds # TODO later'],
  },
  {
    name: 'numbered failures, as of mocha, Jasmine, Playwright, RSpec and minitest',
    kind: 'test',
    start: /^(?: {2})?\d+\) (?:(?:Error|Failure):$|(?:\[\w+\] › )?(?:\S+:\d+:\d+ › )?(?<title>[^─]+))/,
    unless: /\) Skipped:$|^\d+\) [\w\\]+(?:::|(?:\[.*\])?\()/,
    needs: /^ *(?:[\w:]*Error(?: \[\w+\])?: |at .*:\d+|Failure\/Error:|stacktrace:$|\S[^#]*#\w.*:$)/,
    until:
      /^(?: {2})?\d+\) |^ {2}\d+ (?:passing|failed|passed)|^ +[✔✓] |^\d+ (?:runs|specs?|scenarios?)\b|^Finished in |^npm |^\W?ELIFECYCLE|^error Command/,
    details: [
      /^(?<title>[^\s#][^#]*#test_.*?|\S+#\w+)(?: \[(?<file>\S+):(?<line>\d+)\])?:$/,
      /^ {5,}(?<detail>\S.*):$/,
    ],
    samples: [
      [
        '  1) cart\n       adds:\n     Error: no cart\n      at Context.<anonymous> (test/a.js:4:2)',
        'Error: no cart [test: cart adds]',
        'test/a.js:4',
      ],
      [
        "Failures:\n\n  1) Cart adds\n     Failure/Error: expect(sum).to eq(3)\n\n       expected: 3\n            got: 2\n     # ./spec/cart_spec.rb:5:in `block'\n\nFinished in 0.1 seconds",
        'Failure/Error: expect(sum).to eq(3): expected: 3, got: 2 [test: Cart adds]',
        'spec/cart_spec.rb:5',
      ],
    ],
    counterSamples: ['  1) Install it\n  2) Read about errors'],
  },
  {
    name: 'minitest',
    kind: 'test',
    start: /^(?:Error|Failure):$/,
    needs: /^[A-Z][^#]*#test_.*:$/,
    until: /^(?:Error|Failure):$|^(?:bin\/)?rails test |^Finished in |^\d+ runs, |^[.EFS]+$/,
    details: [/^(?<title>[A-Z][^#]*#test_.*?)(?: \[(?<file>\S+):(?<line>\d+)\])?:$/],
    samples: [
      [
        'Failure:\nCartTest#test_total [test/cart_test.rb:9]:\nExpected 3 to be nil.\n\nFinished in 0.1s',
        'Expected 3 to be nil. [test: CartTest#test_total]',
        'test/cart_test.rb:9',
      ],
    ],
  },
  {
    name: 'ava',
    kind: 'test',
    start: /^ {2}(?<file>[\w./-]{1,200}\.[cm]?[jt]s):(?<line>\d+)$/,
    needs: /^ {2}(?:Difference|Value is|Error thrown|Rejected promise|Assertion failed|Function )/,
    until: /^ {2}(?:› |─$|\d+ tests? failed)/,
    samples: [
      [
        '  adds\n\n  test.mjs:2\n\n   2: t.true(sum);\n\n  Value is not `true`:\n\n  0',
        'Value is not `true`: 0',
        'test.mjs:2',
      ],
    ],
  },
  {
    name: 'pytest',
    kind: 'test',
    start: /^_{1,200} (?!_ )(?<title>[^_\s].{0,500}?|_\w.{0,500}?) _+$/,
    needs: /^E {2}|^Traceback \(|^\[XPASS\(strict|^Failed: |^Expected:$/,
    until: /^_+ (?!_ |_$).* _+$|^={3,} |^-{3,} (?:Captured|generated|coverage)|^\d+ (?:passed|failed)/,
    samples: [
      [
        '____ test_sum ____\n\n>       assert total() == 3\nE       assert 1 == 3\n\ntest_a.py:7: AssertionError',
        'assert 1 == 3 [test: test_sum]',
        'test_a.py:7',
      ],
    ],
  },
  {
    name: 'conftest of pytest',
    kind: 'test',
    start: /^ImportError while loading conftest /,
    body: /^E {3}|^\S+:\d+: in /,
    samples: [
      [
        "ImportError while loading conftest '/app/conftest.py'.\nconftest.py:1: in <module>\n    import gone\nE   ModuleNotFoundError: No module named 'gone'",
        "ModuleNotFoundError: No module named 'gone'",
        'conftest.py:1',
      ],
    ],
  },
  {
    name: 'unittest',
    kind: 'test',
    start: /^(?:FAIL|ERROR): (?<title>\w+ \([\w.]+\).*|[\w.]*\.test\w*$)/,
    until: /^={20}|^Ran \d+ tests? in/,
    samples: [
      [
        'FAIL: test_a (t.T.test_a)\n----------\nTraceback (most recent call last):\n  File "t.py", line 4, in test_a\nAssertionError: 1 != 2',
        'AssertionError: 1 != 2 [test: test_a (t.T.test_a)]',
        't.py:4',
      ],
    ],
  },
  {
    name: 'doctest',
    kind: 'test',
    start: /^File "(?<file>[^"]+)", line (?<line>\d+), in (?<title>\S+)$/,
    needs: /^Failed example:$/,
    until: /^\*{20}/,
    samples: [
      [
        'File "/app/a.py", line 3, in a.f\nFailed example:\n    f()\nExpected:\n    2',
        'Failed example: f()',
        'a.py:3',
      ],
    ],
  },
  {
    name: 'test-unit',
    kind: 'test',
    start: /^(?:Failure|Error): (?<title>test\S*\([\w:]+\))(?:: (?<message>.+))?/,
    until: /^={20}/,
    details: [/^(?<message><.*> expected but was)/],
    samples: [
      [
        "Failure: test_a(A)\na_test.rb:4:in `test_a'\n<1> expected but was\n<2>",
        '<1> expected but was [test: test_a(A)]',
        'a_test.rb:4',
      ],
    ],
  },
];

/** `node --test` passes on the output of a test file that crashed as comments. */
function crashBeforeTapResult<Row extends EarlierLine>(above: readonly Row[], fields: () => Fields): Row[] {
  const isFile = /\.[cm]?[jt]sx?$/.test(fields().title ?? '');
  const comments = isFile ? trailing(above, (row) => row.clipped.startsWith('# ')) : [];
  return comments.some((row) => /^# (?:Node\.js v|Error: )/.test(row.clipped)) ? comments : [];
}

import { pattern } from '../../pattern.js';
import { PLACE } from '../places/place.js';
import { type EarlierLine, type Fields, type Format } from './format.js';

/** The test runners of Go, Rust, PHP, the JVM, .NET, C++ and Perl. */
export const OTHER_TEST_RUNNERS: Format[] = [
  {
    name: 'go test',
    kind: 'test',
    start: /^ *--- FAIL: (?<title>\S+)/,
    needs: /^ +\S+\.go:\d+: /,
    explainedBy: /^(?:panic|fatal error): /,
    body: (text, first) => first.startsWith('--- FAIL: Example') && !/^(?:FAIL|--- |=== )/.test(text),
    lead: outputOfGoTest,
    details: [
      /^\s+Error: +\t(?<message>.+)/,
      pattern`^ +${PLACE}: (?=.*(?:want|[Ee]xpect|got|[Ff]ail|should|[Ee]rror))(?<message>.+)`,
      pattern`^ +${PLACE}: ?(?<message>.+)?`,
    ],
    samples: [
      [
        '--- FAIL: TestSum (0.00s)\n    a_test.go:9: got 3, want 2',
        'got 3, want 2 [test: TestSum]',
        'a_test.go:9',
      ],
      [
        '=== RUN   TestSum\n    a_test.go:9: too low\n--- FAIL: TestSum (0.00s)',
        'too low [test: TestSum]',
        'a_test.go:9',
      ],
      [
        '--- FAIL: TestAll (0.00s)\n    --- FAIL: TestAll/sum (0.00s)\nFAIL',
        'Test failed [test: TestAll/sum]',
      ],
    ],
  },
  {
    name: 'cargo test',
    kind: 'test',
    start: /^---- (?<title>.+) stdout ----$/,
    needs: /panicked at|^Error: |did not panic|^error|overflowed its stack/,
    until: /^---- .+ stdout ----$|^(?:failures|successes):$/,
    details: [/^note: (?<message>test did not panic as expected)/],
    samples: [
      [
        "---- four stdout ----\nthread 'four' panicked at src/lib.rs:14:9:\nassertion failed: ok\n\nfailures:",
        'assertion failed: ok [test: four]',
        'src/lib.rs:14',
      ],
    ],
  },
  {
    name: 'PHPUnit and JUnit 4',
    kind: 'test',
    start: /^\d+\) (?<title>[\w\\]+::\w+.*|\w+(?:\[.*\])?\([\w.$]+\)$)/,
    until: /^\d+\) |^(?:FAILURES!|ERRORS!|OK|--$|There (?:was|were) \d)/,
    samples: [
      [
        '1) CartTest::testSum\nFailed asserting that 2 is 3.\n\n/app/tests/CartTest.php:9\n\nFAILURES!',
        'Failed asserting that 2 is 3. [test: CartTest::testSum]',
        'tests/CartTest.php:9',
      ],
    ],
  },
  {
    name: 'JUnit under Maven',
    kind: 'test',
    start: /^(?<title>\S{1,300}) +(?:-- )?Time elapsed: .{1,20} <<< (?:FAILURE|ERROR)!/,
    fixedLines: 1,
    samples: [
      [
        '[ERROR] a.CartTest.adds -- Time elapsed: 0.01 s <<< FAILURE!\njava.lang.AssertionError: 3\n\tat org.junit.Assert.fail(Assert.java:89)\n\tat a.CartTest.adds(CartTest.java:9)',
        'java.lang.AssertionError: 3 [test: a.CartTest.adds]',
        'CartTest.java:9',
      ],
    ],
  },
  {
    name: 'JUnit under Gradle',
    kind: 'test',
    start: /^(?<title>[\w.$]{1,200} > .{1,200}) FAILED$/,
    samples: [
      [
        'CartTest > adds() FAILED\n    java.lang.AssertionError at CartTest.java:9',
        undefined,
        'CartTest.java:9',
      ],
    ],
  },
  {
    name: 'dotnet test',
    kind: 'test',
    start: /^ {2}Failed (?<title>\S.*) \[[<\d][^\]]*\]$/,
    until: /^ {2}(?:Failed|Passed|Skipped) \S|^(?:Failed!|Test Run|Total tests)/,
    samples: [
      [
        '  Failed Shop.CartTests.Adds [4 ms]\n  Error Message:\n   Assert.Equal() Failure\n  Stack Trace:\n     at Shop.CartTests.Adds() in /app/CartTests.cs:line 9',
        'Assert.Equal() Failure [test: Shop.CartTests.Adds]',
        'CartTests.cs:9',
      ],
    ],
  },
  {
    name: 'GoogleTest',
    kind: 'test',
    start: pattern`^${PLACE}: Failure$`,
    until: /^\[ +\w+ +\]|: Failure$/,
    samples: [
      [
        'a_test.cc:9: Failure\nValue of: ok\n  Actual: false\n[  FAILED  ] Cart.Adds',
        undefined,
        'a_test.cc:9',
      ],
    ],
  },
  {
    name: 'Test::More',
    kind: 'test',
    start: /^# {3}Failed test(?: '(?<title>.*)'$| at )/,
    body: /^# {2,}(?!Failed test| )|^# {4}/,
    samples: [
      [
        "#   Failed test 'adds'\n#   at t/cart.t line 4.\n#          got: '2'\n#     expected: '3'",
        undefined,
        't/cart.t:4',
      ],
    ],
  },
];

/** With -v, what a test logged stands under its own heading, before the results. */
function outputOfGoTest<Row extends EarlierLine>(above: readonly Row[], fields: () => Fields): Row[] {
  const { title } = fields();
  const output: Row[] = [];
  let own = false;
  for (const row of above) {
    const heading = /^=== [A-Z]+ +(\S+)/.exec(row.clipped);
    if (heading) own = heading[1] === title;
    else if (own && (row.inBlock ? /^ {4}\S+\.go:\d/ : /^ {4}(?! *--- )/).test(row.clipped)) output.push(row);
  }
  return output;
}

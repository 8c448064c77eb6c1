import { pattern } from '../../pattern.js';
import { FILE } from '../places/place.js';
import { type Format } from './format.js';

/** What tools print because of an error. Those of kind `diagnostic` are also known inside a log record. */
export const SUMMARIES: Format[] = [
  {
    name: 'make',
    kind: 'diagnostic',
    role: 'summary',
    start:
      /^g?make(?:\[\d+\])?: \*\*\* (?:\[(?:(?<file>[^\s:<]+):(?<line>\d+): )?|Waiting for|Target .* not remade)/,
    samples: [['make: *** [Makefile:3: app] Error 1', 'make: *** [Makefile:3: app] Error 1', 'Makefile:3']],
    counterSamples: ['make: [Makefile:2: app] Error 1 (ignored)'],
  },
  {
    name: 'package manager',
    kind: 'log',
    role: 'summary',
    start: pattern`^(?:
      npm (?:error|ERR!) (?:Lifecycle script|code (?:\d+|ELIFECYCLE)|Test failed|A complete log)
      |\s?\[?(?:ELIFECYCLE|ERR_PNPM_RECURSIVE_(?:(?:RUN|EXEC)_FIRST_)?FAIL)\b
      |error Command failed|error: script "[^"]*" exited
      | ?ERROR {1,2}(?:run failed|\S+@\S* \S+: \x60)|ERROR: \x22[^\x22]+\x22 exited with |ERROR: command finished with error|Failed: {2,}\S+#
    )`,
    body: /^npm (?:error|ERR!)|^Exit status/,
    samples: [
      ['npm error Lifecycle script `build` failed with error:\nnpm error code 1'],
      [' ELIFECYCLE  Command failed.'],
    ],
  },
  {
    name: 'compiler total',
    kind: 'diagnostic',
    role: 'summary',
    start: pattern`^(?:
      error: (?:could not (?:compile|apply [\da-f]{7})|aborting due to|test failed, to rerun|doctest failed|\d+ targets? failed|compilation failed
        |process didn't exit successfully|build failed|Recipe .{1,80} failed|[Tt]est failed\.?$|Type checking failed)
      |(?:collect2|clang|clang\+\+|gcc|cc)(?:-\d+|\.exe)?: error: (?:ld returned|linker command failed)
      |cc1\w*: (?:all|some) warnings being treated|ninja: build stopped|-- Configuring incomplete
      |[1-9]\d* (?:\w+ )?errors?(?: generated\.$|$|\. |\(s\))|Scanned \d+ files?, found [1-9]|(?:F|[\w-]+ f)ound [1-9]\d* errors?(?:\.| in | \(|(?: and|,) \d+ warning|\s*$)|[✖×] \d+ problems? \([1-9]
      |webpack (?:[\d.]+ )?compiled with [1-9]\d* error|Build FAILED\.|BUILD FAILED|The build failed\.
      |(?:(?:[Ee]rror|ERROR|[Ff]atal):? )?(?:\w+ )?(?:[Bb]uild|[Cc]ompil(?:e|ation)) (?:failed|aborted|terminated)(?:(?: with|:)(?: \d+)? errors?(?:\(s\).*)?)?[.!]?$
      |Error: Failed to compile \d+ files?
      |(?:\S+ Fatal: )?There (?:was|were) \d+ errors?\b|(?:Error: )?\S+ returned an error exit ?code
      |Execution of \S+ aborted|\S+ had compilation errors|Errors parsing \S+$|Error occurred when checking code style
      |Failed to execute goal .{0,200}(?:Compilation failure|test failures)
      |(?:ERROR: )?failed to (?:build: failed to )?solve: process
      |ERROR: (?:process ".*" did not complete|No matching distribution found)
    )`,
    samples: [
      ['error: could not compile `shop` (bin "shop") due to 2 previous errors'],
      ['collect2: error: ld returned 1 exit status'],
      ['Found 2 errors in 1 file (checked 4 source files)'],
    ],
    counterSamples: ['Found 0 errors. Watching for file changes.', '✖ 2 problems (0 errors, 2 warnings)'],
  },
  {
    name: 'ts-node, before the errors of tsc',
    kind: 'diagnostic',
    role: 'summary',
    joins: true,
    start: /^TSError: ⨯ Unable to compile TypeScript:$/,
    samples: [
      [
        "/app/node_modules/ts-node/src/index.ts:859\n    return new TSError(text);\n           ^\nTSError: ⨯ Unable to compile TypeScript:\na.ts(2,3): error TS2304: Cannot find name 'x'.",
        "Cannot find name 'x'.",
        'a.ts:2',
      ],
    ],
  },
  {
    name: 'gradle',
    kind: 'diagnostic',
    role: 'summary',
    start: /^FAILURE: Build (?:failed|completed with)/,
    until: /^\* Try:|^BUILD FAILED/,
    details: [/^> (?<message>.+)/],
    samples: [
      [
        "FAILURE: Build failed with an exception.\n\n* What went wrong:\nExecution failed for task ':run'.\n> Could not resolve all files\n\n* Try:",
        'Could not resolve all files',
      ],
    ],
  },
  {
    name: 'test total',
    kind: 'diagnostic',
    role: 'summary',
    start: pattern`^(?:
      test result: FAILED|FAIL(?:$|\t)|FAILED \((?:failures|errors)=|FAILURES!|ERRORS!
      |(?:=+ )?[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)* in \d|Tests: +[1-9]\d* failed| +Tests +[1-9]\d* failed
      | FAIL  Tests failed|  [1-9]\d* failing$|Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$|Failed! +- Failed:
    )`,
    unless: /Failures: 0, Errors: 0/,
    samples: [['FAIL\texample.com/shop\t0.004s'], ['===== 2 failed, 1 passed in 0.17s =====']],
    counterSamples: ['4 passed, 0 failed, 0 errors', 'Tests run: 3, Failures: 0, Errors: 0, Skipped: 0'],
  },
  {
    name: 'pytest recap',
    kind: 'test',
    role: 'summary',
    start: /^(?:FAILED|ERROR) (?<file>[^\s:]+\.py)(?:::(?<title>\S+))?(?: - (?<message>.*)|$| )/,
    samples: [['FAILED test_a.py::test_sum - assert 1 == 3', 'assert 1 == 3 [test: test_sum]', 'test_a.py']],
  },
  {
    name: 'failed step',
    kind: 'diagnostic',
    role: 'summary',
    start: pattern`^(?:Error: |ERROR: |##\[error\])?(?:
      (?:(?:The )?[Cc]ommand (?:['"\x60].*['"\x60] )?|Process (?=completed)|Job )(?:failed and |failed: )?(?:exited|completed|returned|exit)(?: with)?(?: a| non-zero| exit)*(?: code| status)?:? [1-9]\d*\b
    )`,
    samples: [['The command "make check" exited with 2.'], ['##[error]Process completed with exit code 1.']],
    counterSamples: ['The command "make check" exited with 0.'],
  },
  {
    name: 'ended job of a shell',
    kind: 'diagnostic',
    role: 'summary',
    start: pattern`^${FILE}: line \d+: +\d+ (?:Aborted|Killed)`,
    samples: [['run.sh: line 1: 24102 Aborted                 ./a.out']],
  },
  {
    name: 'ended process',
    kind: 'diagnostic',
    role: 'summary',
    start: pattern`^(?:
      exit status [1-9]\d*$|app crashed - waiting|Failed running '|signal: (?:killed|aborted)
      |(?:Aborted|Killed|Abort trap: 6)(?:$| {2}| \(core dumped\))
      |Worker \(pid:\d+\) exited with code|Shutting down: Master|Reason: Worker failed to boot|Worker failed to boot
      |Application startup failed\. Exiting|tar: (?:Error is not recoverable|Exiting with failure)
    )`,
    samples: [['no licence\n[nodemon] app crashed - waiting for file changes before starting...']],
  },
];

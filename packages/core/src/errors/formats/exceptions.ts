import { NO_PROBLEM } from '../../levels/declared.js';
import { pattern } from '../../pattern.js';
import { EXCEPTION, linesBefore, type Format } from './format.js';

export const PYTHON: Format = {
  name: 'Python',
  kind: 'trace',
  joins: true,
  start: /^(?: {0,16}Traceback \(most recent call last\):| {2}\+ Exception Group Traceback|╭─+ Traceback )/,
  body: /^(?:[│╭╰]| +[|+]|--- <exception|> File "|\[(?:SQL|parameters): |\(Background on this error)/,
  samples: [
    [
      'Traceback (most recent call last):\n  File "/app/a.py", line 5, in f\n    d["k"]\nKeyError: \'k\'',
      "KeyError: 'k'",
      'a.py:5',
    ],
  ],
};

/** Stack frames under a line that no format knows. */
export const BARE_TRACE: Format = {
  name: 'stack frames',
  kind: 'trace',
  start: /^/,
  // It may be a field of a logged object.
  body: /^ {2}(?:level|message): /,
  samples: [['Declined: card 7\n    at pay (/app/a.js:2:26)', 'Declined: card 7', 'a.js:2']],
  counterSamples: [
    'Trace: here\n    at f (/app/a.js:2:26)',
    '12:00:00 WARN slow query\n    at f (/app/a.js:2:26)',
    'Meeting\n  at 10:30:00',
  ],
};

/** The message of a record of level `warn`. It needs its frames, which may each have the record's header. */
export const WARNED_EXCEPTION: Format = {
  name: 'exception in a warning',
  kind: 'trace',
  start: pattern`^(?:.{0,200}?[:\]] )??(?<message>${EXCEPTION}: .*)`,
  needs: /^\s+at \S|:\d+:in [`']/,
  body: /:\d+:in [`'][^']*'$/,
  samples: [
    [
      "10:00:01 WARN: NoMethodError: no email\n10:00:01 WARN: /app/job.rb:7:in `perform'",
      'NoMethodError: no email',
      'job.rb:7',
    ],
  ],
  counterSamples: [
    '10:00:01 WARN: NoMethodError: no email',
    '10:00:01 WARN Error: reset, will retry\n    at f (/app/a.js:1:2)',
  ],
};

export const EXCEPTIONS: Format[] = [
  PYTHON,
  {
    name: 'Python syntax',
    kind: 'trace',
    start: /^ {2}File "[^"]+", line \d+$/,
    needs: /^\w+Error: /,
    samples: [
      [
        '  File "/app/a.py", line 2\n    x = = 1\n        ^\nSyntaxError: invalid syntax',
        'SyntaxError: invalid syntax',
        'a.py:2',
      ],
    ],
  },
  {
    name: 'Node.js, uncaught',
    kind: 'trace',
    start:
      /^(?:file:\/\/|node:|\/|[A-Z]:\\|<anonymous_script>|undefined|\[eval\]|\[stdin\])[^:]{0,300}(?::[^:\d][^:]{0,200})?:\d+$/,
    needs: /^\s*\^+\s*$|^\s+at /,
    fixedLines: 3,
    samples: [['/app/a.js:2\nthrow "no config";\n^\nno config\n\nNode.js v20.20.2', 'no config', 'a.js:2']],
    counterSamples: ['/app/a.js:2\n/app/b.js:9'],
  },
  {
    name: 'Java and .NET, uncaught',
    kind: 'trace',
    start: /^(?:Exception in thread "[^"]*" |Unhandled [Ee]xception[.:] (?=[\w.]+Exception))(?<message>.+)/,
    samples: [
      [
        'Exception in thread "main" java.lang.Error: no\n\tat a.App.main(App.java:9)',
        'java.lang.Error: no',
        'App.java:9',
      ],
    ],
  },
  {
    name: 'Go panic',
    kind: 'trace',
    start: /^(?:http2?: panic serving \S+ |(?=panic: |fatal error: ))(?<message>.+)/,
    body: /^\[signal |^runtime stack:/,
    samples: [
      ['panic: nil map\n\ngoroutine 1 [running]:\nmain.put(...)\n\t/app/a.go:6', 'panic: nil map', 'a.go:6'],
    ],
  },
  {
    name: 'Go race',
    kind: 'trace',
    start: /^WARNING: (?<message>DATA RACE)$/,
    until: /^={10}/,
    samples: [
      [
        'WARNING: DATA RACE\nRead at 0x1 by goroutine 6:\n  main.f()\n      /app/a.go:6 +0x44',
        'DATA RACE',
        'a.go:6',
      ],
    ],
  },
  {
    name: 'Rust panic',
    kind: 'trace',
    start:
      /^thread '(?:(?:main|<unnamed>|tokio[^']*)|(?<test>[^']*))' (?:\(\d+\) )?(?:panicked at |has overflowed its stack)/,
    body: /^fatal runtime error: /,
    samples: [
      [
        "thread 'main' panicked at src/a.rs:2:15:\nno port\nnote: run with `RUST_BACKTRACE=1`",
        'no port',
        'src/a.rs:2',
      ],
    ],
  },
  {
    name: 'Elixir',
    kind: 'trace',
    joins: true,
    start: /^\*\* (?<message>\([\w.]+\) .+)/,
    samples: [
      [
        '** (KeyError) key :a not found\n    (shop 0.1.0) lib/cart.ex:4: Cart.total/1',
        '(KeyError) key :a not found',
        'lib/cart.ex:4',
      ],
    ],
  },
  {
    name: 'Rails',
    kind: 'trace',
    joins: true,
    start: /^(?:[A-Z]\w*::)*[A-Z]\w*(?:Error|Invalid|Missing|Violation) \(.*\):$/,
    samples: [
      [
        "NoMethodError (undefined method `x' for nil):\n\napp/models/cart.rb:4:in `total'",
        undefined,
        'app/models/cart.rb:4',
      ],
    ],
  },
  {
    name: 'exception',
    kind: 'trace',
    joins: true,
    start: pattern`^(?: ?⨯ |Uncaught (?:\(in promise\) )?|\(node:\d+\) UnhandledPromiseRejectionWarning: )?(?<message>\[?${EXCEPTION}(?:: .*|:$|(?<=[a-z]\.\w+)$))`,
    unless: pattern`^[^:]+:${NO_PROBLEM.source.slice(1)}`,
    lead: linesBefore(/^ *\d+ \| |^ +\^+$/),
    samples: [
      [
        'TypeError: x is not a function\n    at f (/app/a.js:3:23)',
        'TypeError: x is not a function',
        'a.js:3',
      ],
      [
        'Error: outer\n    at f (/app/a.js:9:1) {\n  [cause]: RangeError: inner\n      at g (/app/b.js:2:1)\n}',
        'Error: outer, caused by RangeError: inner',
        'b.js:2',
      ],
      [
        'TypeError: /app/v.pug:2\n  > 2| p= user.name\n\nno user\n    at f (/app/a.js:1:2)',
        undefined,
        'v.pug:2',
      ],
      ['NameError: @brand is undefined in /app/a.less on line 2, column 8:', undefined, 'a.less:2'],
    ],
    counterSamples: [
      'ErrorBoundary.tsx',
      'MeanSquaredError: 0.25',
      'Error (RMSE): 1.2',
      'TypeError',
      '  Error: handling\n    ✓ works',
    ],
  },
];

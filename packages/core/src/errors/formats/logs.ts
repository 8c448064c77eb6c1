import { HTTP_METHOD } from '../../fields/access-logs.js';
import { pattern } from '../../pattern.js';
import { linesBefore, type Format } from './format.js';

/** A checker's last line, such as `Errors found in config`, which only sums up its findings. */
const CHECKER_SUMMARY = /[Ee]rror(?:s|\(s\)) (?:found|detected) in config|: compilation terminated\W*$/;

/** Any line that declares the level `error`. */
export const LOG_RECORD: Format = {
  name: 'log record',
  kind: 'log',
  start: /^/,
  roleOf: (lines: string[]): Format['role'] =>
    lines.at(-1) === '...ignoring'
      ? 'ignored'
      : lines.length === 1 && CHECKER_SUMMARY.test(lines[0]!)
        ? 'summary'
        : undefined,
  samples: [
    ['2026-03-03 10:00:01 ERROR [main] shop.Db - pool is empty', 'shop.Db - pool is empty'],
    ['2026-03-03T10:00:01.100Z pid=41 tid=ox7 ERROR: pool is empty', 'pool is empty'],
    [
      'ts=2026-03-03T10:00:01Z level=error caller=sync.go:42 msg="sync failed" err="no route" shard=2',
      'sync failed: no route',
      'sync.go:42',
    ],
    [
      '10:00:01 ERROR job 7 failed\njava.io.IOException: disk full\n\tat a.Job.run(Job.java:9)',
      'java.io.IOException: disk full',
      'Job.java:9',
    ],
  ],
  counterSamples: [
    'fatal: [web1]: FAILED! => {"rc": 1}\n...ignoring',
    '[WARN] Error: this call is deprecated\n    at f (/app/a.js:1:2)',
    'shop.db: WARN: open .env: No such file or directory',
    '10:00:01 WARN fetch failed, retrying\njava.io.IOException: reset\n\tat a.Job.run(Job.java:9)',
  ],
};

export const JSON_RECORD: Format = {
  name: 'JSON record',
  kind: 'log',
  start: /^/,
  // For a record that is no valid JSON, as with `NaN` or a comma after it.
  details: [
    /^\{(?!").*?\b(?:message|msg|event)'?: '(?<message>[^']+)'/,
    /"(?:message|msg|event)": ?"(?<message>(?:[^"\\]|\\.)+)"/,
  ],
  samples: [
    ['{"level":50,"msg":"pool is empty"}', 'pool is empty'],
    ['{"level":50,"msg":"pool is empty","size":NaN},', 'pool is empty'],
    ["{'level': 'error', 'event': 'pool is empty', 'id': 7}", 'pool is empty'],
    [
      '{"level":"error","msg":"sync failed","error":"no route","caller":"shop/sync.go:42"}',
      'sync failed: no route',
      'shop/sync.go:42',
    ],
    [
      '{"level":50,"err":{"stack":"Error: no cart\\n    at f (/app/a.js:4:2)"},"msg":"job failed"}',
      'Error: no cart',
      'a.js:4',
    ],
    ['{"msg":"job 7","stack":"Error: no cart\\n    at f (/app/a.js:4:2)"}', 'Error: no cart', 'a.js:4'],
    [
      '{"level":40,"msg":"job failed","err":{"stack":"Error: no cart\\n    at f (/app/a.js:4:2)"}}',
      'Error: no cart',
      'a.js:4',
    ],
  ],
  counterSamples: [
    '{"level":40,"msg":"job failed, will retry","stack":"Error: no cart\\n    at f (/app/a.js:4:2)"}',
    '{"level":30,"error":"none"}',
    '{"player":{"level":50}}',
    "{ level: 'error', file: 'error.log' }",
  ],
};

/** A record of any lower level whose fields tell of a status 5xx. */
export const REQUEST_RECORD: Format = {
  name: 'record of a failed request',
  kind: 'log',
  role: 'request',
  structured: true,
  start: /^/,
  samples: [
    [
      '{"level":30,"req":{"method":"GET","url":"/api/pay?a=1"},"res":{"statusCode":500},"msg":"request errored"}',
      'HTTP 500 for GET /api/pay',
    ],
    ['at=info method=POST path="/orders" status=503', 'HTTP 503 for POST /orders'],
    [
      '{"level":30,"method":"GET","url":"/a","status":500,"err":{"stack":"Error: no cart\\n    at f (/app/a.js:4:2)"}}',
      'Error: no cart',
      'a.js:4',
    ],
  ],
  counterSamples: ['{"level":30,"req":{"method":"GET","url":"/500"},"res":{"statusCode":200}}'],
};

export const FAILED_REQUEST: Format = {
  name: 'failed request',
  kind: 'log',
  role: 'request',
  start: pattern`^(?:
      (?:[\w.:]+ - \S+ (?:\[[^\]]+\] )?|[\w.:]+ (?=")| {0,2}(?:--> |xxx )?)
        "?(?<message>${HTTP_METHOD} [^\s?]+)(?:\?\S*)?(?: HTTP\/[\d.]+)?"? (?:-> |- )?(?<code>5\d\d)(?: |$)
      |(?:[\d.:]+ )?\[?5\d\d\]?:? ${HTTP_METHOD} \/|Completed 5\d\d |[\d/]{10} - [\d:]{8} \| 5\d\d \|
    )`,
  samples: [
    ['127.0.0.1 - - [03/Mar/2026 10:00:01] "GET /users/17?a=1 HTTP/1.1" 500 -', 'HTTP 500 for GET /users/17'],
    ['INFO:     127.0.0.1:51000 - "GET /a HTTP/1.1" 500 Internal Server Error', 'HTTP 500 for GET /a'],
    ['[GIN] 2026/03/03 - 10:00:01 | 500 | 1.2ms | 127.0.0.1 | GET      "/a"', 'HTTP 500 for GET /a'],
    ['POST /orders 503 1.2 ms', 'HTTP 503 for POST /orders'],
  ],
  counterSamples: [
    '127.0.0.1 - - [03/Mar/2026 10:00:01] "GET /products/500 HTTP/1.1" 200 500',
    'GET /a 404 500 ms',
    'INFO GET /a 500 ms',
  ],
};

export const LOGS: Format[] = [
  FAILED_REQUEST,
  {
    name: 'failed request, with its fields on lines of their own',
    kind: 'trace',
    role: 'request',
    structured: true,
    start: /^ {4}req: \{$/,
    needs: /^ +"statusCode": 5\d\d/,
    until: /^\S/,
    samples: [
      [
        '[10:00:01.100] INFO (7): request errored\n    req: {\n      "method": "GET",\n      "url": "/api/pay"\n    }\n    res: {\n      "statusCode": 500\n    }',
        'HTTP 500 for GET /api/pay',
      ],
    ],
  },
  {
    name: 'a record printed as an object of several lines',
    kind: 'log',
    start: /^ {2}"?(?:level|severity)"?: ['"](?:error|ERROR|fatal|FATAL|CRITICAL)['"],?$/,
    needs: /^ {2}"?(?:message|msg)"?: /,
    lead: linesBefore(/^ {2}\S|^ {4}/),
    until: /^\S/,
    details: [/^ {2}"?(?:message|msg)"?: ['"](?<message>.*)['"],?$/],
    samples: [
      [
        "{\n  level: 'error',\n  message: 'no lines',\n  stack: 'Error: no lines\\n' +\n    '    at f (/app/a.js:3:30)'\n}",
        undefined,
        'a.js:3',
      ],
      ['{\n  "message": "no lines",\n  "level": "ERROR"\n}', 'no lines'],
      [
        "{\n  error: Error: no lines\n      at f (/app/a.js:3:30),\n  level: 'error',\n  message: 'sync failed'\n}",
      ],
    ],
    counterSamples: ['{\n  "level": "error",\n  "file": "error.log"\n}'],
  },
  {
    name: 'announcement of a trace',
    kind: 'log',
    start: pattern`^(?:
      Exception in (?:thread .{1,200}:$|callback |ASGI|Tkinter)|Exception ignored |Exception occurred during|Task exception was never retrieved
      |Internal Server Error: \/|Error (?:on request|handling request)|Process [\w:-]+-\d+:$|Fatal Python error: 
      |Unhandled [A-Z-]+ERROR |Unhandled (?:[Pp]romise )?(?:[Rr]ejection|[Ee]xception|error)\b(?:[:.]| at| in)|(?:[Uu]ncaught ?[Ee]xception|unhandledRejection):
      |(?:http|ws) proxy error: 
      |#<Thread:.* terminated with exception|rake aborted!| ?⨯ (?:(?<file>\S+) \((?<line>\d+):(?<column>\d+)\) @)?
    )`,
    body: /^\} reason: |^(?:future|handle): <|^(?:Current thread|Thread) 0x/,
    samples: [
      [
        'Exception in thread Thread-1:\nTraceback (most recent call last):\n  File "/app/a.py", line 3, in f\nOSError: gone',
        'OSError: gone',
        'a.py:3',
      ],
      [
        '6:32:39 AM [vite] http proxy error: /api/orders/1\nError: connect ECONNREFUSED 127.0.0.1:3000\n    at f (node:net:1611:16)',
        'http proxy error: /api/orders/1: Error: connect ECONNREFUSED 127.0.0.1:3000',
      ],
    ],
  },
  {
    name: 'console of Chromium',
    kind: 'trace',
    start:
      /^\[[\d:/.]+:[A-Z]+:CONSOLE[:(]\d+\)?\] "(?<message>Uncaught .*?)(?:", source: (?<file>\S*) \((?<line>\d+)\))?$/,
    samples: [
      [
        '[7:7:0303/100001.1:INFO:CONSOLE:21] "Uncaught TypeError: no cart", source: http://localhost:5173/src/App.tsx?t=17 (21)',
        'Uncaught TypeError: no cart',
        'src/App.tsx:21',
      ],
    ],
    counterSamples: [
      '[7:7:0303/100001.1:INFO:CONSOLE:9] "[vite] connected.", source: http://localhost:5173/@vite/client (9)',
    ],
  },
  {
    name: 'Android crash',
    kind: 'trace',
    start: /^E AndroidRuntime: FATAL EXCEPTION/,
    body: / E AndroidRuntime: (?!FATAL EXCEPTION)/,
    details: [/AndroidRuntime: (?<message>[\w.]+(?:Exception|Error)\b.*)/],
    samples: [
      [
        [
          'FATAL EXCEPTION: main',
          'java.lang.IllegalStateException: no view',
          '\tat com.acme.Main.start(Main.kt:21)',
        ]
          .map((line) => `03-03 10:00:01.100  1702  1702 E AndroidRuntime: ${line}`)
          .join('\n'),
        'java.lang.IllegalStateException: no view',
        'Main.kt:21',
      ],
    ],
  },
  {
    name: 'Spring Boot',
    kind: 'log',
    start: /^APPLICATION FAILED TO START$/,
    until: /^Action:$/,
    details: [/^(?!APPLICATION|Description:|\*)(?<message>\S.+)/],
    samples: [
      [
        'APPLICATION FAILED TO START\n*****\n\nDescription:\n\nPort 8080 was already in use.\n\nAction:',
        'Port 8080 was already in use.',
      ],
    ],
  },
];

import { NO_PROBLEM } from '../../levels/declared.js';
import { pattern } from '../../pattern.js';
import { HANDLED, SYSTEM_FAILURE } from '../words.js';
import { EXCEPTION, type Format } from './format.js';

const PROGRAM = /[\w./+-]+(?:\[\d+\])?/;
const CROSS = /[✗✘✖❌] {1,2}/;
const NO_REPORT =
  /^(?:Last|No|Fix|Add|Handle|Mean|Max|Min|Total|Average|Standard|Relative|Absolute|On|Example|Sample|Caught|ok|PASS|[\da-f]{7})\b/i;
const HARMLESS = new RegExp(
  `${HANDLED.source}|(?:failed|error):${NO_PROBLEM.source.slice(1)}|^error [\\w ]{1,40}: \\d+\\.\\d+%?$`,
  'i',
);
/** Two expressions are tested, since `HARMLESS` ignores case and `other` may not. */
const harmlessOr = (other: RegExp) => ({ test: (text: string) => HARMLESS.test(text) || other.test(text) });

/** How programs in general say that something went wrong. */
export const COMMANDS: Format[] = [
  {
    name: 'npm',
    kind: 'log',
    start: /^(?:npm (?:error|ERR!)|gyp ERR!)(?: |$)/,
    body: /^(?:npm (?:error|ERR!)|gyp ERR!)/,
    details: [/^npm \S+ code (?<code>\w+)/, /^\w+ \S+ (?!code |errno |syscall |path )(?<message>\S.+)/],
    samples: [
      ['npm error code E404\nnpm error 404 Not Found - GET /nope\nnpm error', '404 Not Found - GET /nope'],
    ],
  },
  {
    name: 'git conflict',
    kind: 'diagnostic',
    runtime: true,
    start: /^(?<message>CONFLICT \([\w/ ]+\): .+)/,
    details: [/Merge conflict in (?<file>.+)/],
    samples: [
      [
        'CONFLICT (content): Merge conflict in a.js\nerror: could not apply 8b13f51... Add',
        undefined,
        'a.js',
      ],
    ],
  },
  {
    name: 'crash',
    kind: 'log',
    start:
      /^(?<message>Segmentation fault|Bus error|Illegal instruction|Floating point exception|\*\*\* stack smashing detected|(?:free|malloc|realloc)\(\): .+|double free or corruption)(?:$|: \d| [(* ])/,
    samples: [['Segmentation fault (core dumped)', 'Segmentation fault']],
  },
  {
    name: 'program: error',
    kind: 'log',
    start: pattern`^${PROGRAM}(?: \w+)?: (?:
      (?:fatal |[Ss]yntax |parse )?(?:error|Error|ERROR|fatal|FATAL)(?::| \(at | while )|\*\*\* |\[emerg\] 
      |(?:cannot|can't|Cannot|[Cc]ould not|[Cc]ouldn't|[Uu]nable to|[Ff]ailed to|invalid (?:option|\w+(?= ['‘]))|unrecognized option|missing operand) 
      |(?:\S+: )?(?:command )?not found$
    )`,
    unless: harmlessOr(
      /^(?:fix|feat|chore|docs|test|refactor|perf|note|hint|help|todo|debconf|invoke-rc\.d|SLF4J|[\da-f]{7,40})\b/i,
    ),
    samples: [
      ["cp: cannot stat 'a': No such file or directory"],
      ['main.py: error: unrecognized arguments: --x'],
    ],
    counterSamples: ['fix: cannot log in', 'train: error: 0.25'],
  },
  {
    name: 'curl, pnpm, yarn, apt, SQLite, Docker and CI',
    kind: 'log',
    start: pattern`^(?:
      curl: \(\d+\) |\s?ERR_PNPM_\w+|error (?:[A-Z]|[\w.-]*[@/][\w@/.-]*: )|E: [A-Z]|(?:Parse|Runtime) error(?::| near )
      |Error response from daemon|##\[error\]|::error[ :]|(?:Fatal|FATAL) (?:error|ERROR)\b
    )`,
    samples: [['curl: (7) Failed to connect'], ['E: Package nope has no candidate']],
  },
  {
    name: 'a Unix tool, which speaks only to complain',
    kind: 'log',
    start:
      /^(?:\/\S+\/)?(?:sed|[gm]?awk|jq|cp|mv|rm|ln|ls|cat|mkdir|chmod|chown|find|xargs|kill|ssh|scp|psql|python[\d.]*): (?![Ww]arning|created |\d+\.\d|\/\S+$|\S+$)/,
    samples: [
      ["sed: -e expression #1, char 3: unterminated `s' command"],
      ['/usr/bin/python3: No module named nope'],
    ],
    counterSamples: [
      'python: 3.12.1 (main)',
      "mkdir: created directory 'a'",
      'python: /usr/bin/python',
      'jq: installed',
    ],
  },
  {
    name: 'something: what the system said',
    kind: 'log',
    start: pattern`^[\w./].*?: (?:\w+ |\[Errno \d+\] )?${SYSTEM_FAILURE}`,
    unless: harmlessOr(/^[\da-f]{7,40} |^\d+: |^(?:ok|PASS|fix|test)\b/),
    samples: [
      ['grep: a.txt: No such file or directory'],
      ['2026/03/03 10:00:01 dial tcp 127.0.0.1:5432: connect: connection refused'],
    ],
    counterSamples: ['open .env: no such file or directory, using defaults', '2: No such file or directory'],
  },
  {
    name: 'failure in words',
    kind: 'log',
    start: pattern`^${CROSS}?(?:
      [Ff]ailed to [a-z]|[Ee]rror (?:[a-z]{2,20}ing\b(?<!handling|reporting|tracking|logging|monitoring|checking)|while |from (?:server|daemon)|occurred|in \S+:|in \S.{0,200} :(?: |$))
      |An? (?:unexpected |unhandled |unknown )?(?:error|exception) (?:has )?occurred|FAIL(?:ED|URE)?(?:| [A-Za-z][^:]{0,200}): \S
      |(?:Could not|Couldn't|Unable to|Cannot|Can't) (?:connect|reach|write|send|save|parse|start|fetch|process|bind|deliver) 
    )`,
    unless: harmlessOr(/[Ff]ailed to \w+: 0|^FAIL[\w ]*: +\d+(?:$|[ ,/])(?![=!<>])/),
    samples: [
      ['Failed to connect to the queue'],
      ['Error connecting to redis'],
      ['FAIL rounds prices: 1.5 == 2'],
      ['Could not reach the inventory'],
    ],
    counterSamples: [
      'Error handling: enabled',
      'Failed to read cache, continuing',
      'Failed to read cache. Skipping',
      'Error in prediction: 0.3',
      'FAIL: 0',
    ],
  },
  {
    name: 'something failed: why',
    kind: 'log',
    start: pattern`^${CROSS}?[A-Za-z][\w#./ -]* failed(?: (?:for|with|on|after) [^:]+)?: \S`,
    unless: harmlessOr(NO_REPORT),
    samples: [['Upload failed: disk is full']],
    counterSamples: ['Tests failed: 0'],
  },
  {
    name: 'some error: why',
    kind: 'log',
    start: pattern`^${CROSS}?(?:[A-Z][\w-]* (?:[A-Z][\w-]* )?[Ee]rror|[A-Z]{3,12} ERROR): \S`,
    unless: harmlessOr(NO_REPORT),
    samples: [['Database error: locked'], ['HTTP Error: 503']],
    counterSamples: ['Validation error: 0.031', 'RMS Error: 0.4 mm', 'Last error: timeout'],
  },
  {
    name: 'an item or a mishap, then its exception',
    kind: 'log',
    start: pattern`^(?=[^:]{0,80}(?:\d|[Bb]ad |[Ff]ail|[Ee]rror|ould not|nable to))[A-Za-z][\w #./'-]{0,80}: ${EXCEPTION}: \S`,
    unless: harmlessOr(
      /^(?:[\da-f]{7,40} |ok |PASS)|^[^:]*(?:[Tt]est|[Cc]ase|[Ee]xample|[Ee]xpect|[Cc]aught|[Hh]andled|[Ll]ast|fix)/,
    ),
    samples: [
      ['row 7: ValueError: no price'],
      ['Bad row: java.lang.NumberFormatException: For input string: "x"'],
    ],
    counterSamples: [
      'case 2: ValueError: no price',
      'Result: TypeError: x',
      'row 7: ValueError: no price, skipping',
    ],
  },
  {
    name: 'a cross and a complaint',
    kind: 'log',
    start: pattern`^${CROSS}(?=[A-Za-z]).{0,200}?\b(?:[Ff]ailed|[Mm]issing|[Ii]nvalid|rejected|refused|denied|timed out|[Cc]annot|[Cc]ould not|[Uu]nable to)\b`,
    unless: harmlessOr(/(?:\b0|\b[Nn]o) (?:\w+ )?(?:failed|missing|invalid|rejected)|^\S+ +[\w ]+: +\d+$/),
    samples: [['❌ Missing environment variable DATABASE_URL'], ['✗ upload rejected by the server']],
    counterSamples: ['❌ Failed: 0', '❌ Invalid rows: 0', '✗ docker is missing (optional)', '✗ dark mode'],
  },
];

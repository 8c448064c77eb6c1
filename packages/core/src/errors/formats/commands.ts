import { NO_PROBLEM } from '../../levels/declared.js';
import { pattern } from '../../pattern.js';
import { HANDLED, SYSTEM_FAILURE, type Format } from './format.js';

const PROGRAM = /[\w./+-]{1,100}(?:\[\d+\])?/;
const HARMLESS = new RegExp(`${HANDLED.source}|(?:failed|error):${NO_PROBLEM.source.slice(1)}`, 'i');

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
    name: 'crash',
    kind: 'log',
    start:
      /^(?:\S+: line \d+: +\d+ )?(?<message>Segmentation fault|Bus error|Illegal instruction|Floating point exception|\*\*\* stack smashing detected|(?:free|malloc|realloc)\(\): .+|double free or corruption)(?:$|: \d| [(* ])/,
    samples: [['Segmentation fault (core dumped)', 'Segmentation fault']],
  },
  {
    name: 'program: error',
    kind: 'log',
    start: pattern`^(?:
      ${PROGRAM}(?: \w{1,20})?: (?:(?:fatal |[Ss]yntax |parse )?(?:error|Error|ERROR|fatal|FATAL)(?::| \(at | while )|\*\*\* |\[emerg\] 
        |(?:cannot|can't|Cannot|[Cc]ould not|[Cc]ouldn't|[Uu]nable to|[Ff]ailed to|invalid option|unrecognized option|missing operand) 
        |(?:\S{1,200}: )?(?:command )?not found$)
      |curl: \(\d+\) |\s?ERR_PNPM_\w+|error (?:[A-Z]|[\w@/.-]+: )|E: [A-Z]|(?:Parse|Runtime) error(?::| near )|Error response from daemon
      |##\[error\]|::error[ :]|(?:Fatal|FATAL) (?:error|ERROR)\b
    )`,
    unless: pattern`${HARMLESS}|^(?:fix|feat|chore|docs|test|refactor|perf|note|hint|help|Note|TODO)\b`,
    samples: [
      ["cp: cannot stat 'a': No such file or directory"],
      ['main.py: error: unrecognized arguments: --x'],
      ['curl: (7) Failed to connect'],
    ],
    counterSamples: ['fix: cannot log in', 'train: error: 0.25'],
  },
  {
    name: 'something: what the system said',
    kind: 'log',
    start: pattern`^[\w./][^:]{0,200}(?::\d[^:]{0,20})?: (?:[^:]{1,200}(?::\d[^:]{0,20})?: ){0,4}(?:\w+ |\[Errno \d+\] )?${SYSTEM_FAILURE}`,
    unless: pattern`${HARMLESS}|^[\da-f]{7,40} |^(?:ok|PASS|fix|test)\b`,
    samples: [
      ['cat: a.txt: No such file or directory'],
      ['2026/03/03 10:00:01 dial tcp 127.0.0.1:5432: connect: connection refused'],
    ],
    counterSamples: ['open .env: no such file or directory, using defaults'],
  },
  {
    name: 'failure in words',
    kind: 'log',
    start: pattern`^(?:[✗✘✖❌] {1,2})?(?:
      [Ff]ailed to [a-z]|Error (?:[a-z]{2,20}ing\b(?<!handling|reporting|tracking|logging|monitoring|checking)|while |occurred|in \S+:)
      |An? (?:unexpected |unhandled |unknown )?(?:error|exception) (?:has )?occurred
      |(?:[A-Z][\w.-]{0,30} (?:[\w#./-]{1,40} ){0,3}failed(?: (?:for|with|on|after) [^:]{1,60})?|(?:[A-Z][\w-]{0,30} ){1,2}[Ee]rror): \S
      |FAIL(?:ED|URE)?: \S
    )`,
    unless: pattern`${HARMLESS}|^(?:Last|No|Fix|Add|Handle|Mean|Max|Min|Total|Average|Standard|Relative|Absolute|On|Example|Sample)\b|[Ff]ailed to \w+: 0`,
    samples: [
      ['Failed to connect to the queue'],
      ['Upload failed: disk is full'],
      ['Error connecting to redis'],
    ],
    counterSamples: [
      'Error handling: enabled',
      'Tests failed: 0',
      'Failed to read cache, continuing',
      'Validation error: 0.031',
    ],
  },
];

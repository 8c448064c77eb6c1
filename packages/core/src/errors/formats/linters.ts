import { pattern } from '../../pattern.js';
import { PLACE } from '../places/place.js';
import { type Format } from './format.js';

export const LINTERS: Format[] = [
  {
    name: 'ESLint and stylelint',
    kind: 'diagnostic',
    start:
      /^ {0,8}(?<line>\d+):(?<column>\d+) +(?:error|✖|Error:) +(?<message>(?:[\w-]+ {2,}(?=\S+ \S))?\S(?:\S| (?=\S))*)(?: {2,}(?<code>[\w@/-]+))?/,
    lead: (above) => above.filter(({ clipped }) => /^[^\s\d]/.test(clipped)).slice(-1),
    details: [/^(?!\d+:\d)(?<file>\S.*\.\w+)$/],
    samples: [
      [
        "/app/src/a.js\n  2:9  warning  Unused  no-unused-vars\n  3:10  error  'x' is not defined  no-undef",
        "'x' is not defined",
        'src/a.js:3',
      ],
    ],
  },
  {
    name: 'flake8, pylint and ruff',
    kind: 'diagnostic',
    start: pattern`^${PLACE}: (?![WCR]\d)(?<code>[A-Z]{1,5}\d{3,4}):? (?:\[\*\] )?(?<message>.+)`,
    samples: [["a.py:5:7: F821 undefined name 'x'", "undefined name 'x'", 'a.py:5']],
  },
  {
    name: 'ruff in full',
    kind: 'diagnostic',
    start: /^(?<code>[A-Z]{1,5}\d{3,4}|invalid-syntax):? (?:\[\*\] )?(?<message>.+)/,
    needs: /^ *--> \S+:\d/,
    details: [pattern`^ *--> ${PLACE}`],
    samples: [['F821 Undefined name `x`\n --> a.py:5:7', 'Undefined name `x`', 'a.py:5']],
    counterSamples: ['RFC2616 is obsolete'],
  },
  {
    name: 'Biome',
    kind: 'diagnostic',
    start: pattern`^${PLACE} (?<code>[\w/]+) [ A-Z]*━`,
    needs: /^ {2}[×✖] /,
    until: /━━━$|^Checked \d/,
    details: [/^ {2}[×✖] (?<message>.+)/],
    samples: [['a.js:2:1 lint/suspicious/noDebugger ━━━━\n\n  × No debugger.', 'No debugger.', 'a.js:2']],
  },
  {
    name: 'miette, as in oxlint and swc',
    kind: 'diagnostic',
    start: /^(?: {2}|Error: +)[x×] (?:[\w-]+\((?<code>[\w/-]+)\): )?(?<message>.+)/,
    needs: /^ +[,╭][-─]|^ +help: /,
    body: /^ +(?:\d+ [|│]|help: |[,╭][-─])/,
    details: [pattern`^ +[,╭][-─]\[${PLACE}`],
    samples: [
      ['  x eslint(no-debugger): No debugger\n   ,-[a.js:2:1]\n 2 | debugger;', 'No debugger', 'a.js:2'],
    ],
  },
  {
    name: 'shellcheck',
    kind: 'diagnostic',
    start: /^In (?<file>\S+) line (?<line>\d+):$/,
    needs: /\^(?:--)? SC\d+/,
    roleOf: (lines: string[]): Format['role'] =>
      lines.some((line) => line.includes(' (error): ')) ? undefined : 'suspect',
    until: /^$/,
    details: [/ (?<code>SC\d+) \(error\): (?<message>.+)/, / (?<code>SC\d+)(?: \(\w+\))?: (?<message>.+)/],
    samples: [
      ['In a.sh line 3:\nx = 1\n  ^-- SC1068 (error): No spaces around =.', 'No spaces around =.', 'a.sh:3'],
    ],
    counterSamples: ['In a.sh line 3:\necho $1\n     ^-- SC2086 (info): Double quote it.'],
  },
  {
    name: 'a finding of any other tool',
    kind: 'diagnostic',
    role: 'suspect',
    start: pattern`^${PLACE}(?!\d)(?<=[A-Za-z]:\d+(?::\d+)?):? ?(?!note: |info: |in [\x60'])(?<message>[A-Za-z'"\x60[@$<].+)`,
    // Without an extension, only a column shows that it is a place, as in RuboCop's `Gemfile:9:1: C: …`.
    unless: /^[^.:]*:(?!\d+:\d+: )/,
    samples: [
      [
        'api/a.proto:7:3: Field name should be lower_snake_case.',
        'Field name should be lower_snake_case.',
        'api/a.proto:7',
      ],
    ],
  },
];

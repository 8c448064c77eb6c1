import { pattern } from '../../pattern.js';
import { FILE, PLACE } from '../places/place.js';
import { HANDLED } from '../words.js';
import { type Format } from './format.js';

const PERL_PLACE = / at (?<file>\S+) line (?<line>\d+)(?:\.$|, (?:near |at EOF|<\S*> \w+ \d+\.$))/;
const PERL_BODY = /^(?:BEGIN failed--|Compilation failed in require)/;
const RUBY_CLASS = /\(([A-Z][\w:]*)\)$/;

/** Errors of the languages that name a place in their first line. */
export const SCRIPTS: Format[] = [
  {
    name: 'shell',
    kind: 'diagnostic',
    runtime: true,
    start: pattern`^${FILE}: (?:(?:eval: |-c: )?line |(?<=(?:sh|\/[\w-]+): ))(?<line>\d+): (?!warning: )(?: *\d+ (?=[A-Z]))?(?<message>.+)`,
    body: /^\S+ (?:-c: )?line \d+: `/,
    samples: [
      ['deploy.sh: line 4: bundle: command not found', 'bundle: command not found', 'deploy.sh:4'],
      ['sh: 1: vite: not found', 'vite: not found'],
    ],
    counterSamples: ['epoch: 1: loss 0.2', 'run.sh: line 2: warning: here-document delimited by end-of-file'],
  },
  {
    name: 'zsh',
    kind: 'diagnostic',
    runtime: true,
    start: pattern`^${FILE}:(?:\w+:)?(?<line>\d+): (?<message>(?:command not found|no such file or directory|permission denied|parse error|no matches found|bad \w+)\b.*)`,
    samples: [['run.zsh:3: command not found: x', 'command not found: x', 'run.zsh:3']],
  },
  {
    name: 'Ruby',
    kind: 'trace',
    joins: true,
    start:
      /^(?:<internal:[^>]+>|(?:[A-Za-z]:)?[^\s:]{1,300}):\d+:in [`'][^']{1,200}': (?!warning: )(?<message>.+)/,
    // A cause is printed like any other exception, so only its class tells it from a repeat.
    body: (text, first) =>
      /^\S+:\d+:in [`'].*\)$/.test(text) && RUBY_CLASS.exec(text)?.[1] !== RUBY_CLASS.exec(first)?.[1],
    samples: [
      ["a.rb:5:in `title': no name (KeyError)\n\tfrom run.rb:3:in `<main>'", 'no name (KeyError)', 'a.rb:5'],
    ],
  },
  {
    name: 'Ruby syntax',
    kind: 'diagnostic',
    start: pattern`^(?:\S+: (?:--> \S+ )?)?${PLACE}: (?<message>syntax errors?\b.*)`,
    samples: [['run.rb:2: syntax error, unexpected *', 'syntax error, unexpected *', 'run.rb:2']],
  },
  ...['PHP ', ''].map((logged): Format => ({
    // PHP may both log and display one error.
    name: logged ? 'PHP, logged' : 'PHP, displayed',
    kind: 'trace',
    start: pattern`^(?:NOTICE: PHP message: )?${logged}(?:Fatal|Parse|Recoverable fatal) error: +(?:Uncaught )?(?<message>.+)`,
    body: /^(?:Next [\w\\]+: |PHP (?:Stack trace:| +\d+\. ))/,
    samples: [
      [
        `${logged}Fatal error:  Uncaught Exception: no cart in /app/a.php:3\nStack trace:\n#0 {main}\n  thrown in /app/a.php on line 3`,
        'Exception: no cart',
        'a.php:3',
      ],
    ],
  })),
  {
    name: 'Lua',
    kind: 'trace',
    start: pattern`^(?:\S*\/)?lua(?:jit|[\d.]*): (?:${PLACE}: )?(?<message>.+)`,
    samples: [
      [
        'lua: a.lua:2: attempt to call a nil value\nstack traceback:\n\ta.lua:2: in main chunk',
        'attempt to call a nil value',
        'a.lua:2',
      ],
    ],
  },
  {
    name: 'Perl warning',
    kind: 'log',
    role: 'ignored',
    level: 'warn',
    start:
      /^(?:Use of uninitialized value|Argument ".*" isn't numeric|"my" variable \S+ masks|Subroutine \S+ redefined|Wide character in|Odd number of elements|Useless use of|Name "\S+" used only once)/,
    samples: [['Use of uninitialized value $x in addition (+) at a.pl line 3.']],
  },
  {
    name: 'Perl',
    kind: 'trace',
    start: pattern`^(?=[Cc]an't |[Cc]annot |[Cc]ould(?: not|n't) |Global symbol|syntax error|Undefined subroutine|Illegal |Died|Not an? \w+ reference|Modification of|Bareword|Missing right|DB[DI]\b)(?<message>.+?)${PERL_PLACE}`,
    unless: HANDLED,
    body: PERL_BODY,
    samples: [['Illegal division by zero at a.pl line 3.', 'Illegal division by zero', 'a.pl:3']],
  },
];

/** `die` and `warn` print the same; only the exit tells them apart. */
export const PERL_MESSAGE: Format = {
  name: 'Perl die',
  kind: 'trace',
  role: 'suspect',
  start: pattern`^(?<message>\S.*?)${PERL_PLACE}`,
  body: PERL_BODY,
  samples: [
    ['out of balance at a.pl line 2.\n\tmain::a(1) called at a.pl line 3', 'out of balance', 'a.pl:2'],
  ],
};

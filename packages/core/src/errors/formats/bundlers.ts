import { pattern } from '../../pattern.js';
import { FILE, PLACE } from '../places/place.js';
import { type Format } from './format.js';

/** How esbuild's API, and so Vite and tsx, words each error. */
const ESBUILD_MESSAGE = pattern`^${PLACE}: ERROR: (?<message>.+)`;

const VITE_DETAILS = [
  ESBUILD_MESSAGE,
  pattern`^ *[Ff]ile: ${PLACE}`,
  pattern`^(?:\[[^\]]+\] )?${FILE} \((?<line>\d+):(?<column>\d+)\): (?<message>.+)`,
  pattern`^ *╭─\[ ?${PLACE}`,
];

const NEXT_MESSAGE =
  /^(?:Type error|Module not found|Syntax error|Parsing ecmascript|Ecmascript file had an error|Error:)/;

export const BUNDLERS: Format[] = [
  {
    name: 'esbuild',
    kind: 'diagnostic',
    start: /^[✘X] \[ERROR\] (?<message>.+)/,
    details: [pattern`^ {4}${PLACE}:$`],
    samples: [
      [
        '✘ [ERROR] Could not resolve "x"\n\n    src/a.js:1:7:\n      1 │ import "x";',
        'Could not resolve "x"',
        'src/a.js:1',
      ],
    ],
  },
  {
    name: 'esbuild API',
    kind: 'diagnostic',
    joins: true,
    start: /^(?:Error(?: \[\w+\])?: )?(?:Transform|Build) failed with \d+ errors?:$/,
    body: ESBUILD_MESSAGE,
    details: [ESBUILD_MESSAGE],
    samples: [
      [
        'Error: Transform failed with 1 error:\n/app/a.ts:2:11: ERROR: Unexpected ";"',
        'Unexpected ";"',
        'a.ts:2',
      ],
    ],
  },
  {
    name: 'vite build',
    kind: 'diagnostic',
    start: /^error (?:during build|when starting (?:dev|preview) server):$/,
    until: /^npm |^\W?ELIFECYCLE|^error Command|^make|^> /,
    details: VITE_DETAILS,
    samples: [
      [
        'error during build:\nsrc/a.js (2:9): "x" is not exported\nfile: /app/src/a.js:2:9',
        '"x" is not exported',
        'src/a.js:2',
      ],
    ],
  },
  ...['Internal server error', 'Pre-transform error'].map((words): Format => ({
    name: `vite: ${words}`,
    kind: 'diagnostic',
    start: pattern`^${words}: (?:Transform failed with.*|(?<message>.+))`,
    body: ESBUILD_MESSAGE,
    details: VITE_DETAILS,
    samples: [
      [
        `6:05:17 AM [vite] (client) ${words}: Failed to resolve import "./x"\n  Plugin: vite:import-analysis\n  File: /app/a.ts:2:7`,
        'Failed to resolve import "./x"',
        'a.ts:2',
      ],
    ],
  })),
  {
    name: 'rollup',
    kind: 'diagnostic',
    start: /^\[!\] (?:\(plugin [^)]+\) )?(?<message>\w*Error: .+)/,
    details: [pattern`^${FILE} \((?<line>\d+):(?<column>\d+)\)$`],
    samples: [
      [
        '[!] RollupError: Expected ";"\nsrc/b.js (2:11)\n2: const c = {;\n    ^',
        'RollupError: Expected ";"',
        'src/b.js:2',
      ],
    ],
  },
  {
    name: 'webpack',
    kind: 'diagnostic',
    start: pattern`^ERROR(?:\[(?<code>\w+)\])? in (?![\w.]+(?: \([^)]*\))?: |(?!chunk )[a-z]+ [a-z])(?:${FILE}(?:[ :(](?<line>\d+)[:,](?<column>\d+))?)?`,
    until:
      /^(?:ERROR|WARNING)(?:\[\w+\])? in |^webpack |^\w+ compiled |^resolve '|^\d+ (?:errors?|warnings?) ha|^Found \d+ |^\S+ \(webpack|^<\w> /,
    details: [
      /^\[tsl\] ERROR in [^(]+\((?<line>\d+),(?<column>\d+)\)/,
      /^ *(?<code>TS\d+): (?<message>.+)/,
      /^(?<message>SyntaxError: .*\((?<line>\d+):(?<column>\d+)\))$/,
      /^ {2}× (?<message>.+)/,
      /^(?!ERROR|Module build failed|\[tsl\])(?<message>\S.+)/,
    ],
    samples: [
      [
        "ERROR in ./src/a.js 1:0-19\nModule not found: Error: Can't resolve './x'\n\nwebpack 5.9.0 compiled with 1 error in 9 ms",
        "Module not found: Error: Can't resolve './x'",
        'src/a.js:1',
      ],
    ],
  },
  {
    name: 'Next.js build',
    kind: 'diagnostic',
    start: pattern`^(?: ?⨯ )?(?=\.\/)${FILE}(?:(?<=\.[jt]sx?)|:(?<line>\d+)(?::(?<column>\d+))?)$`,
    needs: NEXT_MESSAGE,
    body: NEXT_MESSAGE,
    samples: [
      [
        "Failed to compile.\n\n./app/page.tsx:4:9\nType error: Cannot find name 'x'.\n\n> 4 |   const y = x;",
        "Type error: Cannot find name 'x'.",
        'app/page.tsx:4',
      ],
    ],
  },
];

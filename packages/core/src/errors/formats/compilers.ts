import { pattern } from '../../pattern.js';
import { FILE, PLACE } from '../places/place.js';
import { linesBefore, type Format } from './format.js';

const LINKER = /(?:\S{0,200}[/-])?(?:ld|ld\.\w+|ld64\.lld|lld|mold)(?:\.exe)?: /;

export const COMPILERS: Format[] = [
  {
    name: 'tsc and MSBuild',
    kind: 'diagnostic',
    start: pattern`^ {0,4}${FILE}(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:fatal )?error (?<code>[A-Z]+\d+): (?<message>.+)`,
    samples: [
      ["src/a.ts(3,7): error TS2322: Type 'string' is wrong.", "Type 'string' is wrong.", 'src/a.ts:3'],
      ["/app/A.cs(2,19): error CS0103: No name 'b' [/app/a.csproj]", "No name 'b'", 'A.cs:2'],
    ],
  },
  {
    name: 'tsc --pretty and pyright',
    kind: 'diagnostic',
    start: pattern`^ {0,2}${PLACE} - error(?: (?<code>\w+))?: (?<message>.+)`,
    body: /^\d+(?: |$)/,
    samples: [
      ["a.ts:1:7 - error TS2304: Cannot find name 'x'.\n\n1 x;\n  ~", "Cannot find name 'x'.", 'a.ts:1'],
    ],
  },
  {
    name: 'tsc, about no file',
    kind: 'diagnostic',
    start: /^error (?<code>TS\d+): (?<message>.+)/,
    samples: [['error TS18003: No inputs were found.', 'No inputs were found.']],
  },
  {
    name: 'file:line: error, as gcc, clang, javac, swiftc and mypy write it',
    kind: 'diagnostic',
    start: pattern`^(?:psql:)?${FILE}(?::|\()(?<line>\d+)(?:[:,.](?<column>\d+))?(?:-[\d.]+)?\)?:? (?:
      (?:fatal |runtime |syntax |parser? )?error|ERROR|Error|Fatal(?: [Ee]rror)?|\*\*\*
    )(?:\[(?<code>[\w-]+)\])?(?: ?:|(?<=\*)|(?= [A-Z]{2})) (?<message>.+)`,
    lead: linesBefore(/^In file included from |^ +from \S+:\d+[,:]$|^\S+: (?:In |At )|^\S+:\d+: {3}/, true),
    // Why a candidate did not fit is worded as an error too.
    body: /^\S+:\d+(?::\d+)?: (?:note: | {2}|error: +\([^()]*\)$)|^compilation terminated/,
    details: [/^ {2}symbol: +(?<detail>.+)/],
    samples: [
      ['a.c:6:21: error: no member ‘z’\n    6 |   p.z;\n      |    ^', 'no member ‘z’', 'a.c:6'],
      [
        'A.java:7: error: cannot find symbol\nx();\n^\n  symbol:   method x()',
        'cannot find symbol: method x()',
        'A.java:7',
      ],
      ['a.y:2.8-11: error: no such symbol', 'no such symbol', 'a.y:2'],
      ['a.pas(3,5) Error: Identifier not found', 'Identifier not found', 'a.pas:3'],
      ['Makefile:2: *** missing separator.  Stop.', 'missing separator.  Stop.', 'Makefile:2'],
    ],
    counterSamples: ['src/b.py:2:    error: str'],
  },
  {
    name: 'an error in a file whose path has spaces or brackets',
    kind: 'diagnostic',
    start:
      /^(?<file>(?:[A-Z]:)?[\w./\\~][^:"']*\.\w{1,8})[:(](?<line>\d+)[:,](?<column>\d+)\)?(?::| -) (?:fatal )?error(?: (?<code>\w+))?: (?<message>.+)/,
    body: /^\d+(?: |$)/,
    samples: [
      ['app/(my shop)/[id]/page.ts(1,5): error TS2322: Wrong.', 'Wrong.', 'app/(my shop)/[id]/page.ts:1'],
    ],
  },
  {
    name: 'Deno',
    kind: 'diagnostic',
    start: /^(?:error: )?(?<code>TS\d+) \[ERROR\]: (?<message>.+)/,
    samples: [
      [
        "TS2304 [ERROR]: Cannot find name 'x'.\nx();\n^\n    at file:///app/a.ts:3:1",
        "Cannot find name 'x'.",
        'a.ts:3',
      ],
    ],
  },
  // No compiler, but rustc's entry would take any line that begins with `error: `.
  {
    name: 'git push',
    kind: 'diagnostic',
    runtime: true,
    start: /^error: failed to push some refs/,
    lead: linesBefore(/^(?:remote: |To \S+$| [!*+=-] )/),
    details: [/^ ! (?<message>\[.+)/],
    samples: [
      [
        "To ../r.git\n ! [rejected] main -> main (fetch first)\nerror: failed to push some refs to '../r.git'",
        '[rejected] main -> main (fetch first)',
      ],
    ],
  },
  {
    name: 'rustc',
    kind: 'diagnostic',
    start: /^error(?:\[(?<code>[\w-]+)\])?: (?<message>.+)/,
    unless:
      /^error: (?:[-+]?[\d.]+(?:e-?\d+)?%?|none|null|nil|<nil>|false|no|off|ok)(?:$|[,;]| [|(]| \w+[:=])/i,
    lead: linesBefore(/^ *\d+ \| |^ +\^+$/),
    details: [pattern`^ *(?:-->|┌─) ${PLACE}`, /^ *\| [ |_-]*\^+ (?<detail>expected .+)/],
    samples: [
      [
        'error[E0308]: mismatched types\n --> src/a.rs:5:22\n  |\n5 | let n: u32 = "1";\n  |              ^^^ expected `u32`, found `&str`',
        'mismatched types: expected `u32`, found `&str`',
        'src/a.rs:5',
      ],
    ],
    counterSamples: ['error: 0.25', 'error: OK'],
  },
  {
    name: 'go',
    kind: 'diagnostic',
    start:
      /^(?:vet: )?(?<file>[^\s:]{1,300}\.go|go\.mod):(?<line>\d+):(?:(?<column>\d+):|(?<=mod:\d+:)) (?<message>\S.*)/,
    unless:
      /: (?:can inline|inlining call|leaking param|moved to heap)|escapes? to heap|does not escape|too many errors$/,
    samples: [['./main.go:7:14: undefined: rate', 'undefined: rate', 'main.go:7']],
    counterSamples: ['./main.go:7:6: can inline add'],
  },
  {
    name: 'linker',
    kind: 'diagnostic',
    start: pattern`^${LINKER}?(?:${FILE}:(?:(?<line>\d+):)?(?:[^\s:(]*:)?(?:\([^)]*\):)? )?(?<message>(?:undefined reference to|multiple definition of) [^;]+)`,
    lead: linesBefore(/: [Ii]n function [`'‘]/),
    samples: [
      [
        "/usr/bin/ld: a.o: in function `main':\n/app/a.c:3: undefined reference to `f'",
        "undefined reference to `f'",
        'a.c:3',
      ],
    ],
  },
  {
    name: 'linker, about no source',
    kind: 'diagnostic',
    start: pattern`^${LINKER}(?:error: )?(?!warning|.*[Ii]n function |.*: warning)(?<message>.+)`,
    body: /^>>> /,
    samples: [
      [
        '/usr/bin/ld: cannot find -lz: No such file or directory',
        'cannot find -lz: No such file or directory',
      ],
    ],
  },
  {
    name: 'linker of macOS',
    kind: 'diagnostic',
    start: /^(?<message>Undefined symbols for architecture \w+):/,
    body: /^ld: symbol/,
    details: [/^ +"(?<detail>[^"]+)", referenced from/],
    samples: [
      [
        'Undefined symbols for architecture arm64:\n  "_f", referenced from:\nld: symbol(s) not found',
        'Undefined symbols for architecture arm64: _f',
      ],
    ],
  },
  {
    name: 'javac under Maven',
    kind: 'diagnostic',
    start: pattern`^${FILE}:\[(?<line>\d+),(?<column>\d+)\] (?:error: )?(?<message>.+)`,
    details: [/^(?:\[ERROR\])? +symbol: +(?<detail>.+)/],
    samples: [
      [
        '[ERROR] /app/src/A.java:[7,9] cannot find symbol\n[ERROR]   symbol:   variable x',
        'cannot find symbol: variable x',
        'src/A.java:7',
      ],
    ],
  },
  {
    name: 'Kotlin',
    kind: 'diagnostic',
    start: pattern`^e: (?:file:\/\/)?${FILE}:(?: \()?(?<line>\d+)(?::|, )(?<column>\d+)(?:\):)? (?<message>.+)`,
    samples: [
      ['e: file:///app/src/A.kt:4:5 Unresolved reference: x', 'Unresolved reference: x', 'src/A.kt:4'],
    ],
  },
  {
    name: 'CMake',
    kind: 'diagnostic',
    start: pattern`^CMake Error(?: at ${PLACE}| in |: (?<message>.+))`,
    body: /^Call Stack /,
    samples: [
      ['CMake Error at CMakeLists.txt:3 (message):\n  No compiler', 'No compiler', 'CMakeLists.txt:3'],
    ],
  },
  {
    name: 'Terraform',
    kind: 'diagnostic',
    start: /^│ Error: (?<message>.+)/,
    until: /^╵/,
    details: [/^│ +on (?<file>\S+) line (?<line>\d+)/],
    samples: [
      ['╷\n│ Error: Unsupported argument\n│\n│   on main.tf line 4:\n╵', 'Unsupported argument', 'main.tf:4'],
    ],
  },
];

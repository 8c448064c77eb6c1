import { pattern } from '../../pattern.js';
import { PLACE } from '../places/place.js';
import { type Format } from './format.js';

/** How programs in C and C++ crash, and what their checkers and debuggers say. */
export const NATIVE: Format[] = [
  {
    name: 'sanitizers',
    kind: 'trace',
    start:
      /^(?:==\d+==\s?(?:ERROR|WARNING)|WARNING): (?<message>\w+Sanitizer: .+?)(?: on (?:unknown )?address.*| \(pid.*)?$/,
    until: /^Shadow bytes|^==\d+==ABORTING|^={10}/,
    samples: [
      [
        '==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6\n    #0 0x5 in main /app/a.c:5',
        'AddressSanitizer: heap-use-after-free',
        'a.c:5',
      ],
    ],
  },
  {
    name: 'C assertion',
    kind: 'trace',
    start: pattern`^(?:[\w.+-]{1,60}: ${PLACE}: .{1,300}: (?=Assertion .* failed)|(?=Assertion failed: ))(?<message>.+)`,
    details: [/, file (?<file>\S+), line (?<line>\d+)/],
    samples: [["app: a.c:3: main: Assertion `n == 2' failed.", "Assertion `n == 2' failed.", 'a.c:3']],
  },
  {
    name: 'C++ terminate',
    kind: 'trace',
    start:
      /^(?:terminate called (?:after throwing an instance of '(?<message>.+)'|without)|libc\+\+abi: terminating)/,
    details: [/^ +what\(\): +(?<detail>.+)/],
    samples: [
      [
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  stoi",
        'std::out_of_range: stoi',
      ],
    ],
  },
  {
    name: 'Valgrind',
    kind: 'trace',
    start: pattern`^==\d+== (?<message>
      Invalid (?:read|write|free).*|Mismatched free.*|Conditional jump .*|Use of uninitialised .*|Syscall param .*
      |Source and destination overlap|[\d,]+ (?:\(.{1,60}\) )?bytes in [\d,]+ blocks are definitely lost
    )`,
    body: /^==\d+== {2,}\S/,
    samples: [
      [
        '==7== Invalid read of size 1\n==7==    at 0x48: strlen (vg_replace_strmem.c:494)\n==7==    by 0x10: main (a.c:5)\n==7== ',
        'Invalid read of size 1',
        'a.c:5',
      ],
    ],
    counterSamples: [
      '==7==    definitely lost: 0 bytes in 0 blocks\n==7== ERROR SUMMARY: 0 errors from 0 contexts',
    ],
  },
  {
    name: 'gdb',
    kind: 'trace',
    start:
      /^(?:Program|Thread \d+ "[^"]*") (?:received|terminated with) signal (?<message>SIG(?:SEGV|FPE|BUS|ILL), [^.]+)/,
    body: /^(?:0x\w+ in |#\d+ |\d+\t|\[Switching to |\S+ \(.*\) at \S+:\d+$)/,
    samples: [
      [
        'Program received signal SIGSEGV, Segmentation fault.\n0x55 in get (p=0x0) at a.c:3\n3\t  return *p;',
        'SIGSEGV, Segmentation fault',
        'a.c:3',
      ],
    ],
    counterSamples: ['Program received signal SIGINT, Interrupt.'],
  },
];

import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FORMATS } from '../errors/formats/table.js';
import { OutputRecorder } from '../recorder.js';
import { LABEL_STYLES, splitPrefix } from './prefix.js';
import { ShapeMap } from './shape.js';

const SEED = 24;
const { get } = ShapeMap.prototype;

const digits = (min: number, max: number) => fc.integer({ min, max });
const oneOf = (...values: number[]) => fc.constantFrom(...values);

/** Lines in which the number at `#` can change what they mean. */
const KINDS: [kind: string, numbers: fc.Arbitrary<number>, lines: string[]][] = [
  [
    'a numeric level',
    oneOf(0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 14, 20, 30, 40, 50, 60, 131, 134, 200, 400, 500),
    [
      '{"level":#,"time":1772532000000,"msg":"payment declined"}',
      '{"name":"api","level": #,"msg":"payment declined","v":0}',
      '{"lvl":#,"msg":"payment declined"}',
      '{"severity":#,"message":"payment declined"}',
      '{"version":"1.1","short_message":"payment declined","level":#}',
      '{"context":{"logLevel":#},"message":"payment declined"}',
      '{"PRIORITY":"#","MESSAGE":"payment declined","__CURSOR":"s=1","__REALTIME_TIMESTAMP":"1772532000000000"}',
      '{"log":"{\\"level\\":#,\\"msg\\":\\"payment declined\\"}\\n","stream":"stdout","time":"2026-03-03T10:00:00Z"}',
      'api-1  | {"level":#,"msg":"payment declined"}',
      '<#>payment declined',
      '[api   ] <#>payment declined',
      'level=# msg="payment declined"',
    ],
  ],
  [
    'an HTTP status',
    oneOf(101, 200, 204, 304, 400, 404, 499, 500, 502, 503, 511, 520, 599),
    [
      'GET /cart # 12.3 ms - 45',
      ' GET /cart # in 31ms',
      '127.0.0.1 - - [03/Mar/2026:10:00:00 +0000] "GET /cart HTTP/1.1" # 45 "-" "curl/8.5.0"',
      'INFO:     127.0.0.1:50312 - "GET /cart HTTP/1.1" # Status',
      '2026-03-03 10:00:00 INFO POST /pay -> #',
      '[GIN] 2026/03/03 - 10:00:00 | # |  1.2ms | 127.0.0.1 | GET "/cart"',
      '{"level":"info","method":"GET","path":"/cart","status":#,"msg":"request"}',
      'level=info method=GET path=/cart status=# took=3ms',
      'ERROR the ledger returned status #',
    ],
  ],
  [
    'a count of failures',
    oneOf(0, 1, 2, 9, 10, 12, 100, 500, 1200),
    [
      'Found # errors.',
      '10:00:00 AM - Found # errors. Watching for file changes.',
      'Tests:       # failed, 3 passed, 5 total',
      '      Tests  # failed | 3 passed (5)',
      '======= # failed, 3 passed in 0.12s =======',
      'Tests run: 5, Failures: #, Errors: 0, Skipped: 0',
      '5 examples, # failures',
      '  # failing',
      'ℹ fail #',
      '✖ 3 problems (# errors, 3 warnings)',
      'webpack 5.90.0 compiled with # errors in 312 ms',
      'import done: errors=# rows=40',
      'ERROR: # problems found',
    ],
  ],
  [
    'an exit code',
    oneOf(0, 1, 2, 13, 127, 130, 137, 143, 255),
    [
      '[api   ] npm run dev exited with code #',
      'api-1 exited with code #',
      'make: *** [Makefile:4: all] Error #',
      'exit status #',
      'error Command failed with exit code #.',
      'The command "npm test" exited with #.',
      'Process finished with exit code #',
      '10:00:00 web.1  | exited with code #',
    ],
  ],
  [
    'the number in a label',
    digits(0, 12),
    [
      'api-#  | ERROR no cart',
      '[#] ERROR no cart',
      'app[web.#]: ERROR no cart',
      '[pod/api-#/app] ERROR no cart',
    ],
  ],
];

afterEach(() => vi.restoreAllMocks());

describe('a line is read as if it were alone, after one that differs in', { timeout: 60_000 }, () => {
  it.each(KINDS)('%s', (_, number, lines) => {
    const pairs = fc
      .tuple(fc.constantFrom(...lines), number, number)
      .map(([line, ...numbers]) => numbers.map((one) => line.replace('#', String(one))));
    fc.assert(fc.property(pairs, isReadAsAlone), { seed: SEED, numRuns: 400 });
  });

  it("any one number of a format's sample", () => {
    const samples = FORMATS.flatMap(({ samples, counterSamples = [] }) => [
      ...samples.map(([text]) => text),
      ...counterSamples,
    ]).filter((text) => /\d/.test(text));
    // No time or date has 4096 minutes or months.
    const NUMBER = /(?<!\d\d[:/-])\b\d+\b(?![:/-]\d\d)/g;
    const number = oneOf(0, 1, 7, 12, 50, 200, 404, 500, 4096);
    const pairs = fc.tuple(fc.constantFrom(...samples), fc.nat(20), number).map(([sample, which, number]) => {
      const count = sample.match(NUMBER)?.length ?? 1;
      let at = 0;
      return [sample.replace(NUMBER, (old) => (at++ === which % count ? String(number) : old)), sample];
    });
    fc.assert(fc.property(pairs, isReadAsAlone), { seed: SEED, numRuns: 600 });
  });
});

describe('ShapeMap', () => {
  it('reads a line once for all its times, ids and durations', () => {
    const shapes = new ShapeMap<string>();
    const first = '10:00:01.100 INFO order 4711 of 3f2a1c9d took 12ms';
    shapes.get(first, (line) => line);
    expect(shapes.get('23:59:59.999 INFO order 98765 of 77be01aa took 340ms', (line) => line)).toBe(first);
    expect(shapes.get(first.replace('INFO', 'WARN'), () => 'another')).toBe('another');
  });
});

describe('LABEL_STYLES', () => {
  it.each(LABEL_STYLES)(
    '$style matches its sample, and no earlier style does',
    ({ style, pattern, sample }) => {
      expect(sample).toMatch(pattern);
      expect(splitPrefix(`${sample}ready`)).toMatchObject({ text: 'ready', labels: [{ style }] });
    },
  );
});

/** The cache outlives a run, so the earlier text is in a run of its own and can change nothing else. */
function isReadAsAlone([earlier, text]: string[]): void {
  forgetShapes();
  const alone = read(text!);
  forgetShapes();
  read(earlier!);
  expect(read(text!)).toEqual(alone);
}

function read(text: string) {
  const recorder = new OutputRecorder({ cwd: '/app' });
  recorder.write('stdout', Buffer.from(`${text}\n`), 0);
  return recorder.finish({ code: 1, signal: null, stopped: false }, 0);
}

/** Puts an empty map behind each one that a module holds. */
function forgetShapes(): void {
  const fresh = new Map<unknown, ShapeMap<unknown>>();
  vi.spyOn(ShapeMap.prototype, 'get').mockImplementation(function (this: unknown, line, make) {
    if (!fresh.has(this)) fresh.set(this, new ShapeMap());
    return get.call(fresh.get(this), line, make);
  });
}

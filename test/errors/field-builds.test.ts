import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { replay as replayRecording } from '../../bench/score/replay.js';
import { ROOT, sandbox } from '../support/apps.js';

const fieldFile = (name) => readFileSync(join(ROOT, 'fixtures/field', name), 'utf8');
const place = ({ file, line }) => `${file?.split('/').slice(-2).join('/') ?? ''}:${line ?? ''}`;

async function setUp() {
  const box = sandbox();
  const server = await box.connect();
  const groups = async (input) => (await server.json('get_recent_errors', input)).errors;
  /** Gives the groups after a run that prints these lines. */
  const replay = async (output, code = 0) => {
    box.write('out.log', `${[output].flat().join('\n')}\n`);
    box.write('code', String(code));
    await box.log(['app', 'sh', '-c', 'cat out.log; exit $(cat code)']);
    return groups({});
  };
  return { box, server, groups, replay };
}

describe('a live error does not read as fixed', () => {
  it('when two of its wordings are swapped', async () => {
    const { replay } = await setUp();
    const said = (name) =>
      `2026-01-01 10:00:00 ERROR could not load the profile for '${name}' from the cache`;
    await replay([said('alice'), said('bob')]);
    expect(await replay([said('bob'), said('alice')])).toMatchObject([{ status: 'recurring', count: 4 }]);
  });

  it('when the same error above it is fixed', async () => {
    const { replay } = await setUp();
    const at = (line) =>
      `src/a.ts(${line},5): error TS2322: Type 'string' is not assignable to type 'number'.`;
    expect(await replay([at(3), at(40)], 1)).toMatchObject([{ line: 3 }, { line: 40 }]);
    expect(await replay(at(40), 1)).toMatchObject([{ line: 40, status: 'recurring', count: 2 }]);
    expect(await replay(at(38), 1)).toMatchObject([{ line: 38, status: 'recurring' }]);
  });
});

it.each([
  ['minitest-then-passing.log', 1, [[/^NoMethodError/, 'lib/cart.rb:18']]],
  [
    'earlier-noise-hides-cause.log',
    1,
    [
      [/reopen failed/, ':'],
      [/^tar: /, ':'],
    ],
  ],
  [
    'rubocop-no-extension.log',
    1,
    [
      [/Extra blank/, 'Gemfile:9'],
      [/Missing top/, 'app/a.rb:1'],
      [/single-quoted/, 'bin/setup:3'],
    ],
  ],
  ['go-json-timeout.log', 1, [[/^panic: test timed out/, 'queue/drain.go:31']]],
  [
    'pino-err-no-stack.log',
    0,
    [
      [/422/, ':'],
      [/503/, ':'],
    ],
  ],
  ['webpack-sizes.log', 1, [[/Broken link/, ':']]],
  [
    'next-hydration.log',
    0,
    [
      [/Hydration failed/, 'clock/page.tsx:5'],
      [/Expected '>'/, 'cart/page.tsx:6'],
    ],
  ],
  ['next-rejection.log', 0, [[/TypeError: Cannot read/, 'clock/page.tsx:7']]],
  [
    'uvicorn-two-500s.log',
    0,
    [
      [/^KeyError/, 'py/pricing.py:5'],
      [/ResponseValidationError/, 'py/main.py:17'],
    ],
  ],
])('reads %s', async (name, code, expected) => {
  const { replay } = await setUp();
  expect((await replay(fieldFile(name), code)).map((group) => [group.message, place(group)])).toEqual(
    expected.map(([message, where]) => [expect.stringMatching(message), where]),
  );
});

it.each([
  [
    ['# shop', 'main.go:12: unreachable code', 'util/a.go:7: self-assignment of x to x'],
    ['main.go:12', 'util/a.go:7'],
  ],
  [
    ['[a.proto:3:1] Field name "Foo" must be in lower case', '[b.proto:9:3] The line is too long'],
    ['a.proto:3', 'b.proto:9'],
  ],
  [
    [
      'lerna info Executing command in 3 packages: "tsc"',
      "@acme/ui: src/a.ts(1,5): error TS2304: Cannot find name 'x'.",
    ],
    ['src/a.ts:1'],
  ],
])('places each finding of %j', async (output, places) => {
  const { replay } = await setUp();
  expect((await replay(output, 1)).map(place)).toEqual(places);
});

it.each([
  ['<2026-12-28 10:00:00> <Error> <Pool> <no free connection>', 'no free connection'],
  ['billing-7c9d6f-k4qx2 app {"level":50,"msg":"total is negative"}', 'total is negative'],
  ['####<Dec 28, 2026 10:00:00,123 AM UTC> <Critical> <Server> <no free socket>', 'no free socket'],
  ['orders-0 app 2026-01-01 10:00:00 ERROR the shelf is empty', 'the shelf is empty'],
  ['web-5f7d8c-abcde/app level=error msg="the cart is empty"', 'the cart is empty'],
  [
    '{"reason":"compiler-message","message":{"rendered":"error[E0308]: mismatched types\\n --> src/a.rs:5:2\\n","level":"error"}}',
    'mismatched types',
  ],
  ['{"lvl":"E","text":"disk is gone"}', 'disk is gone'],
])('finds %j', async (line, message) => {
  const { replay } = await setUp();
  expect(await replay(['starting', line])).toMatchObject([{ message: expect.stringContaining(message) }]);
});

it('counts all of 300 findings', async () => {
  const { replay, server } = await setUp();
  await replay(
    Array.from({ length: 300 }, (_, n) => `app/m${n}.rb:1:2: C: Line is too long.`),
    1,
  );
  expect(await server.json('get_recent_errors', {})).toMatchObject({ total: 300 });
});

it('tells one cause once, with its files', async () => {
  const { replay } = await setUp();
  expect(await replay(fieldFile('next-one-cause.log'))).toMatchObject([
    {
      message: expect.stringMatching(/^Error: Specified module format/),
      files: ['app/layout.tsx', 'app/page.tsx', 'lib/orders.ts'],
    },
  ]);
});

it('gives both causes of one AggregateError', async () => {
  const { box, groups } = await setUp();
  await box.log(['app', 'sh', join(ROOT, 'fixtures/field/aggregate-causes.sh')]);
  expect(await groups({})).toMatchObject([
    { message: expect.stringContaining('RangeError'), line: 2 },
    { message: expect.stringContaining('TypeError'), line: 3 },
  ]);
});

it.each([
  [
    ['Rome', 'New York', 'Rio de Janeiro', 'Oslo'].map(
      (city, n) => `ERROR No such city ${city} in list ${n}`,
    ),
  ],
  [['eu', 'us'].map((region) => `ERROR could not reach ${region}.db.example.org after 3 tries`)],
])('makes one group of %j, which shows them', async (lines) => {
  const { replay, server } = await setUp();
  expect(await replay(lines)).toMatchObject([{ count: lines.length }]);
  const reply = await server.text('get_recent_errors', {});
  for (const line of lines) expect(reply).toContain(line.replace('ERROR ', ''));
});

it('takes the hosts and daemons of a system log for no parts', async () => {
  const { replay, server } = await setUp();
  const daemons = ['kernel[0]', 'QQ[10018]', 'com.apple.cts[43]', 'sandboxd[129] ([3])'];
  await replay(
    daemons.flatMap((name, n) =>
      [1, 2].map((at) => `Jul  1 09:00:5${n} host-10-${at} ${name}: the link is up`),
    ),
  );
  expect((await server.json('list_processes', {})).processes).toMatchObject([{ parts: [] }]);
});

it('says that what scrolls by in a full-screen program is not recorded', async () => {
  const screens = ['TypeError: no cart', 'all is well'].map((text) => `\x1b[2J\x1b[1;1H${text}`);
  const writes = [['stdout', `\x1b[?1049h${screens.join('')}\x1b[?1049l`]];
  const { reply } = await replayRecording({ name: 'ui', mode: 'pty', exit_code: 0, writes, errors: [] });
  expect(reply).toMatch(/draws a full screen.*not recorded.*--no-pty/);
});

import { describe, expect, it } from 'vitest';
import { detect, startDetector } from '../fixtures/detect.js';
import { EXITS } from './exits.js';

const TYPE_ERROR = "src/a.ts(1,7): error TS2322: Type 'x' is wrong.";
const VITE_ERROR = '6:05:10 AM [vite] Internal server error: Failed to resolve import "./x"';
const HOT_UPDATE = '6:05:12 AM [vite] hmr update /src/App.tsx';
const TSC_AGAIN = '6:05:13 AM - File change detected. Starting incremental compilation...';
const TSC_CLEAN = '6:05:14 AM - Found 0 errors. Watching for file changes.';
const CRASH = 'TypeError: no cart\n    at find (/app/a.js:3:22)\n\nNode.js v20.20.2';

const behind = (prefix, output) => output.replace(/^/gm, prefix);

/** Each output comes five seconds after the one before. */
function play(outputs, options) {
  const run = startDetector(options);
  outputs.forEach((output, at) => {
    run.print(output, { time: at * 5000 });
    run.drain(at * 5000 + 4000);
  });
  const passes = run.passes.map(({ part, tool, end }) => [part, tool, end.outcome].filter(Boolean).join(' '));
  const errors = run.reported(outputs.length * 5000);
  return { ...run, ...run.state, errors, passes, ends: run.passes.map(({ end }) => end) };
}

describe('parts', () => {
  it.each([
    ['[api] ', '[web] ', 'api', 'web'],
    ['api-1  | ', 'web-1  | ', 'api-1', 'web-1'],
    ['10:00:01 api.1  | ', '10:00:01 web.1  | ', 'api.1', 'web.1'],
    ['@shop/api:dev: ', '@shop/web:dev: ', '@shop/api:dev', '@shop/web:dev'],
    ['apps/api dev: ', 'apps/web dev: ', 'apps/api dev', 'apps/web dev'],
  ])('gives the error and the rebuild behind %j and %j each to its own', (api, web, apiName, webName) => {
    const { errors, passes, parts } = play([api + TYPE_ERROR, web + HOT_UPDATE]);
    expect(errors).toMatchObject([{ part: apiName, kind: 'build' }]);
    expect(passes).toEqual([`${webName} vite unknown`]);
    expect(parts.map(({ name }) => name)).toEqual([apiName, webName]);
  });

  it("takes a logger's tags, and nodemon's, for no parts", () => {
    const tagged = `[db] ready\n[db] ${CRASH}\n[http] ERROR no route`;
    const { parts, passes } = play([tagged, '[nodemon] restarting due to changes...\n[db] ready']);
    expect([parts, passes]).toEqual([[], ['unknown']]);
  });

  it('knows the labels of a runner that the command names', () => {
    const { parts } = play(['[api] ready\n[web] ready'], { command: 'npx concurrently a b' });
    expect(parts.map(({ name }) => name)).toEqual(['api', 'web']);
  });

  it.each(EXITS.flatMap(({ samples }) => samples))('is down after %j', (line, named, exit = null) => {
    const part = named?.replace('#', ':') ?? 'api';
    const own = `${behind(`[${part}] `, CRASH)}\n${named ? '' : `[${part}] `}${line}`;
    const { parts, errors } = play([own, '[web] ready']);
    expect(parts).toMatchObject([
      { name: part, down: { exit } },
      { name: 'web', down: null },
    ]);
    expect(errors.filter(({ message }) => !message.startsWith('Killed'))).toMatchObject([
      { part, message: 'TypeError: no cart' },
    ]);
  });

  it.each(['0', 'SIGTERM', '130'])('is not down after an exit with %s', (status) => {
    const { parts, errors } = play([`[api] up\n[api] node a.js exited with code ${status}`]);
    expect([parts, errors]).toEqual([[{ name: 'api', down: null }], []]);
  });

  it('explains an exit by the last words of that part, and the runner by its part', () => {
    const output = 'api-1  | the licence has expired\nweb-1  | ready\napi-1 exited with code 3';
    expect(detect(output, { code: 1 })).toMatchObject([
      { part: 'api-1', message: expect.stringContaining('the licence has expired') },
    ]);
  });

  it.each([
    'ffmpeg exited with code 0',
    'ffmpeg exited with code 1',
    '10:00:00.123 UTC [1] LOG:  background worker "logical replication launcher" (PID 54) exited with exit code 1',
  ])("takes the program's own %j for no end", (line) => {
    const { parts, errors, passes } = play([
      behind('api-1  | ', `ERROR no route\n${line}`),
      'api-1  | it is ready',
    ]);
    expect([parts, passes]).toEqual([[{ name: 'api-1', down: null }], []]);
    expect(errors).toMatchObject([{ message: 'no route' }]);
  });

  it('takes the rows of a table for no parts', () => {
    expect(play(['name  | age\nalice | 30\nbob   | 25']).parts).toEqual([]);
  });

  it.each([
    ['[api] node a.js exited with code 1', '[api] node a.js restarted'],
    [
      '[api] [nodemon] app crashed - waiting for file changes',
      '[api] [nodemon] restarting due to changes...',
    ],
  ])('is down after %j until %j', (end, restart) => {
    const crash = `${behind('[api] ', CRASH)}\n${end}`;
    expect(play([crash, '[web] ready']).parts[0].down).not.toBeNull();
    expect(play([crash, restart])).toMatchObject({ parts: [{ down: null }], passes: ['api unknown'] });
  });

  it('lists a program without a prefix only while it is down', () => {
    expect(play([CRASH]).parts).toMatchObject([{ name: null, down: { exit: null } }]);
    expect(play([CRASH, 'the next step']).parts).toEqual([]);
  });
});

describe('rebuilds', () => {
  it('gives two watchers in one stream their own errors and passes', () => {
    const start = '6:05:00 AM - Starting compilation in watch mode...';
    const failed = `${TYPE_ERROR}\n6:05:01 AM - Found 1 error. Watching for file changes.`;
    const { errors, passes } = play([start, failed, VITE_ERROR, CRASH, HOT_UPDATE, TSC_AGAIN, TSC_CLEAN]);
    expect(errors.map(({ tool }) => tool)).toEqual(['tsc', 'vite', undefined]);
    expect(passes).toEqual(['tsc failed', 'vite unknown', 'tsc clean']);
  });

  it('lets a watcher speak for its own errors from before its first word', () => {
    const { errors, passes } = play([TYPE_ERROR, CRASH, TSC_AGAIN, TSC_CLEAN]);
    expect([errors.map(({ tool }) => tool), passes]).toEqual([['tsc', undefined], ['tsc clean']]);
  });

  it('does not end a pass before its watcher does, or when the next overtakes it', () => {
    expect(play([TSC_AGAIN, 'still busy', TSC_AGAIN])).toMatchObject({ rebuilds: [0], passes: [] });
  });

  it('ends a restart when the program crashes, says that it is ready or falls quiet', () => {
    const restart = (output, now) => {
      const run = startDetector();
      run.print(`Restarting 'a.js'${output}`);
      run.drain(now);
      return run.passes[0]?.end.outcome;
    };
    expect([restart('', 2000), restart('\nloading', 1000)]).toEqual([undefined, undefined]);
    expect([restart('', 3000), restart('\nlistening on 80', 300)]).toEqual(['unknown', 'unknown']);
    expect(restart(`\n${CRASH}\nFailed running 'a.js'`, 0)).toBe('failed');
    expect(restart("\nCompleted running 'a.js'", 0)).toBe('clean');
  });

  const VITEST_FAILS =
    ' DEV  v3.2.7 /app\n ❯ a.test.js (1 test | 1 failed) 9ms\n FAIL  a.test.js > adds\nError: no\n ❯ src/a.js:2:1\n Test Files  1 failed (1)\n   Duration  9ms';

  it('tells which files a rerun of vitest ran', () => {
    const { errors, ends } = play([
      VITEST_FAILS,
      ' RERUN  b.js x1\n ✓ b.test.js (1 test) 2ms\n   Duration  9ms',
    ]);
    expect(errors).toMatchObject([{ kind: 'test', tool: 'vitest', test: 'a.test.js' }]);
    expect(ends).toMatchObject([
      { outcome: 'failed', ran: ['a.test.js'] },
      { outcome: 'clean', ran: ['b.test.js'] },
    ]);
  });

  it('does not count a failed file that a rerun of vitest only lists again', () => {
    const listed = ' ❯ a.test.js (1 test | 1 failed) 9ms\n   × adds 2ms\n ✓ b.test.js (1 test) 2ms';
    const totals =
      ' Test Files  1 failed | 1 passed (2)\n      Tests  1 failed | 1 passed (2)\n   Duration  9ms';
    const again = VITEST_FAILS.replace(/.*/, ' RERUN  a.js x1');
    const { errors, ends } = play([VITEST_FAILS, ` RERUN  b.js x1\n${listed}\n${totals}`, again]);
    expect(errors.map(({ test }) => test)).toEqual(['a.test.js', 'a.test.js']);
    expect(ends.map(({ ran }) => ran)).toEqual([['a.test.js'], ['b.test.js'], ['a.test.js']]);
  });

  it('does not count a file of which a rerun picked some tests', () => {
    const picked =
      ' RERUN  x\n Test name pattern: /sum/\n ✓ a.test.js (2 tests | 1 skipped) 2ms\n   Duration  9ms';
    expect(play([VITEST_FAILS, picked]).ends[1].ran).toEqual([]);
  });

  it("gives each failure of jest its file, and takes another package's tests for no rerun", () => {
    const failure = (file) =>
      `FAIL ./${file}\n  ● ${file}\n\n    Error: ${file}\n      at f (src/x.js:1:2)\n`;
    const first = `> api@1.0.0 test\n${failure('a.test.js')}${failure('b.test.js')}Ran all test suites.`;
    const { errors, passes } = play([first, '> web@1.0.0 test\nPASS ./a.test.js\nRan all test suites.']);
    expect(errors.map(({ test }) => test)).toEqual(['./a.test.js', './b.test.js']);
    expect(passes).toEqual(['jest failed']);
  });
});

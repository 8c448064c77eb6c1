import { describe, expect, it } from 'vitest';
import { detect, startDetector } from './fixtures/detect.js';

const TRACE =
  'TypeError: no cart\n    at find (/app/src/orders.js:3:22)\n    at show (/app/src/routes.js:9:1)';
const TRACEBACK =
  'Traceback (most recent call last):\n  File "/app/a.py", line 5, in f\n    d[k]\nKeyError: 7';
const FAILED_REQUEST = '127.0.0.1 - - [03/Mar/2026 10:00:01] "GET /users/17 HTTP/1.1" 500 -';
const messages = (events) => events.map((event) => event.message);

describe('folding', () => {
  it('folds a trace although the other stream interleaves', () => {
    const run = startDetector();
    for (const line of TRACE.split('\n')) {
      run.print(line, { source: 'stderr' });
      run.print('GET / 200');
    }
    expect(run.finish()).toMatchObject([
      { text: TRACE, file: 'src/orders.js', line: 3, column: 22, lineIndex: 0 },
    ]);
    expect(run.lines.map((line) => line.level)).toEqual(['error', 'info', 'error', 'info', 'error', 'info']);
  });

  it('keeps apart the programs that a runner tags', () => {
    const traces = [
      TRACE.split('\n').map((line) => `api-1  | ${line}`),
      TRACEBACK.split('\n').map((line) => `[job] ${line}`),
    ];
    const mixed = traces[1].flatMap((line, at) => [line, traces[0][at] ?? 'api-1  | ready']);
    expect(detect(mixed.join('\n'))).toMatchObject([{ file: 'a.py' }, { file: 'src/orders.js' }]);
  });

  it('shows an error while it may grow, however long the pause', () => {
    const run = startDetector();
    run.print('ready\nTypeError: no cart');
    expect(run.drain(10)).toMatchObject({ errors: [], openErrors: [{ lineIndex: 1, file: null }] });
    run.print('    at find (/app/a.js:3:22)', { time: 60_000 });
    expect(run.drain(90_000)).toMatchObject({ errors: [], openErrors: [{ lineIndex: 1, file: 'a.js' }] });
    expect(run.finish()).toMatchObject([{ lineIndex: 1, file: 'a.js' }]);
  });

  it.each([
    ['a numbered list', '  1) Install it\n  2) Start it', []],
    ['the last failure of mocha', '  1) adds:\n     Error: no\n      at f (a.js:1:2)', ['Error: no']],
  ])('finds an error that follows %s', (_, output, before) => {
    expect(messages(detect(`${output}\nERROR pool is empty`))).toEqual([...before, 'pool is empty']);
  });

  const UNCAUGHT = TRACEBACK.replace('in f', 'in <module>');

  it.each([
    ['cache is cold', TRACE, ['cache is cold', 'TypeError: no cart']],
    ['cache is cold', UNCAUGHT, ['cache is cold', 'KeyError: 7']],
    ['while loading the cart:', TRACE, ['TypeError: no cart']],
    ['[Handler] no cart', TRACE, ['TypeError: no cart']],
    ['job 7 failed', UNCAUGHT, ['KeyError: 7']],
    ['order 7 is stuck', TRACEBACK, ['KeyError: 7']],
  ])('joins a trace to the record %j only if that introduces it', (record, trace, found) => {
    expect(messages(detect(`10:00:01 ERROR ${record}\n${trace}`))).toEqual(found);
  });

  it('counts a trace under a warning only if the run dies of it', () => {
    const output = `10:00:01 WARNING lookup failed, will retry\n${TRACEBACK}`;
    expect(detect(output)).toEqual([]);
    expect(detect(output, { code: 1 })).toMatchObject([{ message: 'KeyError: 7', file: 'a.py' }]);
  });

  it('counts a trace under a warning that tells of a failure', () => {
    expect(detect(`10:00:01 WARNING job 7 failed\n${TRACEBACK}`)).toMatchObject([{ file: 'a.py' }]);
  });

  it('counts each of several equal lines, but not a message before its own trace', () => {
    expect(detect('Error: no cart\nError: no cart\nError: no cart')).toHaveLength(3);
    expect(detect(`Error: no cart\n${TRACE}`)).toMatchObject([{ file: 'src/orders.js' }]);
  });

  it('keeps apart records whose fields are parted by bars', () => {
    const output = '10:00:01 | ERROR | no route\n10:00:02 | ERROR    | pool is empty';
    expect(messages(detect(output))).toEqual(['no route', 'pool is empty']);
  });

  it.each(['error: job 7 crashed', '10:00:01 error: job 7 crashed', 'Error: could not load'])(
    'takes %j and the traceback under it for one error',
    (remark) =>
      expect(detect(`${remark}\n${TRACEBACK}`)).toMatchObject([{ message: 'KeyError: 7', line: 5 }]),
  );

  it('finds an exception of an unknown class under a table', () => {
    const output = '--+--\n a| b\nDeclined: card 7\n    at pay (/app/a.js:2:26)';
    expect(messages(detect(output))).toEqual(['Declined: card 7']);
  });

  it('does not take a syntax error for more of the traceback above it', () => {
    const output = `${TRACEBACK}\n  File "/app/b.py", line 3\n    y = 2\nIndentationError: unexpected indent`;
    expect(detect(output)).toMatchObject([{ file: 'a.py' }, { file: 'b.py' }]);
  });

  it('keeps both ends of an endless trace', () => {
    const frames = Array.from({ length: 20_000 }, (_, n) => `\tat org.apache.Lib.call(Lib.java:${n})`);
    const cause = 'Caused by: java.io.IOException: gone\n\tat a.Disk.read(Disk.java:4)';
    const [event, ...others] = detect(['java.lang.Error: deep', ...frames, cause].join('\n'));
    expect(others).toEqual([]);
    expect(event).toMatchObject({ file: 'Disk.java', line: 4 });
    expect(event.text).toMatch(/^java.lang.Error: deep\n[^]*\n… 19503 lines left out\n/);
  });

  it('bounds the headline and the text of a huge line, on a whole character', () => {
    const [event] = detect(`ERROR x${'😀'.repeat(500_000)}`);
    expect(event.message.length).toBeLessThanOrEqual(300);
    expect(event.text.length).toBeLessThanOrEqual(8000);
    expect(event.message.isWellFormed() && event.text.isWellFormed()).toBe(true);
  });

  it.each([
    ["a.ts(1,7): error TS2322: Type 'x' is wrong.", 'TS2322'],
    ['error[E0308]: mismatched types', 'E0308'],
    ['/app/a.js\n  3:10  error  Unexpected  no-undef', 'no-undef'],
    ['a.c:2:6: error: unused ‘x’ [-Werror=unused-variable]', '-Wunused-variable'],
    ['a.c:2:6: error: unused x [-Werror,-Wunused-variable]', '-Wunused-variable'],
    ['a.py:3: error: Bad return  [return-value]', 'return-value'],
    ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'ECONNREFUSED'],
    ['Error: EXPIRED: 3 keys', null],
  ])('gives the code of %j', (output, code) => expect(detect(output)).toMatchObject([{ code }]));

  it.each([
    ['/app', 'file:///app/my%20src/a.js', 'my src/a.js'],
    ['/app', '/application/a.js', '/application/a.js'],
    ['/usr/lib/shop', '/usr/lib/shop/a.js', 'a.js'],
    ['C:\\app', 'C:\\app\\src\\a.js', 'src\\a.js'],
  ])('in %s, gives %s as %s', (cwd, printed, file) => {
    expect(detect(`Error: x\n    at f (${printed}:1:2)`, { cwd })).toMatchObject([{ file }]);
  });
});

describe('symptoms', () => {
  it('puts a failed request down to the trace before or after it', () => {
    const output = [TRACEBACK, FAILED_REQUEST, FAILED_REQUEST, TRACEBACK].join('\n');
    expect(messages(detect(output))).toEqual(['KeyError: 7', 'KeyError: 7']);
  });

  it.each([
    [FAILED_REQUEST, 'HTTP 500 for GET /users/17'],
    ['no licence\n[nodemon] app crashed - waiting for file changes', expect.stringContaining('app crashed')],
  ])('reports %j at once when no cause has come', (output, message) => {
    const run = startDetector();
    run.print(output);
    expect(run.reported()).toMatchObject([{ message }]);
  });

  it('waits for a cause that the other stream delivers after the summary', () => {
    const run = startDetector();
    run.print(' ELIFECYCLE  Command failed.');
    run.drain(50);
    run.print(TRACE, { source: 'stderr', time: 60 });
    expect(messages(run.finish({ code: 1 }))).toEqual(['TypeError: no cart']);
  });
});

describe('what tests print', () => {
  const passing = '=== RUN   TestRetry\nERROR no route\n--- PASS: TestRetry (0.00s)\nPASS';

  it('counts errors again once the tests have ended', () => {
    expect(messages(detect(`${passing}\nERROR pool is empty`))).toEqual(['pool is empty']);
  });

  it('keeps an error that came before the tests too', () => {
    expect(messages(detect(`ERROR no route\n${passing}`))).toContain('no route');
  });

  it('counts the errors of another program meanwhile', () => {
    expect(messages(detect('[test] === RUN   TestRetry\n[api] ERROR no route'))).toEqual(['no route']);
  });

  it.each([
    'Ran 5 tests in 0.005s\n\nOK',
    'ok  \tshop\t0.005s',
    '2 passed, 1 warning in 0.01s',
    '  2 passing (94ms)',
    'ℹ fail 0',
    '2 runs, 2 assertions, 0 failures, 0 errors, 0 skips',
    'Tests:       1 skipped, 3 passed, 4 total',
    '[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0',
  ])('sets aside what it has shown at %j, and keeps the facts', (totals) => {
    const run = startDetector();
    run.print(`.\n${FAILED_REQUEST}\n${FAILED_REQUEST}\nERROR no route\nready\n${TRACEBACK}\n.`);
    expect(messages(run.reported())).toContain('no route');
    run.print(totals);
    expect(run.finish()).toEqual([]);
    expect(messages(run.errors)).toContain('no route');
  });

  it.each([
    ['that no test is seen to have logged', 'ERROR no route\n2 passed in 0.1s'],
    ['above tests whose output is captured', 'ERROR no route\n..      [100%]\n2 passed in 0.1s'],
    ['from before mocha', 'ERROR no route\n\n\n  cart\n    ✔ adds\n\n  1 passing (4ms)'],
    ['above a bare OK', '.\nERROR no route\n.\nOK'],
    ['of another program', '[api] ERROR no route\n[test] 2 passed in 0.1s'],
    ['of an earlier script', 'ERROR no route\n> shop@1.0.0 test\n2 passed in 0.1s'],
    ['above totals that count a failure', 'ERROR no route\n2 specs, 1 failure'],
    ['from before the tests began', `ERROR no route\n${passing.replace('no route', 'no cart')}`],
  ])('keeps an error %s', (_, output) => expect(messages(detect(output))).toEqual(['no route']));

  it('reports a failure after the totals although the same trace was logged', () => {
    const failure = `  1) adds:\n     ${TRACE}`;
    const found = detect(`${TRACE}\nINFO done\n  0 passing (4ms)\n${failure}`, { code: 1 });
    expect(found.at(-1)).toMatchObject({ file: 'src/orders.js', kind: 'test', group: 0 });
  });

  it('does not take any tick for a test that passed', () => {
    expect(messages(detect('ERROR no route\n✔ server started'))).toEqual(['no route']);
  });
});

describe('the end of a run', () => {
  it('keeps the last lines of a failure that no format explains, and reports the one that complains', () => {
    const run = startDetector();
    run.print([...Array(40).keys(), 'the licence has expired', 'bye'].join('\n'));
    expect(messages(run.finish({ code: 3 }))).toEqual(['the licence has expired']);
    expect(run.errors).toMatchObject([
      { text: expect.stringMatching(/^22\n[^]*expired\nbye\nExited with code 3$/), fromExit: true },
    ]);
  });

  it('finds the last words on stderr above the clean-up', () => {
    const run = startDetector();
    run.print('the database section is gone', { source: 'stderr' });
    run.print(Array.from({ length: 40 }, (_, n) => `Removing file ${n}`).join('\n'));
    expect(messages(run.finish({ code: 1 }))).toEqual(['the database section is gone']);
  });

  it('reports the remarks of ShellCheck when it fails', () => {
    const remark = (line, said) => `In a.sh line ${line}:\ncd $1\n   ^-- SC2086 (info): ${said}\n`;
    expect(detect(`${remark(4, 'Quote it.')}\n${remark(9, 'Check it.')}`, { code: 1 })).toMatchObject([
      { message: 'Quote it.', line: 4 },
      { message: 'Check it.', line: 9 },
    ]);
  });

  it('takes no place from the command of another step', () => {
    const output = '$ ./setup.sh\n$ ./run-suite\nstore_SUITE:reopen failed on line 88';
    expect(detect(output, { code: 1 })).toMatchObject([{ file: null }]);
  });

  it('makes one for a failed run that printed nothing', () => {
    expect(startDetector().finish({ code: 1 })).toMatchObject([
      { message: 'Exited with code 1', lineIndex: null },
    ]);
  });

  it.each([{ code: 0 }, { code: 130, stopped: true }, { code: null, signal: 'SIGPIPE' }])(
    'makes none for %j',
    (exit) => {
      const run = startDetector();
      run.print('working');
      expect(run.finish(exit)).toEqual([]);
    },
  );

  it('reports a crash although an error was logged earlier', () => {
    const run = startDetector();
    run.print('ERROR cache is cold');
    expect(messages(run.finish({ code: null, signal: 'SIGSEGV' }))).toEqual([
      'cache is cold',
      'Killed by SIGSEGV',
    ]);
  });
});

describe('rebuilds', () => {
  const diagnostic = (line) => `a.ts(${line},7): error TS2322: Type 'x' is wrong.`;

  it('gives one message the same fingerprint at any line, and a group for each', () => {
    const output = [
      diagnostic(1),
      diagnostic(5),
      'File change detected. Starting',
      diagnostic(3),
      diagnostic(7),
    ];
    const found = detect(output.join('\n'));
    expect(new Set(found.map(({ fingerprint }) => fingerprint)).size).toBe(1);
    expect(new Set(found.map(({ group }) => group)).size).toBe(4);
  });

  it('leaves an error that is open on the other stream in its own build', () => {
    const run = startDetector();
    run.print(TRACE, { source: 'stderr' });
    run.print("Failed running 'a.js'\nRestarting 'a.js'");
    expect(run.finish()).toMatchObject([{ lineIndex: 0 }]);
    expect(run.rebuilds).toEqual([4]);
  });
});

it('under the plain rule changes no level, and makes events of the lines of level error', () => {
  const run = startDetector({ keepLevels: true });
  run.print(`${TRACE}\nready\n0 errors\nready`);
  run.print('Cloning', { source: 'stderr' });
  expect(messages(run.finish())).toEqual(['TypeError: no cart', '0 errors', 'Cloning']);
  expect(run.lines.map((line) => line.level)).toEqual([
    'error',
    'info',
    'info',
    'info',
    'error',
    'info',
    'error',
  ]);
});

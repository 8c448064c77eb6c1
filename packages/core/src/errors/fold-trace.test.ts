import { expect, it } from 'vitest';
import { foldErrorText } from './fold-trace.js';

const fold = (lines, file) => foldErrorText(lines.join('\n'), file);

it('folds library frames, and leaves out the folder that the file is relative to', () => {
  const trace = [
    'Error: no cart',
    '    at find (file:///app/src/a.js:3:22)',
    '    at next (/app/node_modules/express/route.js:1:1)',
    '    at Array.map (<anonymous>)',
    '    at node:internal/main:28:49',
    '',
    'Node.js v20.20.2',
  ];
  expect(fold(trace, 'src/a.js')).toEqual([
    'Error: no cart',
    '    at find (src/a.js:3:22)',
    '    … 3 library frames',
  ]);
});

it('folds the source line of a Python frame and the function line of a Go frame with it', () => {
  const python = ['  File "/usr/lib/python3/json.py", line 1, in f', '    go()', '    ^^^^', 'KeyError: 1'];
  expect(fold(python)).toEqual(['    … 1 library frame', 'KeyError: 1']);
  const go = ['panic: x', 'net/http.(*conn).serve(0x1)', '\t/usr/local/go/src/net/http/server.go:9 +0x1'];
  expect(fold(go)).toEqual(['panic: x', '    … 1 library frame']);
});

it('keeps only the marked line of a code excerpt', () => {
  expect(fold(['Error: x', '  1 | a', '> 2 | b', '    | ^', '  3 | c'])).toEqual(['Error: x', '> 2 | b']);
});

it('gives a JSON record as its message and its own fields', () => {
  expect(fold(['{"level":50,"time":1,"job":7,"msg":"lost"}'])).toEqual(['lost job=7']);
});

it('counts repeats, and keeps the ends and the root cause of a long trace', () => {
  expect(fold(['E', ...Array(900).fill('\tat A.f(A.java:2)')])).toEqual(['E', '  at A.f(A.java:2) (×900)']);
  const frames = (name) => Array.from({ length: 100 }, (_, n) => `\tat a.${name}.f(${name}.java:${n})`);
  const folded = fold(['java.lang.Error: outer', ...frames('A'), 'Caused by: inner', ...frames('B')]);
  expect(folded.length).toBeLessThan(32);
  expect(folded).toEqual(
    expect.arrayContaining(['java.lang.Error: outer', 'Caused by: inner', '  at a.B.f(B.java:0)']),
  );
});

it('leaves out a line that says only the place and the headline', () => {
  const text = 'a.c:6:21: error: no member\n    6 |   p.z;';
  expect(foldErrorText(text, 'a.c', 'no member')).toEqual(['    6 |   p.z;']);
});

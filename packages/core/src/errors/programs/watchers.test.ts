import { describe, expect, it } from 'vitest';
import { startDetector } from '../fixtures/detect.js';
import { WATCHERS } from './watchers.js';

function rebuildsIn(output) {
  const run = startDetector();
  for (const line of output.split('\n')) {
    run.print(line);
    run.drain();
  }
  return run.rebuilds;
}

describe.each(WATCHERS)('$name', ({ samples }) => {
  it.each(samples)('marks the last line of %j', (output) => {
    expect(rebuildsIn(output)).toEqual([output.split('\n').length - 1]);
  });
});

it.each([
  ['a first build', 'asset main.js 1 KiB\nERROR in ./a.js 1:1\nwebpack 5.9.0 compiled with 1 error in 9 ms'],
  ['the tests of a second package', 'FAIL a.test.js\nRan all test suites.\n> web@1.0.0 test\nPASS b.test.js'],
  ['the tests of another program', '[a] Ran all test suites.\n[b] PASS b.test.js'],
  ['a page that is compiled on demand', ' ✓ Compiled /about in 212ms'],
  ['talk of restarts', 'INFO restarting worker 3\nRestarting the pool'],
])('sees no rebuild in %s', (_, output) => expect(rebuildsIn(output)).toEqual([]));

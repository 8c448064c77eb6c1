import { describe, expect, it } from 'vitest';
import { detect, startDetector } from '../errors/fixtures/detect.js';

const TRACE = 'TypeError: the cart has no lines\n    at find (/app/a.js:3:22)';
const DIAGNOSTIC = 'a.c:3:1: error: no such member';
const messages = (events) => events.map((event) => event.message);

describe('a record that repeats the exception beside it', () => {
  const echo = 'ERROR job 7 failed: the cart has no lines';

  it.each([0, 60_000])('is no error of its own, %d ms into a run', (time) => {
    const run = startDetector();
    run.print('ERROR cache is cold\nready');
    run.drain(time);
    for (let job = 0; job < 2; job++) {
      run.print(`${echo}\nretrying`, { time: time + job * 1000 });
      run.drain(time + job * 1000);
      run.print(`${TRACE}\nINFO next`, { source: 'stderr', time: time + job * 1000 });
    }
    expect(run.finish({}, time + 1000).map(({ line }) => line)).toEqual([null, 3, 3]);
  });

  it('is one if it comes many lines later', () => {
    const run = startDetector();
    run.print(TRACE);
    run.print('INFO next\n'.repeat(10) + echo);
    expect(run.finish()).toHaveLength(2);
  });
});

describe('what only signs off', () => {
  const SIGN_OFFS = [
    'ERROR: 2 problems found',
    'ERROR the step "lint" failed',
    'FATAL gen returned exit code 2',
  ];

  it.each(SIGN_OFFS)('leaves %j out beside its cause', (line) => {
    expect(messages(detect(`${DIAGNOSTIC}\n${line}`, { code: 1 }))).toEqual(['no such member']);
    expect(messages(detect(`${DIAGNOSTIC}\n${line}`))).toEqual(['no such member']);
    expect(messages(detect(`a.yml:4: no such key\n${line}`, { code: 1 }))).toEqual(['no such key']);
  });

  it.each(SIGN_OFFS)('shows %j alone, or while the program lives', (line) => {
    expect(detect(line, { code: 1 })).toHaveLength(1);
    expect(detect(`${TRACE}\nINFO next\n${line}`)).toHaveLength(2);
  });

  it('gives way to an earlier line that tells why', () => {
    expect(detect('the signing key has expired\nERROR build failed', { code: 1 })).toMatchObject([
      { message: 'the signing key has expired' },
    ]);
  });

  it.each([
    'ERROR payment failed',
    'ERROR the ledger returned status 503',
    'ERROR task 7 failed: disk is full',
  ])('does not take %j for that', (line) =>
    expect(detect(`${TRACE}\nINFO next\n${line}`, { code: 1 })).toHaveLength(2),
  );
});

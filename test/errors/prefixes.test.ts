import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { OutputRecorder } from '@console-mcp/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRecordings } from '../../bench/score/replay.js';
import { ROOT } from '../support/apps.js';

const CWD = '/home/dev/app';
const exitWith = (code) => ({ code, signal: null, stopped: false });
const two = (number) => String(number % 60).padStart(2, '0');

/** Each gives the time of line `n`. */
const TIMES = [
  () => '',
  (n) => `2026-03-03T10:00:${two(n)}.1234567Z `,
  (n) => `2026-03-03T10:00:${two(n)}+01:00 `,
  (n) => `2026-03-03 10:00:${two(n)},123 `,
  (n) => `[10:00:${two(n)}] `,
  (n) => `5:01:${two(n)} AM `,
  (n) => `Mar  3 10:00:${two(n)} `,
  (n) => `Tue, 03 Mar 2026 10:00:${two(n)} GMT `,
  (n) => `03/03/2026 10:00:${two(n)}: `,
  (n) => `17725320${two(n)}123 `,
  (n) => `[${`${n}.250000`.padStart(12)}] `,
];
const LABELS = [
  (name) => `[${name}] `,
  (name) => `${name.padEnd(10)} | `,
  (name) => `${name.padEnd(10)} |  `,
  (name) => `0|${name.padEnd(10)}| `,
  (name) => `${name} ▸ `,
  (name) => `${name}> `,
  (name) => `<${name}> `,
  (name) => `(${name}) `,
  (name) => `[pod/${name}/main] `,
  (name) => `app[${name}]: `,
  (name) => `box ${name}[4121]: `,
  (name) => `${name}\tRun tests\t`,
  (name) => `==> ${name}: `,
  (name) => `@shop/${name}:codegen: `,
];
const NAMES = ['api', 'worker.1', 'web-2', 'job_queue'];

const prefix = fc
  .record({ time: fc.nat(TIMES.length - 1), label: fc.nat(LABELS.length - 1), timeFirst: fc.boolean() })
  .map((choice) => ({ ...choice, toString: () => JSON.stringify(print(choice, 'api', 0)) }));

function print({ time, label, timeFirst }, name, n) {
  const layers = [TIMES[time](n), name === undefined ? '' : LABELS[label](name)];
  return (timeFirst ? layers : layers.reverse()).join('');
}

function record(writes, code, size) {
  const recorder = new OutputRecorder({ cwd: CWD });
  if (size) recorder.resize(size);
  for (const [source, text] of writes) recorder.write(source, Buffer.from(text), 0);
  return recorder.finish(exitWith(code), 0);
}

/** An exit is left out: which of its last lines heads it is a guess. */
const errorsOf = (lines, code) =>
  record(
    lines.map(({ source, text }) => [source, `${text}\n`]),
    code,
  ).errors.filter(({ traits }) => traits.role !== 'exit');
const places = (errors) => errors.map(({ message, file, line }) => `${file}:${line} ${message}`).sort();

const FIXTURES = ['.', 'more', 'unfamiliar', 'written']
  .flatMap((folder) => readRecordings(join(ROOT, 'fixtures/tool-output', folder)))
  .map(({ name, mode, writes, exit_code: code }) => {
    const onScreen = mode === 'pty' && writes.map(([, text]) => ['pty', text]);
    const { lines } = record(onScreen || writes, code, onScreen && { columns: 120, rows: 40 });
    return { name, code, lines, toString: () => name };
  })
  // One line alone cannot show that it begins with a prefix.
  .filter(({ lines }) => lines.length > 1);

const behind = ({ lines }, choice, name) =>
  lines.map((line, n) => ({ ...line, text: print(choice, name, n) + line.text }));

/** A time before each line cannot be told from a logger's own, which changes how these are read. */
const READ_OTHERWISE = [
  'android-logcat',
  'cherrypy-500',
  'csslint-findings',
  'falcon-500',
  'jest-ts-async',
  'ok-files',
  'py-tqdm-crash',
  'vite-forward-console',
];

it('gives the errors and places of a fixture behind any prefix', () => {
  for (const fixture of FIXTURES.filter(({ name }) => !READ_OTHERWISE.includes(name))) {
    const [[choice, name]] = fc.sample(fc.tuple(prefix, fc.constantFrom(undefined, ...NAMES)), {
      seed: crc32(fixture.name),
      numRuns: 1,
    });
    const found = errorsOf(behind(fixture, choice, name), fixture.code);
    expect
      .soft(places(found), `${fixture} behind ${choice}`)
      .toEqual(places(errorsOf(fixture.lines, fixture.code)));
  }
});

it('gives those of two fixtures whose lines are interleaved', () => {
  const fixture = fc.constantFrom(...FIXTURES);
  const turns = fc.infiniteStream(fc.boolean());
  const property = fc.property(fixture, fixture, prefix, turns, (a, b, choice, coins) => {
    const queues = [behind(a, choice, 'api'), behind(b, choice, 'worker.1')];
    // Whichever program first prints a diagnostic or a frame shows that the labels are a runner's.
    const first = { source: 'stdout', text: `${print(choice, 'boot', 0)}boot.ts(1,1): error TS1: No.` };
    const found = (lines) => errorsOf([first, ...lines], 0).filter(({ file }) => file !== 'boot.ts');
    const apart = queues.flatMap(found);
    const mixed = [];
    while (queues.some((queue) => queue.length > 0))
      mixed.push(...queues[Number(coins.next().value)].splice(0, 1));
    expect(places(found(mixed))).toEqual(places(apart));
  });
  fc.assert(property, { seed: 2, numRuns: 150, endOnFailure: true });
});

it('finds an error whose first line was read before its prefix was known', () => {
  const property = fc.property(prefix, fc.constantFrom(...NAMES), (choice, name) => {
    const recorder = new OutputRecorder({ cwd: CWD });
    for (const [n, text] of ['TypeError: no cart', '    at find (/home/dev/app/a.js:3:22)'].entries()) {
      recorder.write('stderr', Buffer.from(`${print(choice, name, n)}${text}\n`), n * 500);
      recorder.drain(n * 500);
    }
    expect(recorder.finish(exitWith(0), 1000).errors).toMatchObject([
      { message: 'TypeError: no cart', file: 'a.js', line: 3 },
    ]);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

it('finds the error in a run of two lines', () => {
  const lines = ['TypeError: no cart', '    at find (/home/dev/app/a.js:3:22)'].map((text) => ({
    source: 'stderr',
    text,
  }));
  const property = fc.property(prefix, fc.constantFrom(undefined, ...NAMES), (choice, name) => {
    expect(places(errorsOf(behind({ lines }, choice, name), 0))).toEqual(['a.js:3 TypeError: no cart']);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isHint } from '../batch.js';
import { FORMATS } from '../errors/formats/table.js';
import type { Boundary, RunHistory, Sighting } from '../log-store.js';
import { OutputRecorder } from '../recorder.js';
import type { Run } from '../records.js';
import type { OutputBatch, Source } from '../types.js';
import { judgeErrors } from './judge.js';

/** The folder in which the recordings appear to have been made. */
const CWD = '/home/dev/app';
const SEED = 24;

interface Output {
  /** Each is drained after its pause. Without a pause, nothing is drained before the next. */
  writes: { source: Source; bytes: Buffer; pause?: number }[];
  code: number;
  cwd?: string;
}

interface Recording {
  mode: 'pipe' | 'pty';
  exit_code: number;
  writes: ['stdout' | 'stderr', string][];
}

const RECORDINGS = new Map(
  ['', 'more/', 'unfamiliar/', 'written/'].flatMap((folder) => {
    const url = new URL(`../../../../fixtures/tool-output/${folder}`, import.meta.url);
    return readdirSync(url)
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => [folder + name, JSON.parse(readFileSync(new URL(name, url), 'utf8')) as Recording]);
  }),
);

const recordingName = (test: (recording: Recording) => boolean = () => true) =>
  fc.constantFrom(...[...RECORDINGS].filter(([, recording]) => test(recording)).map(([name]) => name));

describe('fingerprints and statuses', { timeout: 60_000 }, () => {
  it('do not depend on how the bytes were cut', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(recordingName(), sizes, fc.boolean(), (name, sizes, drains) => {
      const whole = outputOf(name);
      let turn = 0;
      const writes = whole.writes.flatMap(({ source, bytes }) => {
        const pieces = [];
        for (let at = 0; at < bytes.length;)
          pieces.push(bytes.subarray(at, (at += sizes[turn++ % sizes.length]!)));
        return pieces.map((bytes) => ({ source, bytes, pause: drains ? 0 : undefined }));
      });
      expect(judged({ ...whole, writes })).toEqual(judged(whole));
    });
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });

  it('do not depend on pauses between lines', () => {
    const pause = fc.constantFrom(undefined, 0, 40, 350, 700, 2000, 6000, 60_000);
    const pauses = fc.array(pause, { minLength: 1, maxLength: 7 });
    // A row that stood on the screen for a while is stored, even if the cursor goes back up to it later.
    const names = recordingName(({ writes }) => !/\x1b\[\d*[AF]/.test(writes.join()));
    const property = fc.property(names, pauses, (name, pauses) => {
      const hurried = outputOf(name);
      let turn = 0;
      const writes = hurried.writes.flatMap(({ source, bytes }) =>
        bytes
          .toString()
          .split(/(?<=\n)/)
          .map((line) => ({
            source,
            bytes: Buffer.from(line),
            pause: line.endsWith('\n') ? pauses[turn++ % pauses.length] : undefined,
          })),
      );
      expect(judged({ ...hurried, writes })).toEqual(judged(hurried));
    });
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });

  it.each([
    '/srv/shop',
    '/home/ann/test/app',
    '/home/ann/tests/app',
    '/home/ann/spec/app',
    '/home/ann/vendor/app',
    '/var/lib/ci/app',
    '/home/ann/lib',
    '/home/ann/My Projects/the app',
    '/builds/4711/error-reports/app-2',
  ])('are the same in a checkout at %s', (cwd) => {
    // A terminal would wrap a longer path in other places than the program has allowed for.
    const names = recordingName(({ mode, writes }) => mode === 'pipe' && writes.join().includes(CWD));
    const property = fc.property(names, (name) => {
      expect(judged(outputOf(name, cwd))).toEqual(judged(outputOf(name)));
    });
    fc.assert(property, { seed: SEED, numRuns: 80 });
  });

  describe('do not depend on the order of independent errors', () => {
    // A test's report goes on up to the totals, which the samples lack. What lies before those is the test's output.
    const samples = FORMATS.filter(({ role, kind, until }) => !role && !(kind === 'test' && until))
      .flatMap(({ samples }) => samples.map(([text]) => text))
      .filter((text) => !text.startsWith('=== RUN'));
    /** Errors that stand side by side may be each other's echo or heading. */
    const OTHER_WORK = '\n\n' + '2026-03-03 10:00:00 INFO served a page\n'.repeat(8);
    const printing = (texts: string[], code: number): Output => ({
      writes: [{ source: 'stdout', bytes: Buffer.from(texts.map((text) => text + OTHER_WORK).join('')) }],
      code,
    });
    const twoOrders = fc
      .uniqueArray(fc.constantFrom(...samples), { minLength: 2, maxLength: 5 })
      .chain((texts) =>
        fc.tuple(fc.constant(texts), fc.shuffledSubarray(texts, { minLength: texts.length })),
      );

    it('in a run that passes', () => {
      const property = fc.property(twoOrders, ([texts, shuffled]) => {
        expect(judged(printing(shuffled, 0))).toEqual(judged(printing(texts, 0)));
      });
      fc.assert(property, { seed: SEED, numRuns: 200 });
    });

    it('in a failed run and its rerun, which prints some of them again', () => {
      // What stands nearest to the exit is the likeliest cause, so the order may decide which hint is listed.
      const errorsOf = (...outputs: Output[]) => judged(...outputs).filter(({ isHint }) => !isHint);
      const property = fc.property(twoOrders, fc.nat(4), ([texts, shuffled], fixed) => {
        const runs = (order: string[]) =>
          [texts.at(-1), texts[fixed % texts.length]].map((absent) =>
            printing(
              order.filter((text) => text !== absent),
              1,
            ),
          );
        expect(errorsOf(...runs(shuffled))).toEqual(errorsOf(...runs(texts)));
      });
      fc.assert(property, { seed: SEED, numRuns: 150 });
    });
  });
});

function outputOf(name: string, cwd = CWD): Output {
  const { mode, writes, exit_code: code } = RECORDINGS.get(name)!;
  const moved = (text: string) =>
    text.replaceAll(`file://${CWD}`, `file://${encodeURI(cwd)}`).replaceAll(CWD, cwd);
  return {
    writes: writes.map(([stream, text]) => ({
      source: mode === 'pty' ? 'pty' : stream,
      bytes: Buffer.from(moved(text)),
    })),
    code,
    cwd,
  };
}

/** What becomes of the facts of some runs of one process, those that are set aside too, in an order of their own. */
function judged(...outputs: Output[]) {
  const runs = outputs.map((output, at) => toFacts(record(output), output, at + 1));
  const facts = {
    cursor: '',
    sightings: runs.flatMap(({ sightings }) => sightings),
    histories: runs.map(({ history }) => history),
  };
  return judgeErrors(facts, { all: true })
    .map(({ error, status, checked }) => {
      const { fingerprints, part, line, count, setAside } = error;
      return { fingerprints, part, line, count, status, checked, setAside, isHint: isHint(error) };
    })
    .sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

function record({ writes, code, cwd = CWD }: Output): OutputBatch[] {
  const recorder = new OutputRecorder({ cwd });
  if (writes[0]?.source === 'pty') recorder.resize({ columns: 120, rows: 40 });
  const batches: OutputBatch[] = [];
  let now = 0;
  for (const { source, bytes, pause } of writes) {
    recorder.write(source, bytes, now);
    if (pause !== undefined) batches.push(recorder.drain((now += pause)));
  }
  // A restart that announces no end has settled by then, however fast the lines came.
  now += 60_000;
  return [...batches, recorder.drain(now), recorder.finish({ code, signal: null, stopped: false }, now)];
}

/** Does what a store does, since `core` can import none: one sighting for like facts, and a position for each line. */
function toFacts(
  batches: OutputBatch[],
  { code, cwd = CWD }: Output,
  runId: number,
): { sightings: Sighting[]; history: RunHistory } {
  const start = runId * 1_000_000;
  const lines = batches.flatMap((batch) => batch.lines).length;
  const { parts } = batches.at(-1)!;
  const partOf = (label?: string) => parts.find(({ name }) => name === label)?.name ?? null;

  const sightings = new Map<string, Sighting>();
  for (const fact of batches.flatMap(({ errors, hints }) => [...errors, ...hints])) {
    const {
      fingerprint,
      message,
      file,
      line,
      traits,
      time,
      kind = 'runtime',
      tool = null,
      test = null,
    } = fact;
    const part = partOf(fact.part);
    const { role, format, frames, inTests, from } = traits!;
    const key = JSON.stringify([fingerprint, part, file, line, role, format, !!frames, inTests]);
    const last = { position: start + 1 + (fact.fromExit ? lines : (fact.lineIndex ?? lines)), time };
    const { first = last, firstLine = from, total = 0 } = sightings.get(key) ?? {};
    sightings.set(key, {
      ...{ runId, fingerprint, part, kind, tool, test, message, file, line, traits, key },
      ...{ first, firstLine, last, count: total + 1, total: total + 1, logId: last.position },
    });
  }

  const boundaries = new Map<string, Boundary>();
  let stored = 0;
  for (const batch of batches) {
    stored += batch.lines.length;
    for (const { part, tool = null, first = false, lineIndex, time, end } of batch.rebuilds)
      boundaries.set(`${part} ${tool} ${lineIndex}`, {
        ...{ part: partOf(part), tool, first, position: start + lineIndex, time },
        end: end && { ...end, ran: end.ran ?? null, position: start + stored },
      });
  }

  const run = {
    ...{ id: runId, name: 'app', command: 'replay', cwd, root: cwd, project: 'app', lines },
    status: code === 0 ? 'completed' : 'failed',
    start_time: new Date(start).toISOString(),
    end_time: new Date(start + 1).toISOString(),
    parts: parts.map(({ name, down }) => ({ name, status: down ? 'down' : 'ended' })),
  } as Run;
  const inOrder = [...boundaries.values()].sort((a, b) => a.position - b.position);
  return {
    sightings: [...sightings.values()],
    history: { run, start, boundaries: inOrder, mark: undefined },
  };
}

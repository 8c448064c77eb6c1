import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startDetector } from './fixtures/detect.js';
import { foldErrorText } from './fold-trace.js';
import { JSON_RECORD, LOG_RECORD } from './formats/logs.js';
import { FORMATS } from './formats/table.js';
import { fingerprintError } from './fingerprint.js';
import { WATCHERS } from './programs/watchers.js';

const SAMPLES = [
  ...[...FORMATS, LOG_RECORD, JSON_RECORD].flatMap(({ samples }) => samples.map(([output]) => output)),
  ...WATCHERS.flatMap(({ samples }) => samples),
];

const sample = fc.constantFrom(...SAMPLES);
const line = fc.constantFrom(...SAMPLES.flatMap((output) => output.split('\n')));
const damaged = fc
  .tuple(line, fc.nat(80), fc.string({ unit: 'grapheme' }), line, fc.nat(80))
  .map(([a, cut, noise, b, from]) => (a.slice(0, cut) + noise + b.slice(from)).toWellFormed());
const writes = fc.array(fc.tuple(fc.oneof(sample, line, damaged), fc.constantFrom('stdout', 'stderr')), {
  maxLength: 25,
});

function play(outputs, code, drains) {
  const run = startDetector();
  for (const [output, source] of outputs) {
    run.print(output, { source });
    if (drains) run.drain();
  }
  return { ...run, reported: run.finish({ code }) };
}

it('gives sound events for any mixture of whole and damaged formats', () => {
  const property = fc.property(writes, fc.nat(1), (outputs, code) => {
    const { errors, hints, reported, lines } = play(outputs, code, true);
    if (code !== 0) {
      expect(reported).not.toEqual([]);
    }
    for (const event of [...errors, ...hints]) {
      expect(event.fingerprint).toBe(fingerprintError(event));
      expect(event.message).toMatch(/^[^\n]{1,500}$/);
      expect(event.lineIndex ?? -1).toBeLessThan(lines.length);
      expect(foldErrorText(event.text, event.file).length).toBeLessThan(35);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 500 });
});

it('gives the same events however often it is drained', () => {
  const sorted = ({ errors }) => errors.map((event) => JSON.stringify(event)).sort();
  const property = fc.property(writes, fc.nat(1), (outputs, code) => {
    expect(sorted(play(outputs, code, true))).toEqual(sorted(play(outputs, code, false)));
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});

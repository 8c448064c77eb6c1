import { describe, expect, it } from 'vitest';
import { fingerprintError } from '../fingerprint.js';
import { detect } from '../fixtures/detect.js';
import { readLine } from '../reading.js';
import { BARE_TRACE, WARNED_EXCEPTION } from './exceptions.js';
import { JSON_RECORD, LOG_RECORD, REQUEST_RECORD } from './logs.js';
import { FINDINGS, MENTION } from './findings.js';
import { PERL_MESSAGE } from './scripts.js';
import { FORMATS } from './table.js';

describe.each([
  ...FORMATS,
  LOG_RECORD,
  JSON_RECORD,
  REQUEST_RECORD,
  BARE_TRACE,
  WARNED_EXCEPTION,
  PERL_MESSAGE,
  ...FINDINGS,
  MENTION,
])('$name', (format) => {
  it.each(format.samples)('reads %j', (output, headline, place) => {
    if (FORMATS.includes(format)) {
      expect(output.split('\n').map((line) => readLine(line).format?.name)).toContain(format.name);
    }
    const events = detect(output, { code: format.role === 'suspect' ? 1 : 0 });
    expect(events.map((event) => event.message)).toHaveLength(format.role === 'ignored' ? 0 : 1);
    for (const event of events) {
      if (headline) expect(event.message).toBe(headline);
      if (place) expect([event.file, event.line].filter(Boolean).join(':')).toBe(place);
      expect(fingerprintError(event)).toBe(event.fingerprint);
    }
  });

  if (format.counterSamples) {
    it.each(format.counterSamples)('leaves %j', (output) => expect(detect(output)).toEqual([]));
  }
});

it('anchors and names every format, and gives it a sample', () => {
  expect(
    FORMATS.filter(({ start, samples }) => !start.source.startsWith('^') || samples.length === 0),
  ).toEqual([]);
  // `anyOf` joins their sources, which loses flags and renumbers groups.
  expect(
    [...FORMATS, ...FINDINGS].filter(({ start }) => start.flags || /\\[1-9k]/.test(start.source)),
  ).toEqual([]);
  expect(new Set(FORMATS.map(({ name }) => name)).size).toBe(FORMATS.length);
});

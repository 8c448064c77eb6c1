import { describe, expect, it } from 'vitest';
import { LineRedactor, redact, RULES } from './redact.js';

const unmarked = (sample) => sample.replace(/[«»]/g, '');
const expected = (sample) => sample.replace(/«.*?»/g, '[REDACTED]');

describe.each(RULES)('$name', (rule) => {
  it.each(rule.samples)('redacts %s', (sample) => {
    expect(rule.apply(unmarked(sample), false)).toBe(expected(sample));
    expect(redact(unmarked(sample))).toBe(expected(sample));
    expect(redact(expected(sample))).toBe(expected(sample));
  });

  it.each(rule.counterSamples)('leaves %s', (sample) => {
    expect(redact(sample)).toBe(sample);
  });
});

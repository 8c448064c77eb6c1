import { expect, it } from 'vitest';
import { ForgottenTexts } from './forgotten-texts.js';

it('scrubs fields of any name and depth, and copies only what it changes', () => {
  const batch = { kept: [{ text: 'fine' }], added: [{ later: { notes: ['a zebra-77 b', null, 3] } }] };
  expect(new ForgottenTexts(['absent']).scrub(batch)).toBe(batch);
  const scrubbed = new ForgottenTexts(['zebra-77']).scrub(batch);
  expect(scrubbed.added).toEqual([{ later: { notes: ['a [REDACTED] b', null, 3] } }]);
  expect(scrubbed.kept).toBe(batch.kept);
});

it('leaves our own keys, words and times alone', () => {
  const line = { text: 'error text 4821', level: 'error', time: 14821 };
  expect(new ForgottenTexts(['error', 'text', '4821']).scrub(line)).toEqual({
    ...line,
    text: '[REDACTED] [REDACTED] [REDACTED]',
  });
});

it("scrubs the keys and numbers of a traced program's values", () => {
  const rawTrace = { timestamp: 14821, source: 'open(4821)', params: [4821, { pin4821: true }] };
  expect(new ForgottenTexts(['4821']).scrubTraces([{ rawTrace }])[0].rawTrace).toEqual({
    timestamp: 14821,
    source: 'open([REDACTED])',
    params: ['[REDACTED]', { 'pin[REDACTED]': true }],
  });
});

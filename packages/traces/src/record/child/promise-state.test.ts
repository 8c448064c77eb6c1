import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outcomeOf } from './promise-state.js';

it('reads any value out of a settled promise, and nothing out of a pending one', () => {
  const values = fc.oneof(
    fc.anything({ withBigInt: true }),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\'"`\\n\n\ud800\x01', () => {}),
  );
  const property = fc.property(values, fc.boolean(), (value, threw) => {
    const promise = threw ? Promise.reject(value) : Promise.resolve(value);
    promise.catch(() => {});
    expect(outcomeOf(promise).threw).toBe(threw);
    expect(outcomeOf(promise).value).toBe(value);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomeOf(new Promise(() => {}))).toBeUndefined();
});

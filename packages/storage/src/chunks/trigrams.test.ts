import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildIdFilter } from './id-filter.js';
import { symbolsOf, wordsOf } from './symbols.js';
import { trigramTokens } from './trigrams.js';

it('indexes ASCII bytes as it does their symbols', () => {
  const unit = fc.constantFrom(...'aAbz019 \n\0_:~');
  const sorted = (tokens: string) => tokens.split(' ').sort();
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
      const [bytes, symbols] = [Buffer.from(text), symbolsOf(text)];
      expect(sorted(trigramTokens(bytes))).toEqual(sorted(trigramTokens(symbols)));
      expect(buildIdFilter(bytes)).toEqual(buildIdFilter(wordsOf(symbols)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

import { expect, it } from 'vitest';
import { amount, compact } from './amounts.js';

it('keeps the significant digits of small values, and every digit of a count', () => {
  expect([0.0001, -0.00002345, 0, 1234567].map(amount)).toEqual(['0.0001', '-0.0000235', '0', '1,234,567']);
  expect(compact(0.0001)).toBe('0.0001');
});

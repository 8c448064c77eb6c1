import assert from 'node:assert';
import { test } from 'node:test';
import { checkout } from './prices.js';

test('takes a coupon', () => {
  assert.strictEqual(checkout({ prices: [20, 30], coupon: 'SUMMER' }), 40);
});

test('ignores an old coupon', () => {
  assert.strictEqual(checkout({ prices: [12, 30], coupon: 'SPRING' }), 42);
});

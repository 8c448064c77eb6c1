import { expect, it } from 'vitest';
import { findInSource, outcomeIn, testName } from './test-names.js';

it.each([
  ['cart > adds tax', 'adds tax'],
  ['cart › adds 1.5 tax', 'adds 1.5 tax'],
  ['TestCart.test_tax[1.5]', 'test_tax[1.5]'],
  ['ERROR at setup of test_tax', 'test_tax'],
  ['test_tax (cart.TestCart.test_tax)', 'test_tax'],
  ['tests::adds_tax', 'adds_tax'],
  ['Test suite failed to run', undefined],
  ['ERROR collecting test_cart.py', undefined],
  ['/app/cart.test.js', undefined],
])('names the test of %j', (title, name) => expect(testName({ title, message: '' })).toBe(name));

it.each([
  [' ✓ a.test.js > cart > adds 2ms', 'passed'],
  ['    ✓ adds (2 ms)', 'passed'],
  ['ok 2 - adds', 'passed'],
  ['a.py::adds PASSED   [ 50%]', 'passed'],
  ['adds (cart.TestCart.adds) ... ok', 'passed'],
  ['test tests::adds ... ok', 'passed'],
  ['--- PASS: adds (0.00s)', 'passed'],
  ['ok 2 - adds # SKIP', 'skipped'],
  ['✔ adds (1ms) # TODO', 'skipped'],
  ['✔ adds (1ms) # not on Windows', 'skipped'],
  ['    ○ skipped adds', 'skipped'],
  ['a.py::adds XFAIL  [ 50%]', 'skipped'],
  ['test tests::adds - should panic ... ok', 'skipped'],
  ['✓ adds\n ↓ other > adds', 'skipped'],
  ['  ● cart › adds', 'failed'],
  ['_____ adds _____', 'failed'],
  ['not ok 2 - adds', 'failed'],
  ['✓ adds tax\n✓ never adds\na.py::adds[2] PASSED\n# Subtest: adds', undefined],
])('reads %j', (lines, outcome) => expect(outcomeIn(lines.split('\n'), 'adds')).toBe(outcome));

it.each([
  [`it.skip('other', () => {})\nit('adds', () => {})`, 'still declared'],
  [`it('fails on nothing', () => {}); it('adds', () => {})`, 'still declared'],
  [`describe('skips and fails', () => {\n  test("adds", () => {})`, 'still declared'],
  [`@pytest.mark.skip\ndef other():\n    pass\n\ndef adds():`, 'still declared'],
  [`@pytest.mark.skipif(False)\ndef other():\n    assert skip\ndef adds():`, 'still declared'],
  [`describe.skip('cart', () => {\n  it('adds', () => {})`, 'declared beside skips'],
  [`it.fails('adds', () => {})`, 'marked as skipped'],
  [`test.failing(\n  'adds',\n  () => {})`, 'marked as skipped'],
  [`test('adds', { fails: true }, () => {})`, 'marked as skipped'],
  [`@pytest.mark.xfail(reason="later")\ndef adds():`, 'marked as skipped'],
  [`#[test]\n#[should_panic]\nfn adds() {`, 'marked as skipped'],
  [`// it('adds', () => {})`, 'not declared'],
  [`/*\nit('adds', () => {})\n*/`, 'not declared'],
  [`def _adds():\nit('adds tax')`, 'not declared'],
])('finds what became of the test in %j', (text, source) => expect(findInSource(text, 'adds')).toBe(source));

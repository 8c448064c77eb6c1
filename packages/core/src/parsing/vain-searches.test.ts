import { expect, it } from 'vitest';
import { OutputRecorder } from '../recorder.js';
import { VainSearches } from './vain-searches.js';

const COMPLAINTS = Array.from(
  { length: 1000 },
  (_, at) => `Failed login for invalid user guest from 10.0.0.${at % 250} port ${40_000 + at}`,
);

it('spares nearly all searches in a log that keeps complaining', () => {
  const vain = new VainSearches();
  const searched = COMPLAINTS.filter((text) => !vain.spares(text) && (vain.add(text), true));
  expect(searched.length).toBeGreaterThan(300);
  expect(searched.length).toBeLessThan(320);
});

it.each([
  [['TypeError: cart is not iterable', '    at total (/srv/cart.js:7:3)'], 'TypeError: cart is not iterable'],
  [['Building', "cart.c:7:3: error: 'n' undeclared"], "'n' undeclared"],
])('still learns the prefix of a later error: %j', (lines, message) => {
  const recorder = new OutputRecorder({ cwd: '/srv' });
  const printed = [...COMPLAINTS, ...lines.map((line) => `app[api]: ${line}`)];
  recorder.write('stdout', Buffer.from(`${printed.join('\n')}\n`), 0);
  const { errors } = recorder.finish({ code: 0, signal: null, stopped: false }, 1);
  expect(errors).toMatchObject([{ message, part: 'app[api]', line: 7 }]);
});

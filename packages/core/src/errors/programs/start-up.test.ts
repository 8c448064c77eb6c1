import { expect, it } from 'vitest';
import { startDetector } from '../fixtures/detect.js';

const RESTART = '[nodemon] restarting due to changes...\n[nodemon] starting `node a.js`';
const CRASH =
  'TypeError: no cart\n    at find (/app/a.js:3:22)\n[nodemon] app crashed - waiting for file changes';

/** The second at which the last restart counts as over. `outputs` are by the second at which they come. */
function settlesAt(outputs) {
  const run = startDetector();
  run.print('[nodemon] starting `node a.js`');
  for (const [second, output] of Object.entries(outputs)) run.print(output, { time: second * 1000 });
  run.drain(600_000);
  return run.passes.at(-1).end.time / 1000;
}

it.each([
  ['it is up as last time', { 1: 'listening on 80', 20: RESTART, 26: 'listening on 80' }, 26.3],
  [
    'another word of readiness comes first',
    { 1: 'listening on 80', 20: RESTART, 21: 'Redis ready on 6379' },
    30,
  ],
  [
    'a new last line has been learnt',
    { 1: 'listening on 80', 20: RESTART, 21: 'port 80', 40: RESTART, 41: 'port 80' },
    42.5,
  ],
  [
    'the time of the previous crash is past',
    { 1: 'booting', 6: CRASH, 20: RESTART, 21: 'listening on 80' },
    27.2,
  ],
])('ends a restart once %s', (_, outputs, second) => expect(settlesAt(outputs)).toBeCloseTo(second));

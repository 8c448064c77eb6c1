import type { Subject } from '../script.js';
import { suiteCases } from '../suites/cases.js';
import type { Dialect } from '../suites/dialect.js';
import { ALL_EDITS, MAIN_EDITS, SUBTLE_EDITS } from '../suites/edits.js';
import { expectTest, javascriptFiles, THROWN } from '../suites/javascript.js';

const dialect: Dialect = {
  files: (shop) =>
    javascriptFiles(shop, {
      type: 'module',
      header: "import { expect, test } from 'vitest';\n",
      test: (test) => expectTest(test, 'fails'),
    }),
  errors: { thrown: THROWN, unequal: (actual, expected) => `expected ${actual} to be ${expected}` },
  filter: '-t empty',
  lacks: [],
};

export const vitest: Subject = {
  name: 'vitest',
  versions: { vitest: 'vitest --version', node: 'node --version' },
  cases: suiteCases(dialect, [
    { label: 'vitest run', command: 'vitest run', mode: 'pipe', edits: ALL_EDITS },
    { label: 'vitest run, terminal', command: 'vitest run', mode: 'pty', edits: MAIN_EDITS },
    { label: 'vitest verbose', command: 'vitest run --reporter=verbose', mode: 'pipe', edits: MAIN_EDITS },
    {
      label: 'vitest watch',
      command: 'vitest',
      mode: 'pty',
      edits: [...MAIN_EDITS, ...SUBTLE_EDITS],
      idle: /(Waiting|Watching) for file changes/,
    },
  ]),
};

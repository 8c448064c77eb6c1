import type { Subject } from '../script.js';
import { suiteCases } from '../suites/cases.js';
import type { Dialect } from '../suites/dialect.js';
import { ALL_EDITS, MAIN_EDITS } from '../suites/edits.js';
import { expectTest, javascriptFiles, THROWN } from '../suites/javascript.js';

const dialect: Dialect = {
  files: (shop) =>
    javascriptFiles(shop, { type: 'commonjs', header: '', test: (test) => expectTest(test, 'failing') }),
  errors: { thrown: THROWN, unequal: (_actual, expected) => `Expected: ${expected}` },
  filter: '-t empty',
  lacks: [],
};

export const jest: Subject = {
  name: 'jest',
  versions: { jest: 'jest --version', node: 'node --version' },
  cases: suiteCases(dialect, [
    { label: 'jest', command: 'jest', mode: 'pipe', edits: ALL_EDITS },
    { label: 'jest, one file', command: 'jest', mode: 'pipe', edits: MAIN_EDITS, shop: { stockTests: null } },
    { label: 'jest verbose', command: 'jest --verbose', mode: 'pipe', edits: MAIN_EDITS },
    { label: 'jest watch', command: 'jest --watchAll', mode: 'pty', edits: MAIN_EDITS, idle: /Watch Usage/ },
  ]),
};

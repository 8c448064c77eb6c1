import type { Subject } from '../script.js';
import { suiteCases } from '../suites/cases.js';
import type { Dialect, Test } from '../suites/dialect.js';
import { ALL_EDITS, MAIN_EDITS, SUBTLE_EDITS } from '../suites/edits.js';
import { javascriptFiles, THROWN } from '../suites/javascript.js';

// A "todo" test runs and may fail, which is the nearest that Node 20 has to an expected failure.
function test({ name, call, expected, mark }: Test): string {
  const options = mark ? `{ ${mark === 'xfail' ? 'todo' : mark}: true }, ` : '';
  return `test('${name}', ${options}() => {\n  assert.equal(${call}, ${expected});\n});\n`;
}

const header = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";

const dialect: Dialect = {
  files: (shop) => javascriptFiles(shop, { type: 'module', header, test }),
  errors: { thrown: THROWN, unequal: (actual, expected) => `${actual} !== ${expected}` },
  filter: '--test-name-pattern=empty',
  // "only" does nothing without --test-only.
  lacks: ['todo', 'only'],
};

export const nodeTest: Subject = {
  name: 'node-test',
  versions: { node: 'node --version' },
  cases: suiteCases(dialect, [
    { label: 'node --test, TAP', command: 'node --test', mode: 'pipe', edits: ALL_EDITS },
    {
      label: 'node --test, spec',
      command: 'node --test',
      mode: 'pty',
      edits: [...MAIN_EDITS, ...SUBTLE_EDITS],
    },
  ]),
};

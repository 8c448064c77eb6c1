import { expect, it } from 'vitest';
import { reportErrors } from './located-errors.js';
import { formatPlain } from './plain.js';

const ERRORS = [
  { file: 'src/b.ts', line: 10, column: 2, code: 'TS2322', message: 'Wrong type' },
  { file: 'src/b.ts', line: 9, column: null, code: null, message: 'Two\nlines \u001b[2J' },
  { file: 'a.rs', line: 1, column: 5, code: 'E0308', message: 'mismatched types' },
];

it('orders located errors by file and line, with their own codes', () => {
  expect(formatPlain(reportErrors([...ERRORS, ...ERRORS]))).toBe(
    [
      'a.rs:1:5: error: mismatched types [E0308]',
      'src/b.ts:9:1: error: Two lines  [2J [error]',
      'src/b.ts:10:2: error: Wrong type [TS2322]',
      '3 failures in 2 files.\n',
    ].join('\n'),
  );
});

it('is clean only without any error', () => {
  expect(reportErrors([])).toMatchObject({ exit_code: 0, results: [] });
  expect(reportErrors([{ file: null, line: null, column: null, message: 'Killed' }])).toMatchObject({
    exit_code: 1,
    results: [],
    notes: [expect.stringContaining('Killed')],
  });
});

it('ends with the verdict when a linter could not run', () => {
  const could_not_run = [{ linter: 'ruff', files: 2, reason: 'ruff could not run.\nBad config' }];
  const totals = { files_checked: 1, files_with_failures: 0, failures: 0 };
  expect(formatPlain({ exit_code: 2, totals, could_not_run, results: [] })).toBe(
    'ruff could not run.\n  Bad config\nCould not run: 1 file checked, 2 files not checked.\n',
  );
});

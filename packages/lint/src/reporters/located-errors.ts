import { findingIn } from '../linters/finding.js';
import type { LintReport } from '../report.js';
import { countFailures, toResults } from '../results.js';

/** An error that some tool printed, such as a compiler. */
export interface LocatedError {
  file: string | null;
  line: number | null;
  column: number | null;
  /** The tool's own name for the error, such as `TS2322`. */
  code?: string | null;
  message: string;
}

/** Gives errors in the shape of a lint report. Those that name no file become notes, and still make it a failure. */
export function reportErrors(errors: readonly LocatedError[]): LintReport {
  const results = toResults(
    errors.flatMap(({ file, line, column, code, message }) =>
      file ? findingIn(file, code ?? 'error', message, { line, column }) : [],
    ),
  );
  const notes = errors
    .filter(({ file }) => !file)
    .map(({ message }) => `An error without a location: ${message}`);
  return {
    exit_code: errors.length > 0 ? 1 : 0,
    totals: { files_with_failures: results.length, failures: countFailures(results) + notes.length },
    ...(notes.length > 0 && { notes }),
    results,
  };
}

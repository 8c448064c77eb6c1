import type { Finding } from './linter.js';

/** A failure as a program reports it. A missing place is the file's start, and a missing severity is an error. */
export function findingIn(
  file: string,
  rule_id: string,
  message: string,
  {
    line,
    column,
    severity,
  }: { line?: number | string | null; column?: number | string | null; severity?: string },
): Finding {
  const place = { line: Number(line) || 1, column: Number(column) || 1 };
  return {
    file,
    failure: {
      rule_id,
      message,
      ...place,
      severity: (severity || 'error') === 'error' ? 'error' : 'warning',
    },
  };
}

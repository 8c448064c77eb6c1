import type { LintReport } from '../report.js';

/** The report for people: a line for each failure, in the form that editors and CI logs turn into links. */
export function formatPlain(report: LintReport): string {
  const lines = [
    ...report.results.flatMap(({ file_path, failures }) =>
      failures.map(
        ({ line, column, severity, message, rule_id }) =>
          `${file_path}:${line}:${column}: ${severity}: ${message} [${rule_id}]`,
      ),
    ),
    ...(report.fixed_files ?? []).map((file) => `Fixed ${file}`),
    ...(report.skipped ?? []).map(({ file_path, reason }) => `Skipped ${file_path}: ${reason}`),
    ...(report.notes ?? []),
  ].map(printable);
  const faults = (report.could_not_run ?? []).map(({ reason }) =>
    reason.split('\n').map(printable).join('\n  '),
  );
  return [...lines, ...faults, summary(report), ''].join('\n');
}

function summary({ exit_code, totals, ran, could_not_run = [] }: LintReport): string {
  const { failures, files_with_failures, files_checked, fixable } = totals;
  const parts =
    failures > 0 ? [`${count(failures, 'failure')} in ${count(files_with_failures, 'file')}`] : [];
  if (fixable) parts.push(`${fixable} fixable`);
  if (files_checked !== undefined)
    parts.push(`${count(files_checked, 'file')} checked${ran ? ` by ${ran.join(', ')}` : ''}`);
  const unchecked = could_not_run.reduce((sum, { files }) => sum + files, 0);
  if (unchecked > 0) parts.push(`${count(unchecked, 'file')} not checked`);
  const verdict = exit_code === 2 ? ['Could not run'] : exit_code === 0 ? ['No failures'] : [];
  return `${[...verdict, ...(parts.length > 0 ? [parts.join(', ')] : [])].join(': ')}.`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** File names and messages quote the project's text, which must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

import type { Collected } from './files/collect.js';
import type { Outcome } from './linters/linter.js';
import { ENDINGS } from './linters/registry.js';
import type { BatchResult } from './process/run-batches.js';
import type { LintReport } from './report.js';
import { countFailures, displayPath, toResults } from './results.js';

type Fault = NonNullable<LintReport['could_not_run']>[number];

/** Joins what the linters said. `changed` is given only after a fix. */
export function assembleReport(
  workspace: string,
  collected: Collected,
  batchResults: readonly BatchResult[],
  changed: string[] | undefined,
): LintReport {
  const show = (path: string): string => displayPath(workspace, path);
  const ran = batchResults.filter((result) => 'outcome' in result);
  const findings = ran.flatMap(({ outcome }) => outcome.findings);
  const unchecked = ran.flatMap(({ outcome }) => outcome.unchecked);
  const results = toResults(findings.map(({ file, failure }) => ({ file: show(file), failure })));
  const checked = ran.reduce((sum, { batch }) => sum + batch.files.length, 0) - unchecked.length;
  const fixable = changed ? 0 : findings.filter((finding) => finding.fixable).length;

  const faults = mergeFaults(batchResults, show);
  if (faults.length === 0 && results.length === 0) {
    const doubt = whyNotClean(workspace, collected, checked, unchecked);
    if (doubt) faults.push({ linter: null, ...doubt });
  }

  // A folder may hold thousands of ignored files: those are counted, not named.
  const isListed = ({ file, ignored }: Outcome['unchecked'][number]): boolean =>
    !ignored || collected.named.has(file);
  const skipped = [...collected.skipped, ...unchecked.filter(isListed)].map(({ file, reason }) => ({
    file_path: show(file),
    reason,
  }));
  const unlisted = unchecked.filter((entry) => !isListed(entry)).length;
  const notes = [
    ...configNotes(batchResults),
    ...(unlisted > 0 ? [`Files in the folders that the linters' configs ignore: ${unlisted}.`] : []),
    ...(changed ? fixNotes(ran) : []),
  ];

  return {
    exit_code: faults.length > 0 ? 2 : results.length > 0 ? 1 : 0,
    totals: {
      files_checked: checked,
      files_with_failures: results.length,
      failures: countFailures(results),
      ...(fixable > 0 && { fixable }),
      ...(skipped.length > 0 && { skipped: skipped.length }),
      ...(changed && { fixed_files: changed.length }),
    },
    ...(faults.length > 0 && { could_not_run: faults }),
    ...(skipped.length > 0 && { skipped }),
    ...(changed && { fixed_files: changed.map(show).sort() }),
    ...(notes.length > 0 && { notes }),
    results,
  };
}

/** Finding nothing means clean only if the linters saw what was asked for. */
function whyNotClean(
  workspace: string,
  { skipped }: Collected,
  checked: number,
  unchecked: Outcome['unchecked'],
): Omit<Fault, 'linter'> | undefined {
  const onlyIgnored = skipped.length === 0 && unchecked.every(({ ignored }) => ignored);
  if (checked === 0 && !onlyIgnored) {
    const reason = `No file was checked, as all were skipped. Paths count from ${workspace}, and the linters take ${ENDINGS.join(' ')}.`;
    return { files: 0, reason };
  }
  const [first, ...others] = skipped.filter(({ unread }) => unread);
  if (!first) return undefined;
  const paths = `${displayPath(workspace, first.file)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  const reason = `${paths} could not be read; the files that were checked have no failures. Paths count from ${workspace}.`;
  return { files: 1 + others.length, reason };
}

function mergeFaults(results: readonly BatchResult[], show: (path: string) => string): Fault[] {
  const faults = new Map<string, Fault>();
  for (const result of results) {
    if (!('fault' in result)) continue;
    const { linter, files } = result.batch;
    const key = `${linter.name} ${result.fault}`;
    const earlier = faults.get(key);
    if (earlier) earlier.files += files.length;
    else {
      const reason = `${linter.name} could not run on ${show(files[0] ?? '')}. ${result.fault}`;
      faults.set(key, { linter: linter.name, files: files.length, reason });
    }
  }
  return [...faults.values()];
}

function configNotes(results: readonly BatchResult[]): string[] {
  const configured = results.find(({ batch }) => batch.setting.config);
  if (!configured || results.every(({ batch }) => batch.setting.config)) return [];
  return [`The config went to ${configured.batch.linter.name} only; the other linters used their own.`];
}

function fixNotes(ran: readonly (BatchResult & { outcome: Outcome })[]): string[] {
  const withRemains = new Set(
    ran.filter(({ outcome }) => outcome.findings.length > 0).map(({ batch }) => batch.linter),
  );
  return [...withRemains].map(({ name, canFix }) =>
    canFix
      ? `${name} cannot fix the failures that remain: edit them by hand.`
      : `${name} cannot fix lint failures: edit them by hand.`,
  );
}

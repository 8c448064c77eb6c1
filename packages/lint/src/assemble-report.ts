import type { Collected } from './files/collect.js';
import type { Outcome } from './linters/linter.js';
import { ENDINGS } from './linters/registry.js';
import type { BatchResult } from './process/run-batches.js';
import type { LintReport } from './report.js';
import { countFailures, displayPath, toResults } from './results.js';

type Ran = BatchResult & { outcome: Outcome };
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
  const seen = new Set(ran.flatMap(checkedFiles));
  const passedOver = ran.flatMap(({ outcome }) => outcome.unchecked);
  // Of several reasons for one file, one that the project did not ask for matters most.
  const reasons = passedOver
    .filter(({ file }) => !seen.has(file))
    .reverse()
    .sort((a, b) => +b.ignored - +a.ignored);
  const unchecked = [...new Map(reasons.map((entry) => [entry.file, entry])).values()].reverse();
  const results = toResults(findings.map(({ file, failure }) => ({ file: show(file), failure })));
  const checked = seen.size;
  const fixable = changed ? 0 : findings.filter((finding) => finding.fixable).length;

  const answered = new Set([...seen, ...unchecked.map(({ file }) => file)]);
  const faults = mergeFaults(batchResults, answered, show);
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
    ...ran.flatMap((result) => coverageNotes(result, seen, show)),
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
    ...(ran.length > 0 && { ran: [...new Set(ran.map(({ batch }) => batch.linter.name))] }),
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

function checkedFiles({ batch, outcome }: Ran): string[] {
  const unchecked = new Set([...outcome.unchecked.map(({ file }) => file), ...(outcome.foreign ?? [])]);
  return batch.files.filter((file) => !unchecked.has(file));
}

/** What a program left out of the files that others checked, and what it found beyond them. */
function coverageNotes({ batch, outcome }: Ran, seen: Set<string>, show: (path: string) => string): string[] {
  const { name } = batch.linter;
  const andMore = (count: number): string => (count > 1 ? ` and ${count - 1} more` : '');
  const left = outcome.unchecked.filter(({ file }) => seen.has(file));
  const [found, ...more] = outcome.elsewhere ?? [];
  return [
    ...(left[0] ? [`${name} skipped ${show(left[0].file)}${andMore(left.length)}: ${left[0].reason}.`] : []),
    ...(found
      ? [
          `${name} also fails in files that were not asked for: ${show(found.file)}:${found.failure.line} ${found.failure.rule_id}${andMore(1 + more.length)}.`,
        ]
      : []),
  ];
}

function mergeFaults(
  results: readonly BatchResult[],
  answered: Set<string>,
  show: (path: string) => string,
): Fault[] {
  const faults = new Map<string, Fault>();
  for (const result of results) {
    if (!('fault' in result)) continue;
    const { linter, optional } = result.batch;
    const files = result.batch.files.filter((file) => !(optional && answered.has(file)));
    if (files.length === 0) continue;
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

function fixNotes(ran: readonly Ran[]): string[] {
  const withRemains = new Set(
    ran.filter(({ outcome }) => outcome.findings.length > 0).map(({ batch }) => batch.linter),
  );
  return [...withRemains].map(({ name, canFix }) =>
    canFix
      ? `${name} cannot fix the failures that remain: edit them by hand.`
      : `${name} cannot fix lint failures: edit them by hand.`,
  );
}

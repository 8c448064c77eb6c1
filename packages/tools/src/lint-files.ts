import { isAbsolute, resolve } from 'node:path';
import { InputError } from '@console-mcp/core';
import { lintFiles, type LintReport } from '@console-mcp/lint';
import * as z from 'zod';
import { clip } from './render/clip.js';
import { defineTool, type Cut } from './tool.js';
import { resolveWorkspace } from './workspace.js';

/** Clients give up on a call after a minute. */
const DEFAULT_TIMEOUT_SECONDS = 50;

const path = z.string().max(4096);

export const lintFilesTool = defineTool({
  toolset: 'lint',
  effect: 'may-edit',
  description:
    "Lint and type check files or folders with the project's ESLint, tsc, ruff, mypy, buf and others.",
  input: {
    files: z.array(path).min(1).max(50_000),
    config_path: path.optional(),
    fix: z.boolean().default(false),
    workspace_root: path.optional(),
    timeout_seconds: z.number().positive().max(3600).default(DEFAULT_TIMEOUT_SECONDS),
  },
  async run({ files, config_path, fix, workspace_root, timeout_seconds }, context): Promise<LintReport> {
    if (fix && context.store.readOnly) {
      throw new InputError('fix is refused, since this server is --read-only. Call again without fix.');
    }
    const { env, signal } = context;
    const { dir, warnings } = await resolveWorkspace(context, workspace_root);
    // An editor may have started us in the home folder, where "." would mean every project.
    if (fix && warnings.length > 0 && files.some((file) => resolve(dir, file) === dir && !isAbsolute(file))) {
      throw new InputError(`fix is refused for all of ${dir}. ${warnings.join(' ')}`);
    }
    const report = await lintFiles({
      files,
      workspace: dir,
      env,
      configPath: config_path,
      fix,
      timeoutSeconds: timeout_seconds,
      signal,
    });
    return warnings.length > 0 ? { ...report, notes: [...warnings, ...(report.notes ?? [])] } : report;
  },
  failed: ({ exit_code }) => exit_code === 2,
  list: {
    noun: 'entries',
    advice: 'lint fewer files',
    length: ({ totals, could_not_run = [], skipped = [], fixed_files = [] }) =>
      totals.failures + could_not_run.length + skipped.length + fixed_files.length,
    cut: cutReport,
  },
});

/** Keeps a few of `could_not_run`, `skipped` and `fixed_files`, then the failures, then the rest of those three. */
function cutReport(report: LintReport, cut: Cut): LintReport {
  let room = cut.keep;
  const take = (wanted: number): number => {
    const taken = Math.min(wanted, room);
    room -= taken;
    return taken;
  };
  const { could_not_run: faults, skipped, fixed_files: fixed } = report;
  const lengths = [faults, skipped, fixed].map((list) => list?.length ?? 0);
  const first = lengths.map((length, index) => take(Math.min(length, index === 0 ? 3 : Math.ceil(room / 4))));
  const results = report.results.flatMap(({ file_path, failures }) => {
    const kept = failures.slice(0, take(failures.length));
    const clipped = kept.map((failure) => ({ ...failure, message: clip(failure.message, cut.clip) }));
    return kept.length > 0 ? [{ file_path, failures: clipped }] : [];
  });
  const [faultCount, skippedCount, fixedCount] = first.map(
    (taken, index) => taken + take(lengths[index]! - taken),
  );
  return {
    ...report,
    results,
    ...(faults && {
      // The cause is what the caller needs most, and linters are wordy about it.
      could_not_run: faults
        .slice(0, faultCount)
        .map((fault) => ({ ...fault, reason: clip(fault.reason, 3 * cut.clip) })),
    }),
    ...(skipped && { skipped: skipped.slice(0, skippedCount) }),
    ...(fixed && { fixed_files: fixed.slice(0, fixedCount) }),
  };
}

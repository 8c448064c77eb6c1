import { dirname, resolve } from 'node:path';
import { findProgram, folderWith, NPM_PLACES } from '../files/lookup.js';
import { faultOf } from './fault.js';
import { findingIn } from './finding.js';
import type { Exited, Job, Linter } from './linter.js';

const CONFIGS = { '.oxlintrc.json': true, '.oxlintrc.jsonc': true, 'oxlint.config.ts': true } as const;
const MANIFEST = { 'package.json': /"oxlint"\s*:/ };

interface OxlintReport {
  number_of_files: number;
  diagnostics: {
    filename: string;
    code?: string;
    message: string;
    severity: string;
    labels?: { span: { line: number; column: number } }[];
  }[];
}

export const oxlint: Linter = {
  name: 'oxlint',
  canFix: true,
  missing: 'oxlint is not installed. Install it with: npm install --save-dev oxlint',

  isSetUp: (file) => !!folderWith(file, { ...CONFIGS, ...MANIFEST }),

  locate(file, { env, config }) {
    const command = findProgram('oxlint', file, NPM_PLACES, env);
    const cwd = config ? dirname(config) : (folderWith(file, CONFIGS) ?? folderWith(file, MANIFEST)!);
    return command ? { command, cwd } : undefined;
  },

  async lint(job) {
    const run = (...flags: string[]): Promise<Exited> =>
      job.run([...(job.config ? ['--config', job.config] : []), ...flags, ...job.files]);
    if (job.fix) await run('--fix');
    const report = readReport(await run('--format', 'json'));
    const findings = report.diagnostics.map(({ filename, code, message, severity, labels }) =>
      findingIn(resolve(job.cwd, filename), code ?? 'syntax-error', message, {
        ...labels?.[0]?.span,
        severity,
      }),
    );
    const ignored = await ignoredFiles(job, report.number_of_files, run);
    return {
      findings,
      unchecked: ignored.map((file) => ({ file, reason: 'ignored by oxlint', ignored: true })),
    };
  },
};

function readReport(exited: Exited): OxlintReport {
  const start = exited.stdout.search(/^\{/m);
  if (start < 0) throw faultOf(exited);
  return JSON.parse(exited.stdout.slice(start)) as OxlintReport;
}

/** The report only counts the files that were checked. */
async function ignoredFiles(
  { files, cwd }: Job,
  checked: number,
  run: (flag: string) => Promise<Exited>,
): Promise<string[]> {
  if (checked === files.length) return [];
  if (checked === 0) return files;
  const listing = await run('--debug=files');
  if (listing.code !== 0) throw faultOf(listing);
  const taken = new Set(listing.stdout.split(/\r?\n/).map((path) => resolve(cwd, path)));
  return files.filter((file) => !taken.has(file));
}

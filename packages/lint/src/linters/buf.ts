import { relative, resolve } from 'node:path';
import { findProgram } from '../files/lookup.js';
import { MAX_COMMAND_LENGTH } from '../process/run-program.js';
import { bufRoot } from './buf-root.js';
import { faultOf, listOrFault } from './fault.js';
import { findingIn } from './finding.js';
import type { Exited, Finding, Job, Linter, Outcome } from './linter.js';

const PLACES = ['node_modules/@bufbuild/buf/bin', 'node_modules/.bin', '.venv/bin', 'bin'];
const FINDINGS_STATUS = 100;
const MAX_SPLITS = 16;

interface BufMessage {
  path?: string;
  start_line?: number;
  start_column?: number;
  type: string;
  message: string;
}

export const buf: Linter = {
  name: 'buf',
  canFix: false,
  readsFileToLocate: true,
  takesWholeList: true,
  missing:
    'Neither protolint nor buf is in the project or on PATH. Install one with: npm install --save-dev @bufbuild/buf',

  locate(file, setting) {
    const command = findProgram('buf', file, PLACES, setting.env);
    return command ? { command, cwd: bufRoot(file, setting) } : undefined;
  },

  async lint(job) {
    // buf passes over files outside its modules in silence.
    const listing = await job.run(['ls-files', ...configArguments(job)]);
    if (listing.code !== 0) throw faultOf(listing);
    const taken = new Set(
      listing.stdout
        .split(/\r?\n/)
        .filter(Boolean)
        .map((path) => resolve(job.cwd, path)),
    );
    const reason = 'in no module of the buf config, or excluded from it';
    const unchecked = job.files
      .filter((file) => !taken.has(file))
      .map((file) => ({ file, reason, ignored: false }));
    const outcome = { findings: [], unchecked };
    await lintPastCompileErrors(
      job,
      job.files.filter((file) => taken.has(file)),
      [...taken],
      outcome,
    );
    return outcome;
  },
};

/** One file that does not compile stops buf from checking any, so the others are tried again without it. */
async function lintPastCompileErrors(
  job: Job,
  files: string[],
  all: string[],
  outcome: Outcome,
): Promise<void> {
  const groups = [files];
  let splits = 0;
  for (const group of groups) {
    if (group.length === 0) continue;
    const findings = await lintOnce(job, group, all);
    outcome.findings = outcome.findings.concat(findings);
    const broken = new Set(
      findings.filter(({ failure }) => failure.rule_id === 'COMPILE').map(({ file }) => file),
    );
    if (broken.size === 0) continue;
    const others = group.filter((file) => !broken.has(file));
    if (others.length < group.length) groups.push(others);
    else if (group.length > 1 && splits++ < MAX_SPLITS)
      groups.push(others.splice(0, others.length >> 1), others);
    else {
      const reason = 'not checked until the imports that do not compile are mended';
      for (const file of group) outcome.unchecked.push({ file, reason, ignored: false });
    }
  }
}

/** Some rules compare files, so a list too long for a command line is not split: buf lints more, and the rest is dropped. */
async function lintOnce(job: Job, files: string[], all: string[]): Promise<Finding[]> {
  const asked = new Set(files);
  // buf reads the values of these flags as CSV.
  const flags = (flag: string, list: string[]): string[] =>
    list.map((file) => `${flag}="${relative(job.cwd, file).replaceAll('"', '""')}"`);
  const others = new Set(all.filter((file) => !asked.has(file)));
  const choices = [flags('--path', files), flags('--exclude-path', [...others])];
  const paths = choices.find((choice) => choice.join(' ').length < MAX_COMMAND_LENGTH) ?? [];
  const exited = await job.run(['lint', '--error-format=json', ...configArguments(job), ...paths]);
  return readFindings(job, exited).filter(
    ({ file, failure }) => !others.has(file) || failure.rule_id === 'COMPILE',
  );
}

function readFindings(job: Job, exited: Exited): Finding[] {
  if (exited.code !== 0 && exited.code !== FINDINGS_STATUS) throw faultOf(exited);
  const lines = exited.stdout.split('\n').filter((line) => line.startsWith('{'));
  return listOrFault<BufMessage>(() => lines.map((line): unknown => JSON.parse(line)), exited).map(
    ({ path = '.', type, message, start_line: line, start_column: column }) =>
      findingIn(resolve(job.cwd, path), type, message, { line, column }),
  );
}

function configArguments({ config }: Job): string[] {
  return config ? ['--config', config] : [];
}
